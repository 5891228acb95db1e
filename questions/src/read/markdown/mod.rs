//! Markdown in which each question is followed by a list of boxes, and `- [x]` is a right one.
//!
//! Questions are found line by line, since the code under a choice is seldom indented as Markdown
//! asks, and a parser would end the list there.

mod images;
mod line;
mod maths;
mod render;
mod unboxed;

pub(super) use render::render;
use render::render_prompt;

use super::draft::{Detail, Draft, Drafts};
use super::limits::MAX_COLUMNS;
use super::words::label::split_number;
use super::{ReadError, Spot, plain};
use line::{MAX_LINES, MdLine, Shape, lines};

/// A question, which is open to more choices until the next one starts.
#[derive(Default)]
struct Open<'a> {
    prompt: Vec<MdLine<'a>>,
    choices: Vec<(bool, String)>,
    /// Some choice goes on for more than its own line.
    has_long_choice: bool,
    explanation: String,
    details: Vec<(Detail, &'a str)>,
}

pub(super) fn parse(text: &str) -> Result<Drafts<'_>, ReadError> {
    let mut drafts = Drafts::default();
    if !has_boxes(text) && !text.contains("# ") {
        return Ok(drafts);
    }
    let (mut open, mut since) = (None::<Open>, Vec::new());
    for line in lines(text) {
        let Shape::Box(is_ticked) = line.shape else {
            if since.len() == MAX_LINES {
                since.drain(..MAX_LINES / 2);
            }
            since.push(line);
            continue;
        };
        let start = prompt_start(open.as_ref(), &since);
        let prompt = start.map(|start| since.split_off(start));
        close(&mut open, &std::mem::take(&mut since), prompt, &mut drafts)?;
        if let Some(open) = open.as_mut().filter(|open| open.choices.len() < MAX_COLUMNS) {
            open.choices.push((is_ticked, line.text.into()));
        }
    }
    close(&mut open, &since, Some(Vec::new()), &mut drafts)?;
    for draft in unboxed::drafts(text, &drafts.list) {
        drafts.push(draft)?;
    }
    drafts.list.sort_by_key(|draft| draft.at.line);
    let definitions = text.lines().filter_map(|line| images::definition(line.trim()));
    drafts.pictures.extend(definitions.map(|(label, source)| (label.into(), source.into())));
    drafts.title = title(text).unwrap_or_default();
    Ok(drafts)
}

pub(super) fn has_boxes(text: &str) -> bool {
    ["[x]", "[X]", "[ ]"].iter().any(|tick| text.contains(tick))
}

/// The heading that opens a file, if the numbered heading of a question comes straight after it.
fn title(text: &str) -> Option<String> {
    let mut lines = lines(text).filter(|line| line.shape != Shape::Blank);
    let (first, second) = (lines.next()?, lines.next()?);
    let is_title = (first.shape, second.shape) == (Shape::Heading(1), Shape::Heading(2));
    (is_title && split_number(second.text).is_some()).then(|| render(first.text).text)
}

/// Where among the lines before a box a new question starts, if one does.
fn prompt_start(open: Option<&Open>, lines: &[MdLine]) -> Option<usize> {
    let heading = lines.iter().rposition(|line| matches!(line.shape, Shape::Heading(_)));
    let from = heading.map_or(0, |at| at + 1);
    let is_numbered = |line: &MdLine| split_number(line.text.trim_start_matches('*')).is_some();
    let is_prose = |&at: &usize| lines[at].shape == Shape::Text && !is_aside(lines[at].text);
    let numbered = (from..lines.len()).filter(is_prose).find(|&at| is_numbered(&lines[at]));
    let prose = numbered.or((from..lines.len()).find(is_prose));
    match heading.map(|at| &lines[at]) {
        // A heading that asks nothing is a title, if what is under it asks or is numbered.
        Some(title) if !is_numbered(title) && !title.text.contains(['?', ':']) => {
            let was_headed = open
                .is_some_and(|open| open.prompt.first().is_some_and(|it| it.shape == title.shape));
            let asks = |&at: &usize| {
                numbered.is_some()
                    || title.shape == Shape::Heading(1)
                    || lines[at].text.contains('?')
            };
            prose.filter(|at| asks(at) && !was_headed).or(heading)
        }
        Some(_) => heading,
        None => match open {
            None => prose.or(Some(0)),
            Some(open) if open.choices.len() < 2 && numbered.is_none() => None,
            // Text straight under a choice is more of that choice.
            Some(_) => {
                prose.filter(|&at| at > 0 || numbered.is_some() || lines[at].text.contains('?'))
            }
        },
    }
}

/// Whether a line after the choices is about them: an explanation, or a link to a source.
fn is_aside(text: &str) -> bool {
    let is_link =
        text.starts_with('[') && text.trim_end().ends_with(')') || text.starts_with("http");
    is_link || plain::detail(text).is_some()
}

/// Gives the lines after a choice to its question. With a `next` prompt, that question is complete.
fn close<'a>(
    open: &mut Option<Open<'a>>,
    after: &[MdLine<'a>],
    next: Option<Vec<MdLine<'a>>>,
    drafts: &mut Drafts<'a>,
) -> Result<(), ReadError> {
    let heading = after.iter().position(|line| matches!(line.shape, Shape::Heading(_)));
    let own = &after[..heading.unwrap_or(after.len())];
    if let Some(open) = open {
        open.add(own, next.is_none());
    }
    let Some(prompt) = next else { return Ok(()) };
    let last = open.replace(Open { prompt, ..Open::default() });
    last.map_or(Ok(()), |last| drafts.push(last.draft()))
}

impl<'a> Open<'a> {
    fn add(&mut self, lines: &[MdLine<'a>], more_choices: bool) {
        let Some((is_ticked, choice)) = self.choices.last_mut() else { return };
        let first_line = choice.len();
        // What is under the last choice is part of it only if the other choices are like that too.
        let mut in_choice = more_choices || choice.is_empty() || self.has_long_choice;
        let (mut explaining, mut is_adjacent) = (false, true);
        for line in lines {
            let field = plain::detail(line.text)
                .filter(|_| matches!(line.shape, Shape::Text | Shape::Comment));
            is_adjacent &= line.shape != Shape::Blank;
            let (text, target) = match (line.shape, field) {
                (_, Some((Detail::Explanation, text))) => {
                    (explaining, in_choice) = (true, false);
                    (text, &mut self.explanation)
                }
                (_, Some(field)) => {
                    self.details.extend(Some(field).filter(|_| self.details.len() < 8));
                    continue;
                }
                // A quote under a wrong choice is that choice's feedback.
                (Shape::Quote, _) if *is_ticked || !more_choices && !is_adjacent => {
                    (line.unquoted(), &mut self.explanation)
                }
                (Shape::Quote | Shape::Comment, _) => continue,
                (Shape::Text, _) if is_aside(line.text) => {
                    in_choice = false;
                    continue;
                }
                _ if explaining => (line.text, &mut self.explanation),
                (Shape::Text, _) if !more_choices && !is_adjacent && !choice.is_empty() => {
                    in_choice = false;
                    continue;
                }
                (Shape::Blank, _) if choice.len() == first_line => continue,
                _ if in_choice || is_adjacent => (line.text, &mut *choice),
                _ => continue,
            };
            target.extend(["\n", text]);
        }
        self.has_long_choice |= choice.len() > first_line;
    }

    fn draft(self) -> Draft<'a> {
        let mut draft =
            Draft::new(Spot::line(self.prompt.first().map_or(0, |line| line.number)), "");
        // Numbers and labels are taken off here, where an escaped one can be told from a typed one.
        (draft.rendered, draft.verbatim) = (true, true);
        let mut source = String::new();
        for line in &self.prompt {
            match line.shape {
                Shape::Comment => {
                    plain::detail(line.text).into_iter().for_each(|(it, text)| draft.set(it, text))
                }
                Shape::Text if let Some((Detail::Kind, name)) = plain::detail(line.text) => {
                    draft.set(Detail::Kind, name)
                }
                Shape::Heading(_) => source.extend([line.text, "\n\n"]),
                _ => source.extend([line.text, "\n"]),
            }
        }
        draft.prompt = draft.keep_text(render_prompt(source.trim()));
        let mut sources: Vec<_> =
            self.choices.iter().map(|(_, source)| source.trim_end().into()).collect();
        super::words::label::strip_from(&mut sources);
        for (source, (is_ticked, _)) in sources.iter().zip(&self.choices) {
            draft.add_rendered(render(source), *is_ticked);
        }
        draft.explain(render(self.explanation.trim()));
        for (detail, text) in self.details {
            draft.set(detail, render(text).text);
        }
        draft
    }
}
