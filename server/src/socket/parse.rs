//! Reading a text as the kind of message that its sender may send.

use quizcast_locales::{refusal, wording};
use quizcast_protocol::{Command, ErrorCode, Hello, PROTOCOL, PlayerMessage, Refusal};
use serde::de::DeserializeOwned;
use serde_json::Value;

const MAX_DETAIL_CHARS: usize = 200;

/// What a projector may send, besides a ping.
#[derive(serde::Deserialize)]
#[serde(tag = "type")]
pub(super) enum Nothing {}

/// The message in a text, or `None` for a ping, which anyone may send.
pub(super) fn message<T: DeserializeOwned>(text: &str) -> Result<Option<T>, Refusal> {
    // Serde would also take a list of the fields in order.
    if !text.trim_start().starts_with('{') {
        let why = "A message is one JSON object, sent as text, with a \"type\".";
        return Err(Refusal::new(ErrorCode::BadMessage, why));
    }
    let forbidden = |why| Err(Refusal::new(ErrorCode::Forbidden, why));
    match serde_json::from_str(text) {
        Ok(message) => Ok(Some(message)),
        Err(_) if is_ping(text) => Ok(None),
        Err(_) if reads_as::<Command>(text) => forbidden("Only the teacher can do that."),
        Err(_) if reads_as::<PlayerMessage>(text) => {
            forbidden("Only a player can answer. Join the room first.")
        }
        Err(_) if reads_as::<Hello>(text) => {
            forbidden("This connection has already said who is calling.")
        }
        Err(error) => {
            let detail: String = error.to_string().chars().take(MAX_DETAIL_CHARS).collect();
            let why = format!("That message could not be read: {detail}.");
            Err(Refusal::new(ErrorCode::BadMessage, why))
        }
    }
}

/// Checked before all else, since another version's hello may have another shape.
pub(super) fn check_protocol(text: &str) -> Result<(), Refusal> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        protocol: i64,
    }
    match serde_json::from_str(text) {
        Ok(Versioned { protocol: version })
            if text.trim_start().starts_with('{') && version != i64::from(PROTOCOL) =>
        {
            Err(refusal(
                ErrorCode::UnsupportedProtocol,
                wording!("wrong-protocol", ours = PROTOCOL, theirs = version.to_string()),
            ))
        }
        _ => Ok(()),
    }
}

fn is_ping(text: &str) -> bool {
    serde_json::from_str::<Value>(text).is_ok_and(|message| message["type"] == "ping")
}

fn reads_as<T: DeserializeOwned>(text: &str) -> bool {
    serde_json::from_str::<T>(text).is_ok()
}
