//! Notes on what is wrong in a file, and where.

use std::fmt;

use super::options::Answers;
use crate::Editable;

/// Something to tell the file's author. It may quote the file, control characters included.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Note {
    /// Where to look.
    pub at: Place,
    /// What is wrong there.
    pub reason: String,
    /// The start of that line, in a file that has lines.
    pub excerpt: Option<String>,
    /// What a warning is about, if a caller can settle it.
    pub guess: Option<Box<Guess>>,
    /// With [`Reader::keeps_skipped`](crate::Reader::keeps_skipped): how many of the bank's questions
    /// come before one that was skipped, and what could be read of it.
    pub question: Option<Box<(usize, Editable)>>,
}

impl Note {
    pub(super) fn new(at: Place, reason: String) -> Self {
        Self { at, reason, excerpt: None, guess: None, question: None }
    }
}

/// Something that a file leaves open.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Guess {
    /// How its right answers are written. The way that was taken comes first.
    Answers(Vec<Answers>),
    /// How flashcards are asked.
    Cards,
    /// What each column holds, as it was taken.
    Columns(Vec<String>),
    /// Its encoding, as it was taken.
    Encoding(&'static str),
    /// Whether the choices should be shuffled, since the right one is always in the same place.
    Shuffle,
}

/// Somewhere in a file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Place {
    /// The whole of it.
    File,
    /// A line, counted from 1.
    Line(usize),
    /// A cell of a workbook. It displays as a formula would name it: `Sheet1!B7`.
    Cell {
        /// The sheet's name.
        sheet: String,
        /// Counted from 1.
        row: usize,
        /// Column A is 0.
        column: usize,
    },
    /// A question of a file that has no lines, by its own number or else counted from 1.
    Question(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File => f.pad("file"),
            Self::Line(line) => f.pad(&format!("line {line}")),
            Self::Question(number) => f.pad(&format!("question {number}")),
            Self::Cell { sheet, row, column } => {
                let first = String::from_iter((column / 26).checked_sub(1).map(letter));
                f.pad(&format!("{sheet}!{first}{}{row}", letter(column % 26)))
            }
        }
    }
}

/// The letter of the choice at that place.
pub(crate) fn letter(place: usize) -> char {
    ('A'..='Z').nth(place).unwrap_or('?')
}

/// A file's text as a note shows it: short, on one line, and in quotes.
pub(crate) fn quote(text: &str) -> String {
    format!("\"{}\"", shorten(text, 40).replace('\n', " "))
}

/// Its first characters, with an ellipsis if it has more.
pub(super) fn shorten(text: &str, most: usize) -> String {
    text.char_indices()
        .nth(most)
        .map_or_else(|| text.into(), |(end, _)| format!("{}…", &text[..end]))
}
