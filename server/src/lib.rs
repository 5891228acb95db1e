//! The quizcast server: rooms over WebSockets and HTTP, on one port.
//!
//! One task owns each room and one each socket. They talk over bounded channels, so no lock guards
//! a game and no slow reader holds anyone up. This crate's API serves the `quizcast` binary only.

mod doorway;
mod frame;
mod http;
mod limits;
mod links;
mod listener;
mod room;
mod secret;
mod server;
mod socket;

pub use listener::{DEFAULT_PORT, ListenError, Listener};
pub use server::{OpenRoom, Server};
