//! The messages that quizcast rooms and their clients exchange.
//!
//! Each WebSocket text frame at `/ws/CODE` is one JSON object with a `type`. A client opens with a
//! [`Hello`]; then a player sends [`PlayerMessage`]s and the host sends [`Command`]s. The server
//! sends [`ServerMessage`]s.
//!
//! Messages will gain fields, so their structs are `#[non_exhaustive]`: build them with [`make!`].

#[macro_use]
mod shapes;

mod command;
mod error;
mod hello;
mod moment;
mod own_pace;
mod phase;
mod quiz;
mod response;
mod rich;
mod roster;
mod server;
mod spell;
mod standing;
mod values;
mod wording;

pub use command::{Command, CommandKind, Configure, PlayerMessage};
pub use error::{ErrorCode, Refusal};
pub use hello::{Hello, Host, Join, Resume, Watch};
pub use moment::Moment;
pub use own_pace::{Feedback, Grid, GridRow, OwnPace, Stage, Work};
pub use phase::{
    Asked, Finished, GameInfo, Lobby, MissedRound, PodiumStep, Question, Reveal, Scoreboard,
};
pub use quiz::{Comments, Names, Pack, Quiz, QuizQuestion, RevealMode, Scoring, Settings};
pub use response::{Accept, Group, Mistake, NumberLine, Received, Response, Responses, Totals};
pub use rich::{MathNode, Picture, PictureFile, Rich, Span, Token, TokenKind};
pub use roster::{BadExtraTime, ExtraTime, RosterEntry};
pub use server::{
    Accepted, Class, ClassRow, Headcount, History, JoinRequest, SeatCode, ServerMessage, Ssh,
    Trouble, Welcome,
};
pub use standing::{
    Colour, Comment, FinalResult, Notice, Outcome, Review, RoundResult, Row, TeamRow, You,
    whole_percent,
};
pub use values::{BadChoice, BadRoomCode, Choice, Kind, Level, Millis, RoomCode, Seat, Secret};
pub use wording::{Argument, Wording};

/// The version of the protocol that a [`Hello`] names.
pub const PROTOCOL: u32 = 1;

/// The port that a server tries first, and that an address with none stands for.
pub const DEFAULT_PORT: u16 = 7878;

/// The longest message that a server reads from a host. Anyone else gets far less.
pub const MAX_COMMAND_BYTES: usize = 128 * 1024;

/// Builds a `#[non_exhaustive]` struct from the fields given, leaving the rest at their defaults.
///
/// ```
/// use quizcast_protocol::{Settings, make};
///
/// let settings = make!(Settings { strikes: 0 });
/// assert_eq!((settings.strikes, settings.board), (0, 10));
/// ```
#[macro_export]
macro_rules! make {
    ($type:path { $($field:ident $(: $value:expr)?),* $(,)? }) => {{
        let mut made = <$type>::default();
        $(made.$field = $crate::make!(@value $field $(, $value)?);)*
        made
    }};
    (@value $field:ident) => { $field };
    (@value $field:ident, $value:expr) => { $value };
}

/// Whether a field can be left out, which keeps what every player is sent small.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
