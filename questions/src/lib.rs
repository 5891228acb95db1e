//! Quiz questions for quizcast: the model, file readers, drawing and ordering.
//!
//! A [`Bank`] holds questions as they were written, and [`Bank::draw`] picks and orders those of
//! one game. The `readers` feature adds `read`, which makes a bank from a teacher's file, `write`,
//! which makes a file of a bank, and the built-in `packs`.
//!
//! ```
//! use quizcast_questions::{Bank, Draw, Question};
//!
//! let sum = Question::new("What is 2 + 2?", ["3", "4", "5"], 1)?;
//! let bank = Bank::new("Sums", vec![sum]);
//!
//! let mut draw = Draw::default();
//! draw.shuffle_choices = true;
//! let game = bank.draw(&draw)?;
//! assert_eq!(game[0].choices()[game[0].correct()], "4");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod band;
mod bank;
mod draw;
#[cfg(feature = "readers")]
mod editable;
mod formula;
mod invalid;
mod key;
mod kind;
mod level;
mod number;
#[cfg(feature = "readers")]
mod pack;
mod paper;
mod picture;
mod question;
#[cfg(feature = "readers")]
mod read;
mod rich;
mod shuffle;
mod typed;
#[cfg(feature = "readers")]
mod write;

pub use band::Band;
pub use bank::Bank;
pub use draw::{Draw, DrawError, Order};
#[cfg(feature = "readers")]
pub use editable::{Editable, EditableAnswer, Flaw};
pub use formula::{BadFormula, Formula, MathNode};
pub use invalid::{BadNumber, Invalid};
pub use key::Key;
pub use kind::Kind;
pub use level::{Level, Points};
pub use number::Number;
#[cfg(feature = "readers")]
pub use pack::{Pack, pack, packs};
#[doc(hidden)]
pub use paper::paper;
#[cfg(feature = "readers")]
pub use picture::BadPicture;
pub use picture::Picture;
pub use question::Question;
#[cfg(feature = "readers")]
pub use read::{
    Answers, Cards, Fetch, Format, Guess, Note, Place, ReadError, Reader, Reading, TableRow, read,
    read_file, read_rows,
};
pub use rich::{Form, Rich, Span};
pub use typed::plain_form;
#[cfg(feature = "readers")]
pub use write::{Target, WriteError, Written, write};
