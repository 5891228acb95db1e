//! The rules of quizcast, as a pure state machine that any program can embed.
//!
//! A [`Room`] reads no clock and does no I/O. Each call takes the time, as milliseconds on any
//! monotonic clock. After one or many calls, the driver:
//!
//! 1. takes the [`Event`]s, and stores them if the game should outlive the process;
//! 2. takes the [`Outgoing`] messages, and delivers them;
//! 3. calls [`Room::tick`] at [`Room::deadline`], unless another input comes first.
//!
//! A driver whose connections can die unnoticed also opts in to [`Room::check_connections`]. One whose
//! quiz is set [at each student's own pace](Quiz::at_own_pace) gives the time of day too, with [`Room::tick_at`].
//!
//! ```
#![doc = include_str!("../examples/embed.rs")]
//! ```

mod attendance;
mod connection_check;
mod event;
mod fitting;
mod game;
mod highlight;
mod mark;
mod marking;
mod name;
mod notices;
mod outgoing;
mod own_pace;
mod pacer;
mod quiz;
mod ranking;
mod refusals;
mod requests;
mod results;
mod room;
mod roster;
mod round;
mod scoring;
mod seating;
mod sheet;
mod stand_in;
mod step;
mod stopwatch;
mod summary;
mod tally;
mod teams;
mod typed;
mod views;
mod wire_question;
mod wire_rich;
mod words;
mod work_views;

pub use event::{Credential, Event, Profile};
pub use mark::Mark;
pub use name::check_name;
pub use outgoing::{Audience, Outgoing, Viewer};
pub use quiz::Quiz;
pub use results::{AnswerResult, PlayerResults, Progress, Results};
pub use room::{BrokenHistory, Room};
pub use stand_in::{can_read, stand_in};
pub use step::Step;
pub use tally::Tally;
#[doc(hidden)]
pub use {name::identity, roster::Roster, wire_question::sent_key, wire_rich::for_screens};
pub use {quizcast_protocol as protocol, quizcast_questions as questions};
