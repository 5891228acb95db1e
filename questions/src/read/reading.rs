//! What reading a file gives, whatever its format: a bank, and notes on what went wrong where.

use std::fmt;

use crate::{Bank, Question};

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// What kind of file it turned out to be.
    pub format: Format,
    /// The questions that play, in file order.
    pub bank: Bank,
    /// The questions that don't.
    pub skipped: Vec<Note>,
    /// Guesses and likely slips, in questions that do play.
    pub warnings: Vec<Note>,
}

/// A kind of question file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A table as text, whatever separates its cells.
    Csv,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Csv => "csv",
        })
    }
}

/// Something to tell the file's author. It may quote the file, control characters included.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// Where to look.
    pub at: Place,
    /// What is wrong there.
    pub reason: String,
}

/// Somewhere in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Place {
    /// The whole of it.
    File,
    /// A line, counted from 1.
    Line(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File => f.pad("file"),
            Self::Line(line) => f.pad(&format!("line {line}")),
        }
    }
}

/// What a reader has found so far. Checks that hold for every format are made here.
#[derive(Default)]
pub(super) struct Findings {
    questions: Vec<Question>,
    skipped: Vec<Note>,
    warnings: Vec<Note>,
}

impl Findings {
    pub(super) fn keep(&mut self, at: Place, question: Question) {
        let choices = question.choices();
        if let Some(twice) = (1..choices.len()).find(|&n| choices[..n].contains(&choices[n])) {
            self.warn(at, format!("two of the choices are both {}", quote(&choices[twice])));
        }
        self.questions.push(question);
    }

    pub(super) fn skip(&mut self, at: Place, reason: impl Into<String>) {
        self.skipped.push(Note { at, reason: reason.into() });
    }

    pub(super) fn warn(&mut self, at: Place, reason: impl Into<String>) {
        self.warnings.push(Note { at, reason: reason.into() });
    }

    pub(super) fn into_reading(mut self, format: Format, title: String) -> Reading {
        if let Some(letter) = self.only_key() {
            let reason = format!(
                "the right answer is always {letter}. Play with --shuffle-choices to hide that"
            );
            self.warn(Place::File, reason);
        }
        self.skipped.sort_by_key(|note| note.at);
        self.warnings.sort_by_key(|note| note.at);
        let bank = Bank::new(title, self.questions);
        Reading { format, bank, skipped: self.skipped, warnings: self.warnings }
    }

    /// The letter of every right answer, if they share one more often than chance would have it.
    fn only_key(&self) -> Option<char> {
        let first = self.questions.first()?.correct();
        let same = |question: &Question| question.correct() == first && !question.must_shuffle();
        (self.questions.len() >= 5 && self.questions.iter().all(same)).then(|| letter(first))
    }
}

/// The letter of the choice at that place.
pub(super) fn letter(place: usize) -> char {
    ('A'..='Z').nth(place).unwrap_or('?')
}

/// A file's text as a note shows it: short, on one line, and in quotes.
pub(super) fn quote(text: &str) -> String {
    const MOST: usize = 40;
    let start: String = text.chars().take(MOST).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("\"{}{more}\"", start.replace('\n', " "))
}
