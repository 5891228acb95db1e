//! All that quizcast keeps: the store, and its quizzes, classes, games and marks. It serves no sockets.
//!
//! This crate's API serves the `quizcast` binary only. What is hidden from these pages is for its server.

mod class;
mod library;
mod markbook;
mod plan;
mod practice;
mod report;
mod roster;
#[doc(hidden)]
pub mod secret;
mod store;
mod summary;
mod work;

pub use class::{Class, ClassChanges, ClassStudent};
pub use library::{LibraryQuiz, QuizEdit, QuizSummary};
pub use markbook::{
    Difficulty, HardCategory, HardQuestion, Markbook, MarkbookColumn, MarkbookRow, MarksFile,
    MarksFormat,
};
pub use plan::Plan;
pub use report::{Answer, Given, Line, QuestionStats, Report, Sheet, Spread, Student, Value};
pub use roster::{ClassList, ListedStudent, read_roster};
pub use store::{
    Assignment, Board, Filing, HighScore, LibraryError, OutdatedQuiz, Restored, Store, StoreError,
    Teacher, Unfinished,
};
#[doc(hidden)]
pub use store::{
    Claim, CommitStats, Entry, Header, LEASE, LeaseId, ListedRoom, Owner, Peer, Renewal, ServerId,
    TeacherId, Writer,
};
pub use summary::{GameId, GameSummary, ListedGame};

/// The font that the report and the server's pages set maths in, as WOFF2.
#[doc(hidden)]
pub const MATHS_FONT: &[u8] = include_bytes!("../font/maths.woff2");
