//! What a reader has found so far. Checks that hold for every format are made here.

use std::rc::Rc;

use itertools::Itertools;

use super::markup;
use super::note::{Guess, Note, Place, letter, quote, shorten};
use super::pictures::Pictures;
use crate::{Bank, Editable, Kind, Question};

const EXCERPT_CHARS: usize = 100;

/// A line, or a row and a column. Which of the two it is depends on the [`Findings`].
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spot {
    pub(super) line: usize,
    pub(super) column: usize,
}

impl Spot {
    pub(super) const FILE: Self = Self::line(0);

    pub(super) const fn line(line: usize) -> Self {
        Self { line, column: 0 }
    }
}

#[derive(Clone, Default)]
pub(super) struct Findings {
    /// The sheet that is being read, in a workbook.
    sheet: Option<String>,
    /// Its spots are the numbers of questions.
    has_no_lines: bool,
    /// What the file calls its quiz, or blank.
    pub(super) title: String,
    /// How many of the skipped would play, had a caller who knows of their kinds asked for them.
    pub(super) unasked: usize,
    pub(super) pictures: Rc<Pictures>,
    questions: Vec<Question>,
    skipped: Vec<Note>,
    warnings: Vec<Note>,
}

impl Findings {
    pub(super) fn in_sheet(name: &str) -> Self {
        Self { sheet: Some(name.chars().take(EXCERPT_CHARS).collect()), ..Self::default() }
    }

    pub(super) fn without_lines() -> Self {
        Self { has_no_lines: true, ..Self::default() }
    }

    pub(super) fn place(&self, Spot { line, column }: Spot) -> Place {
        match &self.sheet {
            Some(sheet) => Place::Cell { sheet: sheet.clone(), row: line.max(1), column },
            None if line == 0 => Place::File,
            None if self.has_no_lines => Place::Question(line),
            None => Place::Line(line),
        }
    }

    pub(super) fn keep(&mut self, at: Spot, question: Question) {
        let choices = question.choices();
        if let Some(twice) = (1..choices.len()).find(|&n| choices[..n].contains(&choices[n])) {
            self.warn(at, format!("two of the choices are both {}", quote(&choices[twice])));
        }
        self.questions.push(question);
    }

    pub(super) fn skip(&mut self, at: Spot, prompt: &str, why: &str) {
        let prompt = markup::words(prompt);
        let prompt = prompt.trim();
        let reason =
            if prompt.is_empty() { why.into() } else { format!("{}: {why}", quote(prompt)) };
        self.skipped.push(Note::new(self.place(at), reason));
    }

    /// Keeps the question that was skipped last.
    pub(super) fn keep_skipped(&mut self, question: Editable) {
        if let Some(note) = self.skipped.last_mut() {
            note.question = Some((self.questions.len(), question).into());
        }
    }

    pub(super) fn warn(&mut self, at: Spot, reason: impl Into<String>) {
        self.warnings.push(Note::new(self.place(at), reason.into()));
    }

    pub(super) fn guess(&mut self, at: Spot, reason: impl Into<String>, guess: Guess) {
        let note = Note::new(self.place(at), reason.into());
        self.warnings.push(Note { guess: Some(guess.into()), ..note });
    }

    /// How many questions play, and how many don't.
    pub(super) fn tally(&self) -> (usize, usize) {
        (self.questions.len() + self.unasked, self.skipped.len() - self.unasked)
    }

    /// How many have choices, which text of another format is less likely to give by chance.
    pub(super) fn with_choices(&self) -> usize {
        self.questions.iter().filter(|question| !question.choices().is_empty()).count()
    }

    /// Adds a sheet's findings. With `as_category`, its name is that of questions that have none.
    pub(super) fn absorb(&mut self, mut other: Self, as_category: bool) {
        other.sort();
        let name = other.sheet.filter(|_| as_category).unwrap_or_default();
        other.questions.iter_mut().for_each(|question| question.fill_in_category(&name));
        let skipped = other.skipped.iter_mut().filter_map(|note| note.question.as_mut());
        skipped.for_each(|question| question.0 += self.questions.len());
        self.questions.append(&mut other.questions);
        self.skipped.append(&mut other.skipped);
        self.warnings.append(&mut other.warnings);
    }

    /// Puts the notes in order, each with the line of `text` that it is about.
    pub(super) fn quote_from(&mut self, text: &str) {
        self.sort();
        for notes in [&mut self.skipped, &mut self.warnings] {
            let mut lines = (1..).zip(text.lines()).peekable();
            for note in notes {
                let Place::Line(wanted) = note.at else { continue };
                while lines.next_if(|&(number, _)| number < wanted).is_some() {}
                note.excerpt = lines.peek().map(|(_, line)| shorten(line, EXCERPT_CHARS));
            }
        }
    }

    fn sort(&mut self) {
        self.skipped.sort_by(|one, other| one.at.cmp(&other.at));
        self.warnings.sort_by(|one, other| one.at.cmp(&other.at));
    }

    /// The bank, the skipped questions and the warnings. `name` is the title if the file gave none.
    pub(super) fn finish(mut self, name: String) -> (Bank, Vec<Note>, Vec<Note>) {
        if let Some(letter) = self.only_key() {
            let reason = format!(
                "the right answer is always {letter}. Play with --shuffle-choices to hide that"
            );
            let guess = Some(Guess::Shuffle.into());
            self.warnings.insert(0, Note { guess, ..Note::new(Place::File, reason) });
        }
        let words = self.title.split(|c: char| c.is_whitespace() || c.is_control());
        let title = words.filter(|word| !word.is_empty()).join(" ");
        let bank = Bank::new(if title.is_empty() { name } else { title }, self.questions);
        (bank, self.skipped, self.warnings)
    }

    /// The letter of every right answer, if they share one more often than chance would have it.
    fn only_key(&self) -> Option<char> {
        let singles = || self.questions.iter().filter(|question| question.kind() == Kind::Single);
        let first = singles().next()?.correct();
        let same = |question: &Question| question.correct() == first && !question.must_shuffle();
        (singles().count() >= 5 && singles().all(same)).then(|| letter(first))
    }
}
