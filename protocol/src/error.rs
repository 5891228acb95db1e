//! How the server says no.

use macro_rules_attribute::apply;

use crate::Wording;

/// The `error` message.
#[apply(wire)]
#[derive(thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    /// The cause, for programs.
    pub code: ErrorCode,
    /// The cause and what to do, for people.
    pub message: String,
    /// The round that a refused answer named.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<u32>,
    /// The message, for a client to translate.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub wording: Option<Wording>,
    /// For a number that could be read two ways, such as `1,000`: each, written so that it can be sent.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub readings: Vec<String>,
    /// For a name that is not on the roster: whether [`Hello::Ask`](crate::Hello::Ask) would put it to the host.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub may_ask: bool,
    /// For a name: whether the room wants a student's private code.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub needs_code: bool,
}

impl Refusal {
    /// A refusal that concerns no round.
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Self {
        let (message, readings) = (message.into(), Vec::new());
        Self {
            code,
            message,
            round: None,
            wording: None,
            readings,
            may_ask: false,
            needs_code: false,
        }
    }

    /// The same refusal, of an answer to `round`.
    pub fn of_round(self, round: u32) -> Self {
        Self { round: Some(round), ..self }
    }
}

/// Why something was refused.
#[apply(words)]
pub enum ErrorCode {
    /// No room has that code.
    NoSuchRoom,
    /// The name breaks the rules. The socket stays open for another try.
    BadName,
    /// Someone has that name. The socket stays open for another try.
    NameTaken,
    /// The room takes no new players.
    Locked,
    /// No seat has that token.
    BadToken,
    /// That is not the host key.
    BadKey,
    /// The sender's role may not send that.
    Forbidden,
    /// The letter is not on offer. The player may still answer.
    BadChoice,
    /// The player has already given a different answer.
    AlreadyAnswered,
    /// The round is over.
    TooLate,
    /// The game is paused.
    Paused,
    /// The message could not be understood.
    BadMessage,
    /// The server does not speak that version of the protocol.
    UnsupportedProtocol,
    /// A newer connection has taken the seat. Do not reconnect.
    Replaced,
    /// The host has removed the player. Do not reconnect.
    Removed,
    /// It makes no sense in this phase of the game.
    NotNow,
    /// Nobody sits in that seat.
    NoSuchSeat,
    /// The quiz or its settings cannot be played.
    BadQuiz,
    /// The room or the server has no space for another connection of that role.
    Full,
    /// The connection went past a limit on size, rate or time. It may reconnect.
    OverLimit,
    /// The response does not fit the question, or is no number. The player may still answer.
    BadResponse = 21,
    /// A cause from a later version. It keeps the number that it was released with.
    #[serde(other)]
    Unknown = 20,
}
