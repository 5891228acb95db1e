//! The first message on a socket, which says who is calling.

use macro_rules_attribute::apply;
use smart_default::SmartDefault;

use crate::{Kind, PROTOCOL, Secret};

/// Who is calling. The reply is a `welcome` or an `error`.
#[apply(messages)]
pub enum Hello {
    /// A new player.
    Join(Join),
    /// A returning player.
    Resume(Resume),
    /// A projector.
    Watch(Watch),
    /// The teacher.
    Host(Host),
    /// A new player who is not on the roster asks to be let in. The reply is `waiting`, until the host decides.
    Ask(Join),
}

/// A new player asks for a seat.
#[apply(wire)]
#[derive(SmartDefault)]
pub struct Join {
    /// [`PROTOCOL`].
    #[default(PROTOCOL)]
    pub protocol: u32,
    /// The name as typed.
    pub name: String,
    /// The kinds of question that the client can show.
    #[serde(default = "single")]
    #[default(single())]
    pub kinds: Vec<Kind>,
    /// The token that the seat should have, from [`Secret::from_random`]; otherwise the server picks one.
    /// Sending the same one again finds the same seat, so a `welcome` lost on the way costs nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub new_token: Option<Secret>,
    /// Whether the client can do work at its student's own pace.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub own_pace: bool,
    /// The student's private code, where their class has them. It may also be sent as the `name`.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub student_code: Option<Secret>,
}

/// A player asks for their seat back.
#[apply(wire)]
#[derive(SmartDefault)]
pub struct Resume {
    /// [`PROTOCOL`].
    #[default(PROTOCOL)]
    pub protocol: u32,
    /// The token from their `welcome`.
    pub token: Secret,
    /// The kinds of question that the client can show.
    #[serde(default = "single")]
    #[default(single())]
    pub kinds: Vec<Kind>,
    /// Whether the client can do work at its student's own pace.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub own_pace: bool,
}

/// A projector asks to be shown the room.
#[apply(wire)]
#[derive(SmartDefault)]
pub struct Watch {
    /// [`PROTOCOL`].
    #[default(PROTOCOL)]
    pub protocol: u32,
    /// The `projector_key` of a host's `welcome`. With it, a projector never makes way for one without.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub key: Option<Secret>,
    /// The kinds of question that the client can show.
    #[serde(default = "single")]
    #[default(single())]
    pub kinds: Vec<Kind>,
}

/// The teacher asks to run the room.
#[apply(wire)]
#[derive(SmartDefault)]
pub struct Host {
    /// [`PROTOCOL`].
    #[default(PROTOCOL)]
    pub protocol: u32,
    /// The room's host key.
    pub key: Secret,
    /// The kinds of question that the client can show.
    #[serde(default = "single")]
    #[default(single())]
    pub kinds: Vec<Kind>,
}

fn single() -> Vec<Kind> {
    vec![Kind::Single]
}
