//! The quizcast server: rooms over WebSockets and HTTP, on one port.
//!
//! One task owns each room and one each socket. They talk over bounded queues, so no lock guards
//! a game and no slow reader holds anyone up. This crate's API serves the `quizcast` binary only.

mod callers;
mod doorway;
mod frame;
mod http;
mod limits;
mod line;
mod links;
mod listener;
mod open_room;
mod report;
mod room;
mod roster;
mod school;
mod secret;
mod server;
mod socket;
mod store;
mod tls;
mod web;

pub use links::{BadUrl, PublicUrl};
pub use listener::{ListenError, Listener};
pub use open_room::OpenRoom;
pub use report::{Answer, QuestionStats, Report, Sheet, Student, Value};
pub use roster::read_roster;
pub use school::{NewRoom, RoomCard, SchoolOptions};
pub use server::Server;
pub use store::{Board, GameId, GameSummary, HighScore, Store, StoreError, Teacher, Unfinished};
pub use tls::{Tls, TlsError};
