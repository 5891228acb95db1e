//! Everything that a server sends, and the messages that belong to no phase.

use macro_rules_attribute::apply;

use crate::{
    Choice, CommandKind, ExtraTime, Finished, Grid, Lobby, Millis, Pack, Question, Received,
    Refusal, Responses, Reveal, RoomCode, Row, Scoreboard, Seat, Secret, Settings, Wording, You,
};

/// What a server sends.
#[apply(messages)]
#[allow(clippy::large_enum_variant, reason = "its variants are released, and cannot be boxed")]
pub enum ServerMessage {
    /// The caller is in. The message of the current phase follows.
    Welcome(Welcome),
    /// Players are arriving.
    Lobby(Lobby),
    /// A round is open.
    Question(Question),
    /// The receipt for an answer.
    Accepted(Accepted),
    /// A round has closed.
    Scoreboard(Scoreboard),
    /// The game is over.
    Finished(Finished),
    /// For hosts and projectors: how many are here, and how many have answered.
    Headcount(Headcount),
    /// For hosts: every player.
    Class(Class),
    /// For a host who asked: the server's built-in quizzes.
    Packs {
        /// Each of them.
        packs: Vec<Pack>,
    },
    /// For hosts: every closed round, when asked for and after a correction.
    History(History),
    /// For the host who asked: the code that moves a seat.
    SeatCode(SeatCode),
    /// Something was refused.
    Error(Refusal),
    /// The server cannot store the game, or now can again. It may come before a `welcome`.
    Trouble(Trouble),
    /// The host has closed the room, and the socket closes next. They may yet resume it.
    Closed,
    /// The reply to `{"type":"ping"}`, which any client may send if it cannot see WebSocket pings.
    Pong,
    /// The receipt for a response.
    Received(Received),
    /// For hosts: a closed round's typed responses.
    Responses(Responses),
    /// For a student who has asked to be let in: the host has yet to decide.
    Waiting,
    /// For hosts of work at one's own pace: students by questions.
    Grid(Grid),
    /// A message from a later version, to be ignored.
    #[serde(other)]
    Unknown,
}

impl ServerMessage {
    /// The same message as one player gets it.
    pub fn with_you(mut self, you: You) -> Self {
        match (&mut self, you) {
            (Self::Lobby(message), You::Row(you)) => message.you = Some(you),
            (Self::Question(message), You::Row(you)) => message.you = Some(you),
            (Self::Scoreboard(message), You::Scoreboard(you)) => message.you = Some(you),
            (Self::Finished(message), You::Finished(you)) => message.you = Some(you),
            _ => {}
        }
        self
    }
}

/// The reply to a [`Hello`](crate::Hello).
#[apply(fields)]
pub struct Welcome {
    /// The room.
    pub code: RoomCode,
    /// For a player, their seat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    /// For a player, their name as the room writes it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// For a player, the token that brings them back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub token: Option<Secret>,
    /// For hosts and projectors, the links that students can join by, the likeliest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<String>,
    /// For hosts and projectors, where students can join by SSH, if they can.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ssh: Option<Ssh>,
    /// For hosts, what their own projector sends in its `watch`. It shows nothing more.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub projector_key: Option<Secret>,
    /// Whether the token stands for a student's private code, and so must not be kept for whoever next uses the device.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub private: bool,
    /// For work at one's own pace that has no such codes: what to type as the name on another device.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub return_code: Option<Secret>,
}

/// Where a room takes `ssh -p PORT CODE@HOST`.
#[apply(fields)]
pub struct Ssh {
    /// A name or an IP address.
    pub host: String,
    /// The port.
    pub port: u16,
    /// Of the server's key, as ssh shows it to a newcomer.
    pub fingerprint: String,
}

/// The receipt for an answer.
#[apply(fields)]
pub struct Accepted {
    /// The round.
    pub round: u32,
    /// The answer that stands.
    pub choice: Choice,
}

/// While it lasts the game is paused, and whatever has not been stored gets no reply.
#[apply(fields)]
pub struct Trouble {
    /// What is wrong, or nothing once it is over.
    pub message: Option<String>,
    /// The message, for a client to translate.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub wording: Option<Wording>,
}

/// The numbers that are safe on a shared screen. Sent a few times a second at most.
#[apply(fields)]
pub struct Headcount {
    /// The last round that the room opened.
    pub round: u32,
    /// How many players have a seat.
    pub players: u32,
    /// How many of them are away.
    pub away: u32,
    /// How many have answered the open round.
    pub answered: u32,
    /// How many have answered it, or are here and still can.
    pub expected: u32,
    /// Whether new players are kept out.
    pub locked: bool,
    /// In the lobby, the names of the latest 60 arrivals, the newest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub newest: Vec<String>,
    /// How many names are flagged, and waiting for the host to allow or change them.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub flagged: u32,
    /// How many students the roster has, if there is one.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub roster: Option<u32>,
    /// What the host may do now. A change is sent at once. An older server leaves it out.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub allowed: Option<Vec<CommandKind>>,
}

/// The class list, in scoreboard order. Sent when it changes, and less often the longer it is.
#[apply(fields)]
pub struct Class {
    /// Every player.
    pub players: Vec<ClassRow>,
    /// The students on the roster who have no seat.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub never_came: Vec<String>,
    /// How the game is being played now.
    pub settings: Settings,
    /// Whether `remove` now leaves a player's marks, so that it takes `erase` to lose them.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub removal_keeps_marks: bool,
    /// The students who are asking to be let in, the earliest first.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub asking: Vec<JoinRequest>,
}

/// A student who is not on the roster, and is waiting for the host.
#[apply(fields)]
pub struct JoinRequest {
    /// What `admit` and `turn_away` call it.
    pub request: u32,
    /// The name that they gave.
    pub name: String,
    /// Whether it looks rude, and so is not for a shared screen.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub flagged: bool,
    /// The one student on the roster who has no seat and a name like it, if there is one.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub may_be: Option<String>,
}

/// What only the host sees of a player.
#[apply(fields)]
pub struct ClassRow {
    /// Where they stand.
    #[serde(flatten)]
    pub row: Row,
    /// Whether their connection is down.
    pub away: bool,
    /// Whether they have answered the open round.
    pub answered: bool,
    /// How many rounds they have got right.
    pub correct: u32,
    /// How many rounds they have missed.
    pub missed: u32,
    /// Their id on the roster.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub id: Option<String>,
    /// Their extra time.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub extra_time: ExtraTime,
    /// Whether their name looks rude. Shared screens then show `Player` and their seat.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub flagged: bool,
    /// Whether they joined after the first question went out.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub late: bool,
    /// How long ago they joined, unless that was before a restart.
    pub joined_ago_ms: Option<Millis>,
}

/// The closed rounds of the current game, which are the ones that can be corrected.
#[apply(fields)]
pub struct History {
    /// The rounds, in order.
    pub rounds: Vec<Reveal>,
    /// After a correction, what it was.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub notice: Option<String>,
    /// The same, for a client to translate.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub notice_wording: Option<Wording>,
}

/// A code that a student types in place of their name, on any device, to take a seat over.
/// It works once, even in a locked room, until the seat gets a newer code or another game begins.
#[apply(fields)]
pub struct SeatCode {
    /// The seat.
    pub seat: Seat,
    /// The code, such as `7KQM-4XTD`. Case, spaces and hyphens do not matter.
    pub code: Secret,
}
