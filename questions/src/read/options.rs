//! What a caller can settle about a file, where the reader would otherwise guess.

use crate::Kind;

/// Reads question files. Each field overrides one guess, and the default overrides none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reader {
    /// How the right answers are written. A file in which no answer fits that is read as usual.
    pub answers: Option<Answers>,
    /// A table's headings from its first column on, in place of any that it has.
    pub columns: Option<Vec<String>>,
    /// The encoding of a text file that has no byte-order mark, such as `windows-1250`.
    pub encoding: Option<String>,
    /// The kinds of question to keep. The rest are listed as skipped. By default it is
    /// [`Kind::Single`] alone, so that no caller is given a kind that it does not know.
    pub kinds: Option<Vec<Kind>>,
    /// What to do about a picture that is on the web. By default it is left out.
    pub fetch: Option<Fetch>,
    /// How flashcards are asked. With it, two columns that are nothing else are taken for cards.
    pub cards: Option<Cards>,
    /// Whether the note on a skipped question holds it, for an editor to mend.
    pub keeps_skipped: bool,
}

/// Gives the file at a URL, or says why not.
#[derive(Clone, Copy, Debug)]
pub struct Fetch(pub fn(&str) -> Result<Vec<u8>, String>);

impl PartialEq for Fetch {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::fn_addr_eq(self.0, other.0)
    }
}

impl Eq for Fetch {}

impl Reader {
    /// A reader that keeps questions of every kind.
    pub fn every_kind() -> Self {
        Self { kinds: Some(Kind::ALL.into()), ..Self::default() }
    }

    pub(super) fn takes(&self, kind: Kind) -> bool {
        self.kinds.as_deref().unwrap_or(&[Kind::Single]).contains(&kind)
    }
}

/// A way of writing the right answer. It displays as the value of quizcast's `--answers` flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Answers {
    /// The text of a choice.
    Text,
    /// A choice's letter.
    Letter,
    /// A choice's number, where the first is 1.
    #[strum(to_string = "from-1")]
    FromOne,
    /// A choice's number, where the first is 0.
    #[strum(to_string = "from-0")]
    FromZero,
    /// 1 is true and 0 is false.
    #[strum(to_string = "1-is-true")]
    OneIsTrue,
    /// One more choice, beside ones that are all wrong.
    Extra,
}

impl Answers {
    /// Every way.
    pub const ALL: &[Self] =
        &[Self::Letter, Self::Text, Self::FromOne, Self::FromZero, Self::OneIsTrue, Self::Extra];
}

/// A way of asking flashcards. It displays as the value of quizcast's `--cards` flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Cards {
    /// The back is picked from among those of other cards.
    Choices,
    /// The back is typed.
    Typed,
    /// The back is shown, and the front is picked.
    Reversed,
}

impl Cards {
    /// Every way.
    pub const ALL: &[Self] = &[Self::Choices, Self::Typed, Self::Reversed];
}
