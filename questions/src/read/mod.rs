//! Turns a teacher's file into a bank, recognising its format by its content.
//!
//! `format` lists the formats, and each one's module only finds drafts. `build` makes questions
//! of them, the same way for all.

mod archive;
mod blackboard;
mod brightspace;
mod build;
mod cards;
mod detail;
mod draft;
mod error;
mod findings;
mod format;
mod gift;
mod html;
mod json;
mod languages;
mod limits;
mod markdown;
mod markup;
mod maths;
mod moodle;
mod note;
mod options;
mod picture_cell;
mod pictures;
mod plain;
mod qti;
mod rows;
mod table;
mod text;
mod tree;
mod trivia;
mod weights;
mod word;
mod words;
mod workbook;
mod xml;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::rc::Rc;

use crate::Bank;
pub(crate) use build::is_about_markup;
pub use error::ReadError;
use findings::{Findings, Spot};
pub use format::Format;
pub(crate) use json::{JsonRich, JsonSpan};
use limits::{MAX_BYTES, MAX_QUESTIONS};
pub(crate) use markup::escape as escape_markup;
pub(crate) use moodle::NO_CATEGORY;
pub use note::{Guess, Note, Place};
pub(crate) use note::{letter, quote};
pub use options::{Answers, Cards, Fetch, Reader};
pub(crate) use pictures::PLUGINFILE;
use pictures::Pictures;
pub use rows::{TableRow, read_rows};
pub(crate) use table::escape_formula;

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

/// Reads the bytes of a question file. Its `name` is the bank's title if the file gives none, and
/// plays no other part. Only the pictures inside it are found.
///
/// A question that can't be played is listed in [`Reading::skipped`] and the rest are kept, so the
/// bank may be empty. An error means that the file as a whole made no sense. Only single-choice
/// questions are kept: [`Reader::every_kind`] takes the others too.
pub fn read(name: &str, bytes: &[u8]) -> Result<Reading, ReadError> {
    Reader::default().read(name, bytes)
}

/// Reads the question file at `path`, as [`read`] does, with the pictures in its folder and below.
pub fn read_file(path: &Path) -> Result<Reading, ReadError> {
    Reader::default().read_file(path)
}

impl Reader {
    /// The most questions that a file may hold.
    pub const MAX_QUESTIONS: usize = MAX_QUESTIONS;

    /// As [`read`], with these overrides.
    pub fn read(&self, name: &str, bytes: &[u8]) -> Result<Reading, ReadError> {
        self.read_in(None, &[], name, bytes)
    }

    /// The pictures that are `known` are not looked for.
    pub(crate) fn read_in(
        &self,
        folder: Option<&Path>,
        known: &[(&str, crate::Picture)],
        name: &str,
        bytes: &[u8],
    ) -> Result<Reading, ReadError> {
        let content = format::open(bytes, self)?;
        let pictures = Rc::new(Pictures::new(bytes, folder, self.fetch));
        pictures.remember(known);
        let (format, findings) = match content {
            format::Content::Workbook(format, sheets) => {
                (format, workbook::read(&sheets, self, &pictures)?)
            }
            format::Content::Archive(format, mut archive, unpack) => {
                let mut findings = Findings::without_lines();
                findings.pictures = pictures;
                (format, format::read_drafts(unpack(&mut archive)?, self, findings)?)
            }
            format::Content::Text(text, mut findings) => {
                findings.pictures = pictures;
                let (format, mut findings) = format::read_text(&text, self, &findings)?;
                findings.quote_from(&text);
                (format, findings)
            }
        };
        let (bank, skipped, warnings) = findings.finish(title(name));
        Ok(Reading { format, bank, skipped, warnings })
    }

    /// As [`read_file`], with these overrides.
    pub fn read_file(&self, path: &Path) -> Result<Reading, ReadError> {
        if path.is_dir() {
            return Err(ReadError::Folder);
        }
        let mut bytes = Vec::new();
        // A pipe or a device has no size to ask for, so the limit is on what is read.
        File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        let file = path.canonicalize().ok().filter(|file| file.is_file());
        self.read_in(file.as_deref().and_then(Path::parent), &[], &path.to_string_lossy(), &bytes)
    }
}

fn title(name: &str) -> String {
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    let words: Vec<_> = stem.split(['_', ' ']).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "Quiz".into() } else { words.join(" ") }
}
