//! A WebSocket with our limits on it: how large, how often, and how long a write may block.

use futures::{SinkExt, StreamExt};
use quizcast_protocol::{ErrorCode, MAX_COMMAND_BYTES, Refusal, ServerMessage};
use tokio::io::AsyncWriteExt;
use tokio::time::{Instant, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};

use super::allowance::Allowance;
use crate::frame::to_json;
use crate::limits;
use crate::line::{Line, Stream};

/// An answer is some 50 bytes. The library's default, 128 KiB, would be most of a player's memory.
const READ_BUFFER_BYTES: usize = 512;

/// Why a connection is ending.
#[derive(Debug)]
pub(super) enum Ending {
    /// The other end has gone, or stopped reading.
    Lost,
    /// The room has let it go, or the server is stopping.
    Dismissed,
    /// It is turned away, and should be told why.
    Refused(Refusal),
}

impl Ending {
    pub(super) fn over_limit(message: &str) -> Self {
        Self::Refused(Refusal::new(ErrorCode::OverLimit, message))
    }
}

pub(super) struct Wire {
    socket: WebSocketStream<Stream>,
    /// A host has none: they hold the key, and their quizzes are long.
    allowance: Option<Allowance>,
}

impl Wire {
    pub(super) async fn new(stream: Stream, already_read: Vec<u8>) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_message_size(Some(MAX_COMMAND_BYTES))
            .max_frame_size(Some(MAX_COMMAND_BYTES));
        let socket =
            WebSocketStream::from_partially_read(stream, already_read, Role::Server, Some(config))
                .await;
        Self { socket, allowance: Some(Allowance::new(Instant::now())) }
    }

    pub(super) fn line(&self) -> &Line {
        self.socket.get_ref().line()
    }

    pub(super) fn trust(&mut self) {
        self.allowance = None;
    }

    /// The next text, or `None` for a ping or a pong. Safe to cancel.
    pub(super) async fn receive(&mut self) -> Result<Option<Utf8Bytes>, Ending> {
        let too_long = || Ending::over_limit("That message is too long.");
        let message = match self.socket.next().await {
            Some(Err(Error::Capacity(_))) => return Err(too_long()),
            Some(Err(Error::Utf8(_))) => {
                return Err(Ending::Refused(Refusal::new(
                    ErrorCode::BadMessage,
                    "A message must be UTF-8 text.",
                )));
            }
            None | Some(Err(_) | Ok(Message::Close(_))) => return Err(Ending::Lost),
            Some(Ok(message)) => message,
        };
        if let Some(allowance) = &mut self.allowance {
            if message.len() > limits::MESSAGE_BYTES {
                return Err(too_long());
            }
            allowance.refund(self.socket.get_ref().line().take_questions());
            if !allowance.spend(Instant::now()) {
                return Err(Ending::over_limit(
                    "Too many messages at once. Slow down, and connect again.",
                ));
            }
        }
        Ok(match message {
            Message::Text(text) => Some(text),
            // No message is empty, so this is answered like any other that is not JSON text.
            Message::Binary(_) => Some(Utf8Bytes::default()),
            _ => None,
        })
    }

    pub(super) async fn reply(&mut self, message: ServerMessage) -> Result<(), Ending> {
        unless_stalled(self.socket.send(Message::text(to_json(&message)))).await
    }

    pub(super) async fn ping(&mut self) -> Result<(), Ending> {
        unless_stalled(self.socket.send(Message::Ping(Default::default()))).await
    }

    /// Finishes a write that has blocked.
    pub(super) async fn flush(&mut self) -> Result<(), Ending> {
        unless_stalled(self.socket.get_mut().flush()).await
    }

    pub(super) async fn close(mut self, ending: Ending) {
        // Nothing may follow a goodbye.
        self.line().cancel(0);
        let goodbye = async {
            let code = match ending {
                // Sends the reply to the other end's own goodbye, if it said one.
                Ending::Lost => return self.socket.flush().await.ok(),
                Ending::Dismissed => CloseCode::Away,
                Ending::Refused(refusal) => {
                    self.reply(ServerMessage::Error(refusal)).await.ok()?;
                    CloseCode::Policy
                }
            };
            self.socket
                .close(Some(CloseFrame { code, reason: Utf8Bytes::default() }))
                .await
                .ok()?;
            // Closing with input unread would reset the connection, and the last words with it.
            let stream = self.socket.get_mut();
            stream.shutdown().await.ok()?;
            tokio::io::copy(stream, &mut tokio::io::sink()).await.ok().map(drop)
        };
        let _ = timeout(limits::GOODBYE, goodbye).await;
    }
}

/// A broken connection is no failure here. It is left for `receive` to find.
async fn unless_stalled(write: impl Future) -> Result<(), Ending> {
    timeout(limits::STALLED_WRITE, write).await.map(drop).map_err(|_| Ending::Lost)
}
