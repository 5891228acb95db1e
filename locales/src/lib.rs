//! What quizcast says, in each of its languages. `docs/reference/languages.md` tells how to add or correct one.
//!
//! A [`Wording`] names a message and its arguments. A [`Language`] turns it into text, and a room sends it
//! beside the English so that each client can do the same.

#[macro_use]
mod macros;

mod catalogue;
mod digits;
mod direction;
mod language;
mod plurals;
mod pseudo;

pub use digits::ascii_digits;
pub use direction::{isolated, runs_from_right};
pub use language::Language;
pub use quizcast_protocol::Wording;
use quizcast_protocol::{ErrorCode, Refusal};

/// A refusal in English, with the wording that lets a client say it in another language.
pub fn refusal(code: ErrorCode, wording: Wording) -> Refusal {
    let mut refusal = Refusal::new(code, Language::english().say(&wording));
    refusal.wording = Some(wording);
    refusal
}
