//! The flags that override a guess about a question file.

use quizcast_protocol::make;
use quizcast_questions::{Answers, Reader};

use crate::game_flags::one_of;

const ANSWERS: &[(&str, Answers)] = &[
    ("letter", Answers::Letter),
    ("text", Answers::Text),
    ("from-1", Answers::FromOne),
    ("from-0", Answers::FromZero),
    ("1-is-true", Answers::OneIsTrue),
    ("extra", Answers::Extra),
];

#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct ReadFlags {
    /// How the file writes its right answers [default: worked out from all of them]
    #[arg(long, value_name = "HOW", ignore_case = true, help_heading = "Reading files")]
    #[arg(value_parser = one_of(ANSWERS))]
    answers: Option<Answers>,
    /// A table's headings, in place of any it has: question,A,B,C,D,answer. _ ignores a column
    #[arg(long, value_name = "NAMES", value_delimiter = ',', help_heading = "Reading files")]
    columns: Option<Vec<String>>,
    /// A text file's encoding, such as windows-1250 [default: worked out from its bytes]
    #[arg(long, value_name = "NAME", help_heading = "Reading files")]
    encoding: Option<String>,
}

impl ReadFlags {
    pub(crate) fn reader(&self) -> Reader {
        make!(Reader {
            answers: self.answers,
            columns: self.columns.clone(),
            encoding: self.encoding.clone()
        })
    }
}
