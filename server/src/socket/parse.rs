//! Reading a text as the kind of message that its sender may send, or else working out the reply.

use quizcast_protocol::{
    Command, ErrorCode, Hello, PROTOCOL, PlayerMessage, Refusal, ServerMessage,
};
use serde::de::DeserializeOwned;
use serde_json::Value;

const MAX_DETAIL_CHARS: usize = 200;

/// What a projector may send, besides a ping.
#[derive(serde::Deserialize)]
#[serde(tag = "type")]
pub(super) enum Nothing {}

/// The reply to a text that the room need not hear of.
pub(super) type Reply = Box<ServerMessage>;

pub(super) fn message<T: DeserializeOwned>(text: &str) -> Result<T, Reply> {
    // Serde would also take a list of the fields in order.
    if !text.trim_start().starts_with('{') {
        return Err(refuse(
            ErrorCode::BadMessage,
            "A message is one JSON object, sent as text, with a \"type\".",
        ));
    }
    serde_json::from_str(text).map_err(|error| {
        if field(text, "type").is_some_and(|kind| kind == "ping") {
            Box::new(ServerMessage::Pong)
        } else if reads_as::<Command>(text) {
            refuse(ErrorCode::Forbidden, "Only the teacher can do that.")
        } else if reads_as::<PlayerMessage>(text) {
            refuse(ErrorCode::Forbidden, "Only a player can answer. Join the room first.")
        } else if reads_as::<Hello>(text) {
            refuse(ErrorCode::Forbidden, "This connection has already said who is calling.")
        } else {
            let detail: String = error.to_string().chars().take(MAX_DETAIL_CHARS).collect();
            refuse(ErrorCode::BadMessage, &format!("That message could not be read: {detail}."))
        }
    })
}

/// Checked before all else, since another version's hello may have another shape.
pub(super) fn check_protocol(text: &str) -> Result<(), Refusal> {
    match field(text, "protocol").and_then(|version| version.as_i64()) {
        Some(version) if version != i64::from(PROTOCOL) => Err(Refusal::new(
            ErrorCode::UnsupportedProtocol,
            format!(
                "This server speaks protocol {PROTOCOL}, not {version}. Use the same quizcast as your teacher."
            ),
        )),
        _ => Ok(()),
    }
}

pub(super) fn refuse(code: ErrorCode, message: &str) -> Reply {
    Box::new(ServerMessage::Error(Refusal::new(code, message)))
}

fn field(text: &str, name: &str) -> Option<Value> {
    serde_json::from_str::<Value>(text).ok()?.get_mut(name).map(Value::take)
}

fn reads_as<T: DeserializeOwned>(text: &str) -> bool {
    serde_json::from_str::<T>(text).is_ok()
}
