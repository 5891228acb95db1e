//! Quiz questions for quizcast: the model, file readers, drawing and ordering.

mod level;
mod question;

pub use level::{Level, Points};
pub use question::{Invalid, Question};
