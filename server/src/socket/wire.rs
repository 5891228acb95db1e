//! A WebSocket with our limits on it: how large, how often, and how long a write may block.

use futures::{SinkExt, StreamExt};
use quizcast_protocol::{ErrorCode, MAX_COMMAND_BYTES, Refusal, ServerMessage};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::time::{Instant, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};

use super::allowance::Allowance;
use crate::frame::{Cue, Frame};
use crate::limits;

/// An answer is some 50 bytes. The library's default, 128 KiB, would be most of a player's memory.
const READ_BUFFER_BYTES: usize = 512;
/// Frames that wait together share a write, until it is this long.
const WRITE_BYTES: usize = 16 * 1024;
/// A whole ping, with no payload.
const PING: &[u8] = &[0x89, 0];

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

pub(super) struct Wire<S> {
    socket: WebSocketStream<S>,
    /// A host has none: they hold the key, and their quizzes are long.
    allowance: Option<Allowance>,
    /// Frames for the next write. The library's own buffer never shrinks, and would keep the size
    /// of the longest message for every player.
    unsent: Vec<u8>,
    /// Whether the library may be part of the way through a pong.
    pinged: bool,
}

impl<S: AsyncRead + AsyncWrite + Unpin> Wire<S> {
    pub(super) async fn new(stream: S, already_read: Vec<u8>) -> Self {
        let config = WebSocketConfig::default()
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_message_size(Some(MAX_COMMAND_BYTES))
            .max_frame_size(Some(MAX_COMMAND_BYTES));
        let socket =
            WebSocketStream::from_partially_read(stream, already_read, Role::Server, Some(config))
                .await;
        let allowance = Some(Allowance::new(Instant::now()));
        Self { socket, allowance, unsent: Vec::new(), pinged: false }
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
            if !allowance.spend(Instant::now()) {
                return Err(Ending::over_limit(
                    "Too many messages at once. Slow down, and connect again.",
                ));
            }
        }
        self.pinged |= message.is_ping();
        Ok(match message {
            Message::Text(text) => Some(text),
            // No message is empty, so this is answered like any other that is not JSON text.
            Message::Binary(_) => Some(Utf8Bytes::default()),
            _ => None,
        })
    }

    /// Adds a frame to the next write, and says whether that has room for more.
    pub(super) fn queue(&mut self, frame: &Frame) -> bool {
        if let (Cue::Question, Some(allowance)) = (frame.cue(), &mut self.allowance) {
            allowance.refund();
        }
        frame.encode(&mut self.unsent);
        self.unsent.len() < WRITE_BYTES
    }

    pub(super) async fn reply(&mut self, message: ServerMessage) -> Result<(), Ending> {
        self.queue(&Frame::new(&message));
        self.flush().await
    }

    pub(super) async fn ping(&mut self) -> Result<(), Ending> {
        self.unsent.extend(PING);
        self.flush().await
    }

    /// Fails only on a stall. A broken connection is left for `receive` to find, once it has read
    /// whatever the other end sent before it went.
    pub(super) async fn flush(&mut self) -> Result<(), Ending> {
        let write = async {
            let bytes = std::mem::take(&mut self.unsent);
            if std::mem::take(&mut self.pinged) {
                self.socket.flush().await.ok()?;
            }
            let stream = self.socket.get_mut();
            stream.write_all(&bytes).await.ok()?;
            stream.flush().await.ok()
        };
        timeout(limits::STALLED_WRITE, write).await.map(drop).map_err(|_| Ending::Lost)
    }

    pub(super) async fn close(mut self, ending: Ending) {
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
