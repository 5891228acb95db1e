//! Questions typed with their choices under them: Aiken, text2qti, or pasted from a word processor.
//!
//! The right one has a mark, or an "Answer:" line, or is in an answer key at the end.

mod block;
mod keys;
mod line;
mod passage;
mod source;

use std::collections::HashMap;

pub(super) use line::{answer, detail, is_keys, is_lettered, lettered_choice};

use super::draft::{Beside, Detail, Draft, DraftKey, Drafts, Hints, UPLOAD};
use super::limits::{MAX_QUESTIONS, MAX_UNPACKED_BYTES};
use super::{Answers, ReadError};
use crate::Kind;
use block::{Block, Part};
use line::Line;
use passage::Passage;
use source::{Source, relettered, sources};

const MAX_TITLE_BYTES: usize = 1_000;

/// A question, and where its parts are.
pub(super) struct Located<'a> {
    pub(super) draft: Draft<'a>,
    pub(super) number: Option<u32>,
    /// The place of each choice, and its first line as a part of the text.
    pub(super) starts: Vec<(usize, &'a str)>,
}

#[derive(Default)]
struct Parser<'a> {
    blocks: Vec<Block<'a>>,
    /// Details for the question that comes next, and the category of all that do.
    ahead: Vec<(Detail, &'a str)>,
    category: &'a str,
    /// No choice in the file has a letter, so numbers and bullets may be the choices.
    is_unlettered: bool,
    /// It opens as only text2qti's files do.
    is_text2qti: bool,
    /// In an answer key: the questions that it may be for, by number, the last first.
    awaiting: Option<HashMap<u32, Vec<usize>>>,
    /// The blocks before this one have had their answer key.
    keyed: usize,
    /// Each line is a whole paragraph, and so is not the rest of the line before it.
    has_paragraphs: bool,
    /// The paragraphs since the last question's choices that are no part of it.
    between: String,
    passage: Option<Passage>,
    /// What the copies of passages come to.
    repeated_bytes: usize,
}

pub(super) fn parse(text: &str) -> Result<Drafts<'_>, ReadError> {
    let (found, hints) = find(text, false)?;
    Ok(Drafts { hints, list: found.into_iter().map(|it| it.draft).collect(), ..Drafts::default() })
}

/// The questions of a document, with a line for each of its paragraphs.
pub(super) fn paragraphs(text: &str) -> Result<(Vec<Located<'_>>, Hints), ReadError> {
    find(text, true)
}

fn find(text: &str, has_paragraphs: bool) -> Result<(Vec<Located<'_>>, Hints), ReadError> {
    let is_unlettered = !sources(text).any(|it| matches!(it.line, Line::Choice { .. }));
    let is_text2qti = text.starts_with("Quiz title:");
    let mut parser = Parser { is_unlettered, is_text2qti, has_paragraphs, ..Parser::default() };
    let mut sources = relettered(text).peekable();
    while let Some(source) = sources.next() {
        parser.take(source, sources.peek().map(|next| next.line));
        if parser.blocks.len() > MAX_QUESTIONS + 1 {
            return Err(ReadError::TooMany);
        } else if parser.repeated_bytes > MAX_UNPACKED_BYTES {
            return Err(ReadError::TooLargeUnpacked);
        }
    }
    parser.finish()
}

impl<'a> Parser<'a> {
    fn start(&mut self, source: Source, number: Option<u32>, prompt: &'a str) {
        let stray = self.blocks.pop_if(Block::is_stray).map(|block| block.draft.prompt);
        let between = std::mem::take(&mut self.between) + &stray.unwrap_or_default();
        let mut block = Block::new(source.number, number, prompt);
        if let Some(number) = number {
            let passage = Passage::before(number, &between, self.blocks.is_empty());
            self.passage = passage.or(self.passage.take().filter(|it| number <= it.last));
            block.passage = self.passage.as_ref().map(|it| it.text.clone());
            self.repeated_bytes += block.passage.as_ref().map_or(0, String::len);
        }
        self.ahead.drain(..).for_each(|(detail, text)| block.draft.set(detail, text));
        block.draft.set(Detail::Category, self.category);
        self.blocks.push(block);
        self.awaiting = None;
    }

    fn take(&mut self, source: Source<'a>, next: Option<Line>) {
        let text = source.raw.trim_start();
        if let Some(block) = self.blocks.last_mut().filter(|_| source.is_code) {
            return block.go_on_line(source.raw);
        } else if self.take_keys(source, next) {
            return;
        }
        // "A. Lincoln was…", with the real choice A under it, is the prompt.
        if let (Line::Choice { place: Some(0), .. }, Some(Line::Choice { place: Some(0), .. })) =
            (source.line, next)
            && !self.blocks.last().is_some_and(Block::is_bare)
        {
            return self.take_outside(Source { line: Line::Text, ..source });
        }
        let is_first = self.blocks.len() == 1;
        let Some(block) = self.blocks.last_mut() else { return self.take_outside(source) };
        let (count, is_open) = (block.draft.choices.len(), block.answer.is_none());
        let leads_to =
            |place| matches!(next, Some(Line::Choice { place: Some(next), .. }) if next == place);
        let is_unlettered = self.is_unlettered && is_open;
        let is_asked = block.is_bare() && block.number.is_some() && !leads_to(0);
        // With no numbers, any paragraph but one such as "Page: 12" may open the next question.
        let is_between = self.has_paragraphs
            && (block.number.is_some() || line::is_named(text))
            && !leads_to(0)
            && !leads_to(count);
        match source.line {
            Line::Heading(_) if block.is_bare() && block.number.is_some() => {
                block.go_on(source.raw)
            }
            Line::Choice { .. }
                if block.answer == Some("")
                    && !matches!(next, Some(Line::Choice { .. }))
                    && count > 0 =>
            {
                block.set_answer(text)
            }
            // "B. No: that is Venus", after the answer, is a remark on that choice.
            Line::Choice { place: Some(place), .. }
                if !is_open && place < count && (place > 0 || block.part == Part::Explanation) =>
            {
                block.set(Detail::Explanation, text);
            }
            // "I. Mars is red" is a statement to choose from, and part of the prompt.
            Line::Choice { place: Some(2..), .. } if count == 0 && is_open => block.go_on(text),
            Line::Choice { place: Some(0), .. } if count > 0 => self.take_outside(source),
            Line::Choice { place: Some(place), text: choice, is_marked } => {
                block.add_choices(text, place, choice, is_marked)
            }
            Line::Choice { place: None, text: choice, is_marked } => {
                // In text2qti, boxes are for ticking several.
                if text.starts_with("[*]") {
                    block.draft.stated.allow_several();
                }
                block.put(count, choice, is_marked)
            }
            Line::Numbered(number, choice)
                if is_unlettered && is_numbered_choice(block, number, source, next) =>
            {
                block.put(count, choice, false);
            }
            Line::Numbered(number, _) if block.is_bare() && is_listed(block, number, next) => {
                block.item = number;
                block.go_on(text);
            }
            Line::Bullet(choice) if is_unlettered || block.takes_list() => {
                block.stars += usize::from(text.starts_with('*'));
                block.put(count, choice, false)
            }
            Line::Bullet(answer)
                if text.starts_with('*') && block.number.is_some() && count == 0 =>
            {
                block.starred.push(answer);
                block.go_on(source.raw);
            }
            // In text2qti, these are feedback on the question or on a choice.
            Line::Text if text.starts_with("+ ") => block.part = Part::Other,
            Line::Bullet(_)
                if text.starts_with('-') && (!block.is_bare() || block.part != Part::Prompt) => {}
            Line::Detail(Detail::Explanation, _) if text.starts_with("...") && !block.is_bare() => {
                block.part = Part::Other
            }
            Line::Answer(answer) => block.set_answer(answer),
            Line::Text if block.answer == Some("") && !leads_to(0) => block.set_answer(text),
            Line::Room if is_asked => block.has_room = true,
            Line::Room if block.has_room => {}
            Line::Upload if is_asked => block.draft.key = DraftKey::Refused(UPLOAD),
            Line::Number(number) if is_asked => {
                block.draft.stated.kind = Some(Kind::Number);
                block.draft.add_answer(line::number(number));
            }
            Line::Detail(Detail::Explanation, text) => block.set(Detail::Explanation, text),
            Line::Detail(Detail::Kind, text) if !source.after_blank => {
                block.set(Detail::Kind, text)
            }
            Line::Detail(detail, text)
                if !source.after_blank
                    && (!block.is_bare() || block.number.is_some())
                    && !matches!(next, Some(Line::Numbered(..))) =>
            {
                block.set(detail, text);
            }
            Line::Bullet(_) | Line::Text | Line::Room | Line::Upload | Line::Number(_)
                if block.is_bare() =>
            {
                let is_title = is_first
                    && block.number.is_none()
                    && block.heading.is_none()
                    && source.after_blank
                    && block.draft.prompt.len() < MAX_TITLE_BYTES
                    && !block.draft.prompt.contains('?')
                    && passage::range(&block.draft.prompt).is_none();
                if is_title {
                    self.take_outside(source);
                } else {
                    block.go_on(if block.part == Part::Prompt { source.raw } else { text });
                }
            }
            Line::Text if is_between => match block.part {
                Part::Choice(place) if block.draft.choices[place].is_empty() => block.go_on(text),
                Part::Choice(_) if passage::is_figure(text) => {
                    block.draft.pictures.push((Beside::Prompt, text.into()));
                    let warning = "the picture under its choices is shown with it. \
                                   If that is the next question's, move it under that question's number";
                    block.draft.warning = Some(warning.into());
                }
                Part::Explanation if !source.after_blank && passage::range(text).is_none() => {
                    block.go_on(text)
                }
                _ => {
                    block.part = Part::Other;
                    self.between.extend([text, "\n"]);
                }
            },
            Line::Text if !source.after_blank && !leads_to(0) && block.part != Part::Other => {
                block.go_on(text)
            }
            Line::Text if leads_to(count) && is_open => block.go_on(text),
            _ => self.take_outside(source),
        }
    }

    /// A line that is no part of the question before it.
    fn take_outside(&mut self, source: Source<'a>) {
        let text = source.raw.trim_start();
        match source.line {
            Line::Numbered(number, prompt) => self.start(source, Some(number), prompt),
            Line::Detail(Detail::Category, name) => self.category = name,
            Line::Detail(detail, text) if self.ahead.len() < 8 => self.ahead.push((detail, text)),
            Line::Text | Line::Bullet(_) => self.start(source, None, text),
            Line::Heading(text) => {
                self.start(source, None, "");
                self.blocks.last_mut().into_iter().for_each(|block| block.heading = Some(text));
            }
            Line::Choice { .. } => {
                self.start(source, None, "");
                self.take(source, None);
            }
            _ => {}
        }
    }

    fn finish(mut self) -> Result<(Vec<Located<'a>>, Hints), ReadError> {
        self.blocks.pop_if(Block::is_stray);
        let is_text2qti = self.is_text2qti || self.blocks.iter().any(Block::is_text2qti);
        self.blocks.iter_mut().for_each(|block| block.take_stars(is_text2qti));
        // Without a single choice or answer, numbered lines are any list at all.
        if self.blocks.iter().all(|block| {
            !block.is_keyed() && (self.is_unlettered && !block.has_tick() || block.is_bare())
        }) {
            return Ok(Default::default());
        } else if self.blocks.len() > MAX_QUESTIONS {
            return Err(ReadError::TooMany);
        }
        let stated = Some(if self.is_unlettered { Answers::FromOne } else { Answers::Letter });
        let unkeyed = || self.blocks.iter().filter(|block| !block.is_keyed() && !block.is_bare());
        let ticks = unkeyed().filter(|block| block.has_tick()).count() * 3 >= unkeyed().count() * 2
            && unkeyed().count() * 2 >= self.blocks.iter().filter(|block| !block.is_bare()).count();
        let found = |mut block: Block<'a>| Located {
            number: block.number,
            starts: std::mem::take(&mut block.starts),
            draft: block.finish(ticks),
        };
        Ok((self.blocks.into_iter().map(found).collect(), Hints { stated, ..Hints::default() }))
    }
}

/// Whether a numbered line is the next choice, in a file whose choices have no letters.
fn is_numbered_choice(block: &Block, number: u32, source: Source, next: Option<Line>) -> bool {
    let count = block.draft.choices.len() as u32;
    let next_number = if let Some(Line::Numbered(next, _)) = next { Some(next) } else { None };
    let opens_list = next_number == Some(1) || matches!(next, Some(Line::Bullet(_)));
    let starts_with_digit =
        source.raw.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '(');
    number == count + 1 && starts_with_digit && !opens_list && (count > 0 || next_number == Some(2))
}

/// Whether a numbered line is an item of a list inside the prompt, and not the next question.
fn is_listed(block: &Block, number: u32, next: Option<Line>) -> bool {
    let is_introduced = block.number.is_some() || block.draft.prompt.ends_with([':', '?']);
    number == block.item + 1
        && (number > 1 || is_introduced && matches!(next, Some(Line::Numbered(2, _))))
}
