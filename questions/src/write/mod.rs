//! Writes a bank as a file that other programs, and a [`Reader`], can take.

mod answer;
mod editable;
mod fitting;
mod gift;
mod json;
mod kahoot;
mod markdown;
mod markup;
mod moodle;
mod qti;
mod settings;
mod table;
mod texts;
mod xml;

use crate::read::quote;
use crate::{Bank, Question, Reader};
use texts::content;

/// A kind of file that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// CSV in UTF-8, with the byte-order mark that Excel needs.
    Csv,
    /// An Excel workbook.
    Xlsx,
    /// quizcast's own JSON.
    Json,
    /// Moodle's GIFT.
    Gift,
    /// Markdown with ticked boxes.
    Markdown,
    /// The workbook that Kahoot imports.
    Kahoot,
    /// Moodle XML.
    MoodleXml,
    /// A zip of QTI 1.2, which Canvas and most other learning systems import.
    Qti,
}

impl Target {
    /// Each by its name, which is also a file's ending. Some have two.
    pub const NAMES: &[(&str, Self)] = &[
        ("csv", Self::Csv),
        ("xlsx", Self::Xlsx),
        ("json", Self::Json),
        ("gift", Self::Gift),
        ("markdown", Self::Markdown),
        ("md", Self::Markdown),
        ("kahoot", Self::Kahoot),
        ("moodle-xml", Self::MoodleXml),
        ("xml", Self::MoodleXml),
        ("qti", Self::Qti),
        ("zip", Self::Qti),
    ];
}

/// A file, ready to be saved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// Its content.
    pub bytes: Vec<u8>,
    /// How many questions it holds.
    pub questions: usize,
    /// A sentence for each thing that it could not hold. They may quote the questions.
    pub losses: Vec<String>,
}

/// Why a bank could not be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct WriteError(String);

impl WriteError {
    fn new(why: impl ToString) -> Self {
        Self(why.to_string())
    }
}

/// The bank as a file of that kind.
pub fn write(bank: &Bank, target: Target) -> Result<Written, WriteError> {
    let mut losses = Vec::new();
    let fitted = match target {
        Target::Kahoot => Some(kahoot::fit(bank.questions(), &mut losses).map_err(String::from)),
        Target::MoodleXml => Some(moodle::fit(bank.questions(), &mut losses)),
        Target::Qti => Some(qti::fit(bank.questions(), &mut losses)),
        Target::Gift => Some(gift::fit(bank.questions(), &mut losses)),
        Target::Csv => Some(Ok(table::without_pictures(bank.questions(), &mut losses))),
        Target::Xlsx => Some(Ok(table::fit_pictures(bank.questions(), &mut losses))),
        _ => None,
    };
    let fitted = fitted.transpose().map_err(WriteError::new)?;
    let questions = fitted.as_deref().unwrap_or(bank.questions());
    let bytes = match target {
        Target::Csv => table::csv(questions).map_err(WriteError::new)?,
        Target::Xlsx => table::xlsx(questions).map_err(WriteError::new)?,
        Target::Json => json::write(bank).map_err(WriteError::new)?,
        Target::Gift => gift::write(questions, &mut losses).into_bytes(),
        Target::Markdown => markdown::write(bank, &mut losses).into_bytes(),
        Target::MoodleXml => moodle::write(questions).into_bytes(),
        Target::Qti => qti::write(bank.title(), questions).map_err(WriteError::new)?,
        Target::Kahoot => kahoot::write(questions).map_err(WriteError::new)?,
    };
    losses.extend(read_back(&bytes, questions));
    Ok(Written { bytes, questions: questions.len(), losses })
}

/// A warning if the file does not read back as the questions that were written.
fn read_back(bytes: &[u8], questions: &[Question]) -> Option<String> {
    let reading = match Reader::every_kind().read("", bytes) {
        Ok(reading) => reading,
        Err(error) => return Some(format!("quizcast cannot read the file back: {error}")),
    };
    let mut again = reading.bank.questions().iter().map(content);
    let first = questions.iter().find(|question| again.next() != Some(content(question)))?;
    let prompt = quote(first.prompt());
    Some(format!("some text reads back differently, first in {prompt}. Check the file"))
}
