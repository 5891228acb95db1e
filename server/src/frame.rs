//! Messages as they wait in an outbox: what a room shares is encoded once.

use std::sync::Arc;

use quizcast_protocol::{ErrorCode, ServerMessage, You};
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

/// What a line needs to know of a message that it sends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cue {
    /// It asks for an answer.
    Question,
    /// After it, no answer is owed.
    Settled,
    /// The socket closes after it.
    Last,
    None,
}

#[derive(Debug)]
struct Shared {
    json: String,
    cue: Cue,
}

#[derive(Clone, Debug)]
pub(crate) struct Frame {
    shared: Arc<Shared>,
    you: Option<Box<You>>,
}

impl Frame {
    pub(crate) fn new(message: &ServerMessage) -> Self {
        let cue = match message {
            ServerMessage::Question(_) => Cue::Question,
            ServerMessage::Accepted(_)
            | ServerMessage::Scoreboard(_)
            | ServerMessage::Finished(_) => Cue::Settled,
            ServerMessage::Error(error)
                if matches!(error.code, ErrorCode::Replaced | ErrorCode::Removed) =>
            {
                Cue::Last
            }
            _ => Cue::None,
        };
        Self { shared: Arc::new(Shared { json: to_json(message), cue }), you: None }
    }

    /// The same message for one player.
    pub(crate) fn with_you(&self, you: Option<You>) -> Self {
        Self { shared: self.shared.clone(), you: you.map(Box::new) }
    }

    pub(crate) fn cue(&self) -> Cue {
        self.shared.cue
    }

    /// Adds the message to `bytes`, as one WebSocket frame.
    pub(crate) fn encode(&self, bytes: &mut Vec<u8>) {
        let you = self.you.as_ref().map(to_json);
        let parts: &[&str] = match (&you, self.shared.json.strip_suffix('}')) {
            (Some(you), Some(open_object)) => &[open_object, r#","you":"#, you, "}"],
            _ => &[&self.shared.json],
        };
        let length: usize = parts.iter().map(|part| part.len()).sum();
        let header = FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
        bytes.reserve(header.len(length as u64) + length);
        header.format(length as u64, bytes).expect("a vector takes any write");
        parts.iter().for_each(|part| bytes.extend_from_slice(part.as_bytes()));
    }
}

pub(crate) fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value)
        .expect("messages hold only strings, numbers and lists, which always encode")
}
