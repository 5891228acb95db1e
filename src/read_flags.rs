//! The flags that override a guess about a question file.

use quizcast_protocol::make;
use quizcast_questions::{Answers, Reader};

use crate::game_flags::one_of;

const ANSWERS: &[(&str, Answers)] = &[
    ("letter", Answers::Letter),
    ("text", Answers::Text),
    ("from-1", Answers::FromOne),
    ("from-0", Answers::FromZero),
    ("1-is-true", Answers::Flag),
    ("extra", Answers::Extra),
];

#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct ReadFlags {
    /// How the file writes its right answers [default: worked out from all of them]
    #[arg(long, value_name = "HOW", ignore_case = true, help_heading = "Reading files")]
    #[arg(value_parser = one_of(ANSWERS))]
    answers: Option<Answers>,
}

impl ReadFlags {
    pub(crate) fn reader(&self) -> Reader {
        make!(Reader { answers: self.answers })
    }
}
