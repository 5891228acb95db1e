//! A question's texts as lines, with their emphasis, maths, code and pictures.

use quizcast_protocol::{Asked, Choice, Picture, Reveal, Span};
use ratatui::style::{Modifier, Style};

use super::slot::{self, Scale};
use super::text::{self, Line, clean};
use super::theme;

/// Pictures that follow one another stand in rows of this many.
const ABREAST: usize = 4;
/// A text is measured as if it had this many columns.
const UNWRAPPED: usize = 400;

#[derive(Clone, Copy)]
enum Part<'a> {
    Words(&'a str),
    Span(&'a Span),
}

/// A prompt, a choice, an item or an explanation.
#[derive(Clone, Default)]
pub(crate) struct RichText<'a> {
    parts: Vec<Part<'a>>,
    scale: Scale,
}

/// Lines that stay together.
struct Block {
    lines: Vec<Line>,
    /// Whether each of them could be centred by itself.
    is_prose: bool,
}

pub(crate) fn prompt(asked: &Asked) -> RichText<'_> {
    RichText::new(Some(&asked.prompt), asked.rich.as_ref().map(|rich| &rich.prompt))
}

pub(crate) fn choice(asked: &Asked, choice: Choice) -> RichText<'_> {
    let at = choice.index();
    RichText::new(asked.choices.get(at), asked.rich.as_ref().and_then(|rich| rich.choices.get(at)))
}

pub(crate) fn item(asked: &Asked, at: usize) -> RichText<'_> {
    RichText::new(asked.items.get(at), asked.rich.as_ref().and_then(|rich| rich.items.get(at)))
}

pub(crate) fn explanation(reveal: &Reveal) -> Option<RichText<'_>> {
    let spans = reveal.asked.rich.as_ref().map(|rich| &rich.explanation);
    let why = RichText::new(reveal.explanation.as_ref(), spans);
    (!why.parts.is_empty()).then(|| why.large())
}

/// Each picture of a question, with where in it that is.
pub(crate) fn pictures(asked: &Asked) -> Vec<(String, Picture)> {
    let Some(rich) = &asked.rich else { return Vec::new() };
    let items = (1..).zip(&rich.items).map(|(number, spans)| (format!("{number}."), spans));
    let choices =
        (0..).map_while(Choice::at).zip(&rich.choices).map(|(it, spans)| (format!("{it}."), spans));
    let texts = [(String::new(), &rich.prompt)].into_iter().chain(items).chain(choices);
    let of_text = |(label, spans): (String, &Vec<Span>)| {
        Vec::from_iter(spans.iter().filter_map(|it| Some((label.clone(), it.picture.clone()?))))
    };
    texts.chain([(String::new(), &rich.explanation)]).flat_map(of_text).collect()
}

/// The same for several questions, each under its number.
pub(crate) fn pictures_of<'a>(rounds: impl Iterator<Item = &'a Reveal>) -> Vec<(String, Picture)> {
    let numbered = |asked: &Asked| {
        let number = asked.number;
        pictures(asked)
            .into_iter()
            .map(move |(label, it)| (format!("{number}. {label}").trim_end().into(), it))
    };
    rounds.flat_map(|round| numbered(&round.asked)).collect()
}

impl<'a> RichText<'a> {
    fn new(plain: Option<&'a String>, spans: Option<&'a Vec<Span>>) -> Self {
        let parts = match spans.filter(|spans| !spans.is_empty()) {
            Some(spans) => spans.iter().map(Part::Span).collect(),
            None => plain.iter().map(|plain| Part::Words(plain)).collect(),
        };
        Self { parts, scale: Scale::Small }
    }

    /// The same, with all the room for its pictures that the page allows.
    pub(crate) fn large(self) -> Self {
        Self { scale: Scale::Large, ..self }
    }

    /// It, an arrow, and what it is matched with, whose pictures are elsewhere on the screen.
    pub(crate) fn matched_with(mut self, other: Self) -> Self {
        let described = |part| match part {
            Part::Span(span) if span.picture.is_some() => Part::Words(&span.text),
            part => part,
        };
        self.parts.push(Part::Words(" → "));
        self.parts.extend(other.parts.into_iter().map(described));
        self
    }

    /// It with no styles, and each picture described.
    pub(crate) fn plain(&self) -> String {
        let plain = String::from_iter(
            self.parts.iter().flat_map(|part| part.pieces(Style::new())).map(|it| it.0),
        );
        if self.parts.len() > 1 { plain.trim_end().into() } else { plain }
    }

    pub(crate) fn is_code(&self) -> bool {
        self.parts.iter().any(|part| matches!(part, Part::Span(span) if span.code && span.block))
    }

    /// The columns that it takes if it is not wrapped.
    pub(crate) fn width(&self) -> usize {
        match self.parts[..] {
            [Part::Words(words)] => words.lines().map(text::width).max().unwrap_or(0),
            _ => text::widest(&self.lines(UNWRAPPED, Style::new())),
        }
    }

    pub(crate) fn lines(&self, columns: usize, style: Style) -> Vec<Line> {
        self.blocks(columns, style, false).into_iter().flat_map(|block| block.lines).collect()
    }

    /// It to the right of a label.
    pub(crate) fn hang(&self, label: impl Into<Line>, columns: usize, style: Style) -> Vec<Line> {
        let label = label.into();
        let indent = text::line_width(&label);
        text::beside(vec![label], indent, self.lines(columns.saturating_sub(indent), style))
    }

    /// A line or two of words are each centred. Code and long prose keep a straight left edge.
    pub(crate) fn centred(&self, columns: usize, style: Style) -> Vec<Line> {
        let centre = |Block { lines, is_prose }| match is_prose && lines.len() <= 2 {
            true => lines.into_iter().map(|line| text::centre(line, columns)).collect(),
            false => text::centre_block(lines, columns),
        };
        self.blocks(columns, style, true).into_iter().flat_map(centre).collect()
    }

    fn blocks(&self, columns: usize, style: Style, is_centred: bool) -> Vec<Block> {
        let (mut blocks, mut words, mut rest) = (Vec::new(), Vec::new(), &self.parts[..]);
        while let [part, after @ ..] = rest {
            let (block, after) = match part {
                _ if let Some(drawn) = self.pictures(rest, columns, style, is_centred) => drawn,
                Part::Span(span) if span.block && span.picture.is_none() => {
                    (styled(&part.pieces(style), columns, style, span.code), after)
                }
                _ => {
                    words.extend(part.pieces(style));
                    rest = after;
                    continue;
                }
            };
            blocks.extend(prose(std::mem::take(&mut words), columns, style));
            blocks.push(Block { lines: block, is_prose: false });
            rest = after;
        }
        if blocks.is_empty() {
            let is_prose = !words.iter().any(|(text, _)| text.contains('\n'));
            return vec![Block { lines: styled(&words, columns, style, false), is_prose }];
        }
        blocks.extend(prose(words, columns, style));
        blocks
    }

    /// The pictures that some parts start with, side by side, and the parts after them.
    fn pictures<'p>(
        &self,
        parts: &'p [Part<'a>],
        columns: usize,
        style: Style,
        is_centred: bool,
    ) -> Option<(Vec<Line>, &'p [Part<'a>])> {
        parts.first()?.picture()?;
        let run =
            parts.iter().take_while(|it| it.picture().is_some() || it.text().trim().is_empty());
        let row = run.enumerate().filter_map(|(at, part)| Some((at, part.picture()?)));
        let row = Vec::from_iter(row.take(ABREAST));
        let each = ((columns + 2) / row.len()).saturating_sub(2);
        let mut lines = Vec::new();
        for (_, picture) in &row {
            let (mut block, is_sharp) = slot::lines(picture, each, self.scale)?;
            if !is_sharp && !picture.alt.is_empty() {
                block.extend(text::paragraph(&picture.alt, each, theme::description(style)));
            }
            if is_centred {
                let widest = text::widest(&block);
                block = block.into_iter().map(|line| text::centre(line, widest)).collect();
            }
            let at = if lines.is_empty() { 0 } else { text::widest(&lines) + 2 };
            lines = text::beside(lines, at, block);
        }
        Some((lines, &parts[row.last()?.0 + 1..]))
    }
}

impl<'a> From<&'a str> for RichText<'a> {
    fn from(words: &'a str) -> Self {
        Self { parts: vec![Part::Words(words)], scale: Scale::Small }
    }
}

impl<'a> Part<'a> {
    fn text(self) -> &'a str {
        match self {
            Self::Words(words) => words,
            Self::Span(span) => &span.text,
        }
    }

    fn picture(self) -> Option<&'a Picture> {
        if let Self::Span(span) = self { span.picture.as_ref() } else { None }
    }

    /// Its text in each style that it has, in a text whose own style is `base`.
    fn pieces(self, base: Style) -> Vec<(String, Style)> {
        let Self::Span(span) = self else { return vec![(self.text().into(), base)] };
        let mut style = if span.italic { base.italic() } else { base };
        if span.bold {
            // Bold would not show among bold.
            let is_bold = base.add_modifier.contains(Modifier::BOLD);
            style = if is_bold { style.underlined() } else { style.bold() };
        }
        match &span.picture {
            Some(picture) if picture.alt.is_empty() => {
                let said = match span.text.trim() {
                    "" => format!("[{}]", t!("picture-undescribed")),
                    name => format!("{name} [{}]", t!("no-description")),
                };
                vec![(said, theme::description(base))]
            }
            Some(_) => vec![(span.text.clone(), theme::description(base))],
            None if span.code && !span.tokens.is_empty() => {
                span.tokens.iter().map(|it| (it.text.clone(), theme::code(base, it.kind))).collect()
            }
            None if span.code && span.block => vec![(span.text.clone(), theme::code(base, None))],
            None if span.code => vec![(span.text.clone(), theme::code_among_words(style))],
            None => vec![(span.text.clone(), style)],
        }
    }
}

/// The words before or after a block, without the line breaks that set it apart.
fn prose(mut words: Vec<(String, Style)>, columns: usize, style: Style) -> Option<Block> {
    let has_ink = |(text, _): &(String, Style)| !text.trim().is_empty();
    words.truncate(words.iter().rposition(has_ink)? + 1);
    words.drain(..words.iter().position(has_ink)?);
    words[0].0 = words[0].0.trim_start().into();
    let last = &mut words.last_mut()?.0;
    last.truncate(last.trim_end().len());
    let is_prose = !words.iter().any(|(text, _)| text.contains('\n'));
    Some(Block { lines: styled(&words, columns, style, false), is_prose })
}

/// Wraps pieces as one text. Wrapping adds and drops only spaces, so the rest keep their styles.
fn styled(pieces: &[(String, Style)], columns: usize, base: Style, is_code: bool) -> Vec<Line> {
    if let ([(text, style)], false) = (pieces, is_code) {
        return text::paragraph(text, columns, *style);
    }
    let (mut whole, mut styles) = (String::new(), Vec::new());
    for (text, style) in pieces {
        for part in text.split_inclusive(['\n', '\t']) {
            let safe = clean(part.trim_end_matches(['\n', '\t']));
            styles.extend(safe.chars().filter(|c| !c.is_whitespace()).map(|_| *style));
            whole += &safe;
            whole.extend(part.chars().last().filter(|c| matches!(c, '\n' | '\t')));
        }
    }
    let rows = if is_code { text::wrap_code(&whole, columns) } else { text::wrap(&whole, columns) };
    let mut styles = styles.into_iter().peekable();
    let line = |row: String| {
        let mut spans = Vec::<text::Span>::new();
        for c in row.chars() {
            let last = spans.last().map(|span| span.style);
            let style = match c.is_whitespace() {
                true => last.filter(|last| styles.peek() == Some(last)),
                false => styles.next(),
            };
            match (style.unwrap_or(base), spans.last_mut()) {
                (style, Some(span)) if span.style == style => span.content.to_mut().push(c),
                (style, _) => spans.push(text::span(c, style)),
            }
        }
        Line::from(spans)
    };
    rows.into_iter().map(line).collect()
}

#[test]
fn a_picture_in_the_twelfth_choice_is_among_its_questions() {
    use serde_json::json;

    use crate::samples::question;
    use crate::samples::rich::{enriched, picture};

    let mut choices = vec![json!([{"text": "Words"}]); 11];
    choices.push(json!([picture("aa", "Kite")]));
    let message = enriched(question(), json!({"choices": choices}));
    let question: quizcast_protocol::Question = serde_json::from_value(message).unwrap();
    assert_eq!(Vec::from_iter(pictures(&question.asked).into_iter().map(|it| it.0)), ["L."]);
}
