//! Messages as they wait in an outbox: what a room shares is encoded once.

use std::sync::Arc;

use quizcast_protocol::{ErrorCode, ServerMessage, You};
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

/// What sending a message means for its connection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum FrameKind {
    /// It asks for an answer.
    Question,
    /// After it, no answer is owed.
    Settled,
    /// The socket closes after it.
    Last,
    Other,
}

#[derive(Debug)]
struct Encoded {
    json: String,
    kind: FrameKind,
}

#[derive(Clone, Debug)]
pub(crate) struct Frame {
    shared: Arc<Encoded>,
    you: Option<Box<str>>,
}

impl Frame {
    pub(crate) fn new(message: &ServerMessage) -> Self {
        let kind = match message {
            ServerMessage::Question(_) => FrameKind::Question,
            ServerMessage::Accepted(_)
            | ServerMessage::Received(_)
            | ServerMessage::Scoreboard(_)
            | ServerMessage::Finished(_) => FrameKind::Settled,
            ServerMessage::Error(error)
                if matches!(error.code, ErrorCode::Replaced | ErrorCode::Removed) =>
            {
                FrameKind::Last
            }
            _ => FrameKind::Other,
        };
        Self { shared: Arc::new(Encoded { json: to_json(message), kind }), you: None }
    }

    /// The same message for one player.
    pub(crate) fn with_you(&self, you: Option<&You>) -> Self {
        Self { shared: self.shared.clone(), you: you.map(|you| to_json(you).into()) }
    }

    pub(crate) fn kind(&self) -> FrameKind {
        self.shared.kind
    }

    /// Adds the message to `bytes`, as one WebSocket frame.
    pub(crate) fn encode(&self, bytes: &mut Vec<u8>) {
        let parts: &[&str] = match (&self.you, self.shared.json.strip_suffix('}')) {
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
