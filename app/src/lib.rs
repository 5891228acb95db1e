//! What a teacher does with quizcast: read questions, host a game, and get the marks.
//!
//! It joins the other crates to this computer's files and to a school's server. It takes plain
//! options and prints nothing. This crate's API serves the `quizcast` binary only.

mod archive;
mod computer;
pub mod data;
mod dial;
pub mod export;
pub mod fetch;
mod file;
mod game;
mod home;
mod host;
pub mod language;
mod library;
mod remote;
mod room_file;
pub mod roster;
mod sheet;
mod sheet_sender;
pub mod source;
pub mod text;
mod which_game;

pub use archive::{Archive, Correction};
pub use computer::ThisComputer;
pub use game::{GameOptions, wire_questions};
pub use home::Home;
pub use host::{Console, HostOptions, SshOption, attach, host};
pub use quizcast_sheets::Link as SheetLink;
pub use sheet::SheetOptions;
pub use sheet_sender::SheetSender;
pub use which_game::WhichGame;
