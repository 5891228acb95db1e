//! Why a whole file can't be read, and what to do about it.

use std::io;

use super::{MAX_MEGABYTES, MAX_ROWS, Place};

/// Why a file gave no reading. The message leaves naming the file to the caller.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// Nothing is at that path.
    #[error("there is no such file. Check its name and its folder")]
    Missing,
    /// The path is a folder.
    #[error("this is a folder. Name a question file inside it")]
    Folder,
    /// The system would not hand the file over.
    #[error("it can't be opened: {0}. Check that you may read it and no other program holds it")]
    Io(io::Error),
    /// It holds nothing but white space.
    #[error("the file is empty. Add a header row and some questions, and save it again")]
    Empty,
    /// It is past the limit on size or on rows.
    #[error(
        "the file is too large: the most is {MAX_MEGABYTES} MB and {MAX_ROWS} rows. \
         Split it into smaller files"
    )]
    TooLarge,
    /// It is a kind of file, named here, that is not read.
    #[error("this is {0}. Put the questions in a spreadsheet and save it as CSV")]
    Unsupported(&'static str),
    /// It is a spreadsheet program's own file.
    #[error(
        "this is a workbook or another office document. \
         Open it, choose Save As or Download, and pick CSV"
    )]
    Workbook,
    /// No row names the columns.
    #[error(
        "no header row was found. Above the questions, add a row that names the columns, \
         such as: question,A,B,C,D,answer"
    )]
    NoHeader,
    /// The header there has no column for the questions.
    #[error("the header on {0} has no column for the questions. Name that column \"question\"")]
    NoPrompts(Place),
    /// The header there has no column for the right answers.
    #[error(
        "the header on {0} has no column for the right answer. \
         Add one named \"answer\", with the letter of each right choice"
    )]
    NoKey(Place),
    /// Nothing follows the header there.
    #[error("there are no questions under the header on {0}. Add one on each row below it")]
    NoQuestions(Place),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound { Self::Missing } else { Self::Io(error) }
    }
}
