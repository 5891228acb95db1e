//! A question as an editor holds it: perhaps unfinished, with its texts as they are typed.
//!
//! A teacher's library stores these as JSON. Add fields; never change what one means.

use serde::{Deserialize, Serialize};

use crate::{Invalid, Kind};

/// A question that is being written. Its texts may hold `$maths$`, `` `code` ``, `*emphasis*` and
/// `![a description](HASH)`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Editable {
    /// What it is known by, however it is edited.
    pub id: String,
    /// Its [`Kind::word`].
    pub kind: String,
    /// What is asked.
    pub prompt: String,
    /// Its choices, its pairs, its items in the right order, or what may be typed. Blank ones are ignored.
    pub answers: Vec<EditableAnswer>,
    /// Why the answer is right.
    pub explanation: String,
    /// Its topic.
    pub category: String,
    /// What it is worth.
    pub points: Option<u32>,
    /// Its [`Level::word`](crate::Level::word), or blank.
    pub level: String,
    /// Its own time limit.
    pub seconds: Option<u32>,
    /// For `number`.
    pub unit: String,
    /// For `text`.
    pub match_case: bool,
    /// For `text`.
    pub wildcard: bool,
    /// For `poll` and `open`.
    pub anonymous: bool,
    /// Whether its choices are always shuffled.
    pub shuffle: bool,
    /// Why an import could not play it. Until this is blank, it does not play.
    pub skipped: String,
}

/// One line of an [`Editable`]'s answers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct EditableAnswer {
    /// A choice, a spelling or a number.
    pub text: String,
    /// For `single` and `multi`.
    pub right: bool,
    /// For `match`, what takes this choice. With none, the choice fits nothing.
    pub item: String,
    /// For `number`.
    pub tolerance: String,
}

/// Why an [`Editable`] cannot be played yet.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Flaw {
    /// An import skipped it, and it has not been edited since.
    #[error("it was skipped when it was imported, and has not been mended")]
    Skipped,
    /// It asks nothing.
    #[error("the question is blank")]
    NoPrompt,
    /// It has one choice, or none.
    #[error("it needs at least two choices")]
    FewChoices,
    /// No choice is right.
    #[error("no choice is marked as right")]
    NoRightChoice,
    /// Nothing that is typed would be right.
    #[error("no right answer is given")]
    NoAnswer,
    /// A value or a tolerance cannot be read.
    #[error("an answer or a tolerance is not a number")]
    NotANumber,
    /// It has under two pairs, or an item with no match.
    #[error("it needs at least two pairs, each with both halves")]
    FewPairs,
    /// Any other reason.
    #[error("{0}")]
    Other(String),
}

impl From<Invalid> for Flaw {
    fn from(why: Invalid) -> Self {
        Self::Other(why.to_string())
    }
}

impl Editable {
    /// Its kind. One that is unknown is taken for `single`.
    pub fn kind(&self) -> Kind {
        Kind::ALL.iter().copied().find(|kind| kind.word() == self.kind).unwrap_or(Kind::Single)
    }

    /// Each text that may hold markup.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        let answers = self.answers.iter().flat_map(|answer| [&answer.text, &answer.item]);
        [&self.prompt, &self.explanation].into_iter().chain(answers).map(String::as_str)
    }

    /// Where each of its pictures comes from, which in a library is its hash.
    pub fn pictures(&self) -> impl Iterator<Item = &str> {
        let sources = self.texts().flat_map(|text| text.split("](").skip(1));
        sources.filter_map(|rest| Some(rest.split_once(')')?.0))
    }
}
