//! The quizcast server: rooms over WebSockets and HTTP, on one port.
//!
//! One task owns each room and one each socket. They talk over bounded queues, so no lock guards
//! a game and no slow reader holds anyone up. This crate's API serves the `quizcast` binary only.

mod accept;
mod admit;
mod api;
mod connection;
mod frame;
mod home;
mod http;
mod limits;
mod links;
mod listener;
mod media;
mod metrics;
mod open_room;
mod pending;
mod room;
mod rooms;
mod school;
mod sent_quiz;
mod server;

mod socket;
mod student_codes;
mod tls;
mod web;

pub use api::{NewRoom, RoomCard};
pub use links::{BadUrl, PublicUrl};
pub use listener::{ListenError, Listener};
pub use open_room::OpenRoom;
pub use quizcast_records::{
    Answer, Board, GameId, GameSummary, HighScore, QuestionStats, Report, Sheet, Store, StoreError,
    Student, Teacher, Unfinished, Value, read_roster,
};
pub use server::{HomeOptions, SchoolOptions, Server};
pub use tls::{Tls, TlsError};
