//! A WebSocket with our limits on it: how large, how often, and how long a write may block.

use std::future::poll_fn;
use std::io::{self, ErrorKind::WouldBlock};
use std::pin::pin;
use std::task::{Context, Poll, Waker};

use quizcast_protocol::{ErrorCode, MAX_COMMAND_BYTES, Refusal, ServerMessage};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::time::{Instant, timeout};
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{
    CloseFrame, Role, WebSocketConfig, WebSocketContext,
};
use tokio_tungstenite::tungstenite::{Error, Message, Utf8Bytes};

use super::rate_limit::RateLimit;
use crate::connection::{Connection, Stream};
use crate::frame::to_json;
use crate::limits;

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
    pub(super) fn refused(code: ErrorCode, message: &str) -> Self {
        Self::Refused(Refusal::new(code, message))
    }

    pub(super) fn over_limit(message: &str) -> Self {
        Self::refused(ErrorCode::OverLimit, message)
    }
}

pub(super) struct WebSocket {
    stream: Stream,
    /// The library's asynchronous socket would not let its limits change once a host has shown their key.
    protocol: WebSocketContext,
    /// A host has none: they hold the key, and their quizzes are long.
    rate_limit: Option<RateLimit>,
}

impl WebSocket {
    pub(super) fn new(stream: Stream, already_read: Vec<u8>) -> Self {
        let mut config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        limit_messages(&mut config, limits::MESSAGE_BYTES);
        let protocol =
            WebSocketContext::from_partially_read(already_read, Role::Server, Some(config));
        Self { stream, protocol, rate_limit: Some(RateLimit::new(Instant::now())) }
    }

    pub(super) fn connection(&self) -> &Connection {
        self.stream.connection()
    }

    pub(super) fn allow_open_answers(&mut self) {
        self.protocol.set_config(|config| limit_messages(config, limits::OPEN_ANSWER_BYTES));
    }

    pub(super) fn trust(&mut self) {
        self.protocol.set_config(|config| limit_messages(config, MAX_COMMAND_BYTES));
        self.rate_limit = None;
    }

    /// The next text, or `None` for a ping or a pong. Safe to cancel.
    pub(super) async fn receive(&mut self) -> Result<Option<Utf8Bytes>, Ending> {
        let message = match self.drive(|protocol, stream| protocol.read(stream)).await {
            Err(Error::Capacity(_)) => return Err(Ending::over_limit("That message is too long.")),
            Err(Error::Utf8(_)) => {
                return Err(Ending::refused(
                    ErrorCode::BadMessage,
                    "A message must be UTF-8 text.",
                ));
            }
            Err(_) | Ok(Message::Close(_)) => return Err(Ending::Lost),
            Ok(message) => message,
        };
        if let Some(rate_limit) = &mut self.rate_limit {
            rate_limit.refund(self.stream.connection().take_questions());
            if !rate_limit.spend(Instant::now()) {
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
        unless_stalled(self.send(Message::text(to_json(&message)))).await
    }

    /// Finishes a write that has blocked.
    pub(super) async fn flush(&mut self) -> Result<(), Ending> {
        unless_stalled(self.stream.flush()).await
    }

    pub(super) async fn close(mut self, ending: Ending) {
        // Nothing may follow a goodbye.
        self.connection().cancel(0);
        let goodbye = async {
            let code = match ending {
                // Sends the reply to the other end's own goodbye, if it said one.
                Ending::Lost => return self.send_queued().await.ok(),
                Ending::Dismissed => CloseCode::Away,
                Ending::Refused(refusal) => {
                    self.reply(ServerMessage::Error(refusal)).await.ok()?;
                    CloseCode::Policy
                }
            };
            let frame = CloseFrame { code, reason: Utf8Bytes::default() };
            self.send(Message::Close(Some(frame))).await.ok()?;
            // Closing with input unread would reset the connection, and the last words with it.
            self.stream.shutdown().await.ok()?;
            tokio::io::copy(&mut self.stream, &mut tokio::io::sink()).await.ok().map(drop)
        };
        let _ = timeout(limits::GOODBYE, goodbye).await;
    }

    async fn send(&mut self, message: Message) -> Result<(), Error> {
        // This queues the message even if it would block, and any other failure comes again below.
        let mut stream = Polled(&mut self.stream, Waker::noop());
        let _ = self.protocol.write(&mut stream, message);
        self.send_queued().await
    }

    async fn send_queued(&mut self) -> Result<(), Error> {
        self.drive(|protocol, stream| protocol.flush(stream)).await
    }

    /// Repeats one of the library's steps until it does not block.
    fn drive<T>(
        &mut self,
        step: impl Fn(&mut WebSocketContext, &mut Polled) -> Result<T, Error>,
    ) -> impl Future<Output = Result<T, Error>> {
        poll_fn(move |task| {
            match step(&mut self.protocol, &mut Polled(&mut self.stream, task.waker())) {
                Err(Error::Io(error)) if error.kind() == WouldBlock => Poll::Pending,
                done => Poll::Ready(done),
            }
        })
    }
}

fn limit_messages(config: &mut WebSocketConfig, bytes: usize) {
    (config.max_message_size, config.max_frame_size) = (Some(bytes), Some(bytes));
}

/// A stream as the library takes it: where it would wait, it fails, and later wakes the task.
struct Polled<'a>(&'a mut Stream, &'a Waker);

impl io::Read for Polled<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        poll_once(self.0.read(bytes), self.1)
    }
}

impl io::Write for Polled<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        poll_once(self.0.write(bytes), self.1)
    }

    fn flush(&mut self) -> io::Result<()> {
        poll_once(self.0.flush(), self.1)
    }
}

fn poll_once<T>(step: impl Future<Output = io::Result<T>>, waker: &Waker) -> io::Result<T> {
    match pin!(step).poll(&mut Context::from_waker(waker)) {
        Poll::Ready(done) => done,
        Poll::Pending => Err(WouldBlock.into()),
    }
}

/// A broken connection is no failure here. It is left for `receive` to find.
async fn unless_stalled(write: impl Future) -> Result<(), Ending> {
    timeout(limits::STALLED_WRITE, write).await.map(drop).map_err(|_| Ending::Lost)
}
