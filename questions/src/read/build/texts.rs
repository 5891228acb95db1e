//! Gives a question its texts, both plain and with their pictures, maths, code and emphasis.

use std::borrow::Cow;

use itertools::Itertools;

use super::spans::Spans;
use crate::read::draft::{Beside, Detail, Draft};
use crate::read::markup::{self, Piece, Rendered};
use crate::read::note::quote;
use crate::read::picture_cell;
use crate::read::pictures::Pictures;
use crate::read::words::label;
use crate::rich::plain;
use crate::{Form, Key, Question, Rich, Span};

/// The choices of a question with one of these words show markup, and are meant to be seen as written.
const ABOUT_MARKUP: [&str; 3] = ["Markdown", "LaTeX", "TeX"];
/// A question with one of these has no formulas: its dollars and escaped brackets are a pattern's.
const ABOUT_PATTERNS: [&str; 3] = ["regex", "regexp", "grep"];
const PICTURE: &str = "Picture";

/// The texts of one draft.
pub(super) struct Texts<'a> {
    draft: &'a Draft<'a>,
    /// Those that no text has been found to come from yet.
    renderings: Vec<Rendered>,
    pictures: &'a Pictures,
    notes: Vec<(Detail, String)>,
}

impl<'a> Texts<'a> {
    pub(super) fn new(draft: &'a Draft, renderings: Vec<Rendered>, pictures: &'a Pictures) -> Self {
        Self { draft, renderings, pictures, notes: Vec::new() }
    }

    /// What the author should know, and what each is about.
    pub(super) fn notes(self) -> impl Iterator<Item = (Detail, String)> {
        self.notes.into_iter().unique()
    }

    /// The question that has these choices and this key, or why it can't be played.
    pub(super) fn question(
        &mut self,
        choices: Vec<String>,
        mut key: Key,
    ) -> Result<Question, String> {
        let mut rich =
            Rich { prompt: self.prompt()?, choices: self.list(choices)?, ..Rich::default() };
        if let Key::Match { items, .. } = &mut key {
            rich.items = self.list(std::mem::take(items))?;
            *items = rich.items.iter().map(|spans| plain(spans)).collect();
        }
        let choices = rich.choices.iter().map(|spans| plain(spans));
        let question = Question::with_key(plain(&rich.prompt), choices, key);
        let mut question = question.map_err(|why| why.to_string())?;
        rich.explanation = self.explain(&mut question);
        question.set_rich(rich).map_err(|why| why.to_string())?;
        Ok(question)
    }

    fn detail(&self, detail: Detail) -> Option<&'a str> {
        self.draft.detail(detail).filter(|text| !self.draft.says_nothing(text))
    }

    fn prompt(&mut self) -> Result<Vec<Span>, String> {
        let mut pieces = self.pieces(&self.draft.prompt);
        if let Some(source) = self.detail(Detail::Picture) {
            let alt = self.detail(Detail::Alt).unwrap_or_default();
            let picture = picture_cell::read(alt, source);
            add_picture(&mut pieces, &picture);
        }
        self.add_pictures(&mut pieces, Beside::Prompt);
        self.keep("the question", Spans::of(&pieces, self.pictures, false))
    }

    fn add_pictures(&self, pieces: &mut Vec<Piece>, part: Beside) {
        let pictures = self.draft.pictures.iter().filter(|(its, _)| *its == part);
        pictures.for_each(|(_, picture)| add_picture(pieces, picture));
    }

    fn explain(&mut self, question: &mut Question) -> Vec<Span> {
        let text = self.detail(Detail::Explanation).unwrap_or_default();
        let mut pieces = self.pieces(text);
        self.add_pictures(&mut pieces, Beside::Explanation);
        let mut spans = Spans::of(&pieces, self.pictures, false);
        self.notes.append(&mut spans.notes);
        name_picture(&mut spans.list, PICTURE);
        if !spans.list.is_empty()
            && let Err(why) = question.set_explanation(plain(&spans.list))
        {
            let note = format!("{} was left out: {why}", quote(&markup::words(text)));
            self.notes.push((Detail::Explanation, note));
        }
        spans.list
    }

    /// Choices or items. No two that differ come to the same plain text.
    fn list(&mut self, texts: Vec<String>) -> Result<Vec<Vec<Span>>, String> {
        let mut pieces = texts.iter().map(|text| self.pieces(text)).collect_vec();
        let as_written = |text: &String| vec![Piece::escaped(text, Form::PLAIN)];
        let is_about_markup = !self.draft.rendered
            && texts.iter().any(|text| markup::may_be_in(text))
            && is_about_markup(&self.draft.prompt);
        if is_about_markup {
            pieces = texts.iter().map(as_written).collect();
        }
        let read = |pieces: &[Vec<Piece>], keeps_tex| {
            let spans = |(at, pieces): (usize, &Vec<Piece>)| {
                let mut pieces = Cow::from(pieces);
                if !self.draft.pictures.is_empty() {
                    // Of choices with the same words, each has the pictures of the draft's next.
                    let twins = texts[..at].iter().filter(|text| **text == texts[at]).count();
                    let place =
                        self.draft.choices.iter().positions(|it| *it == texts[at]).nth(twins);
                    if let Some(place) = place {
                        self.add_pictures(pieces.to_mut(), Beside::Choice(place));
                    }
                }
                Spans::of(&pieces, self.pictures, keeps_tex)
            };
            pieces.iter().enumerate().map(spans).collect_vec()
        };
        let mut list = read(&pieces, false);
        if has_twins(&texts, &list) {
            let untouched = texts.iter().map(|text| vec![Piece::new(text, Form::PLAIN)]);
            list = read(&untouched.collect_vec(), true);
        }
        number_pictures(&mut list);
        list.into_iter().map(|spans| self.keep("a choice", spans)).collect()
    }

    fn keep(&mut self, what: &str, mut spans: Spans) -> Result<Vec<Span>, String> {
        if let Some((_, why)) = spans.notes.first().filter(|_| spans.list.is_empty()) {
            return Err(format!("{what} is only a picture, and {why}"));
        }
        self.notes.append(&mut spans.notes);
        name_picture(&mut spans.list, PICTURE);
        Ok(spans.list)
    }

    /// The pieces that its format made of a text, which may since have lost its label; or else those that it has as typed.
    fn pieces(&mut self, text: &str) -> Vec<Piece> {
        let place = |is_it: fn(&str, &str) -> bool| {
            self.renderings.iter().position(|it| is_it(&it.whole(), text))
        };
        let found = place(|whole, text| whole == text).or_else(|| {
            place(|whole, text| {
                label::split(whole).is_some_and(|(_, rest)| rest == text)
                    || label::split_number(whole).is_some_and(|(_, rest)| rest == text)
            })
        });
        let rendered = found.map(|place| self.renderings.remove(place)).and_then(|mut rendered| {
            rendered.keep_only(text);
            rendered.pieces
        });
        let mut pieces = rendered.unwrap_or_else(|| match markup::may_be_in(text) {
            true => markup::pieces(text),
            false => Vec::from_iter((!text.is_empty()).then(|| Piece::escaped(text, Form::PLAIN))),
        });
        if text.contains(['\\', '$']) && is_about_patterns(&self.draft.prompt) {
            pieces.iter_mut().for_each(|piece| piece.is_escaped = true);
        }
        pieces
    }
}

/// Whether a prompt says that its choices show markup.
pub(crate) fn is_about_markup(prompt: &str) -> bool {
    has_any(prompt, &ABOUT_MARKUP)
}

fn is_about_patterns(prompt: &str) -> bool {
    let prompt = prompt.to_lowercase();
    has_any(&prompt, &ABOUT_PATTERNS) || prompt.contains("regular expression")
}

fn has_any(prompt: &str, words: &[&str]) -> bool {
    prompt.split(|c: char| !c.is_alphabetic()).any(|word| words.contains(&word))
}

/// Puts it on a line of its own.
fn add_picture(pieces: &mut Vec<Piece>, picture: &str) {
    let gap = if pieces.is_empty() { "" } else { "\n" };
    pieces.push(Piece::new(format!("{gap}{picture}"), Form::PLAIN));
}

/// Whether it is only their markup that tells two texts apart: `` `hi` `` and `'hi'`, or `*a*` and `**a**`.
fn has_twins(texts: &[String], list: &[Spans]) -> bool {
    if !texts.iter().any(|text| markup::may_be_in(text)) {
        return false;
    }
    let shown = list.iter().map(|it| plain(&it.list).trim_matches(['\'', '"']).to_owned());
    let worded = texts.iter().zip(shown).zip(list).filter(|(_, spans)| !spans.is_only_pictures());
    let worded = worded.map(|((text, shown), _)| (markup::words(text), shown)).collect_vec();
    worded.iter().tuple_combinations().any(|(one, other)| one.0 != other.0 && one.1 == other.1)
}

/// Tells apart those whose pictures are all that differs. The numbers follow the pictures' hashes,
/// since the order in which they were written may be the key.
fn number_pictures(list: &mut [Spans]) {
    let hash =
        |spans: &Spans| spans.list.iter().find_map(Span::picture).map(|it| it.hash().to_owned());
    let hashes = list.iter().filter_map(hash).sorted().dedup().collect_vec();
    if hashes.is_empty() {
        return;
    }
    let texts = list.iter().map(|spans| plain(&spans.list)).collect_vec();
    for (spans, text) in list.iter_mut().zip(&texts) {
        let Some(place) = hash(spans).and_then(|it| hashes.binary_search(&it).ok()) else {
            continue;
        };
        if text.trim().is_empty() {
            name_picture(&mut spans.list, &format!("{PICTURE} {}", place + 1));
        } else if texts.iter().filter(|other| *other == text).count() > 1
            && let Some(span) = spans.list.iter_mut().find(|span| span.picture().is_some())
        {
            span.text += &format!(" ({})", place + 1);
        }
    }
}

/// Gives a text that is only pictures with no description something to say.
fn name_picture(spans: &mut [Span], name: &str) {
    if spans.iter().all(|span| span.text.trim().is_empty())
        && let Some(first) = spans.iter_mut().find(|span| span.picture().is_some())
    {
        first.text = name.into();
    }
}
