//! What reading a file gives, whatever its format: a bank, and notes on what went wrong where.

use std::fmt;

use crate::Bank;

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
    /// An Excel workbook.
    Xlsx,
    /// An Excel 97–2003 workbook.
    Xls,
    /// An OpenDocument spreadsheet.
    Ods,
    /// Moodle's GIFT.
    Gift,
    /// Moodle XML.
    MoodleXml,
    /// Questions typed with their choices under them, as in Aiken and text2qti.
    Text,
    /// OpenTriviaQA's text files.
    OpenTriviaQa,
    /// Markdown with ticked boxes.
    Markdown,
    /// JSON.
    Json,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Csv => "csv",
            Self::Xlsx => "xlsx",
            Self::Xls => "xls",
            Self::Ods => "ods",
            Self::Gift => "gift",
            Self::MoodleXml => "moodle-xml",
            Self::Text => "text",
            Self::OpenTriviaQa => "opentriviaqa",
            Self::Markdown => "markdown",
            Self::Json => "json",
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
    /// The start of that line, in a file that has lines.
    pub excerpt: Option<String>,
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
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::File => f.pad("file"),
            Self::Line(line) => f.pad(&format!("line {line}")),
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
    const MOST: usize = 40;
    let start: String = text.chars().take(MOST).collect();
    let more = if start.len() < text.len() { "…" } else { "" };
    format!("\"{}{more}\"", start.replace('\n', " "))
}
