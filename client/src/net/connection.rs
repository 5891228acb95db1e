//! Keeps a connection to a room open: notices when it dies, and dials again for as long as it is wanted.

use std::time::Duration;

use futures::{SinkExt, StreamExt};
use quizcast_protocol::ServerMessage;
use serde::Serialize;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;

use super::Fault;
use super::dialer::{Dialer, Socket};
use crate::pictures::Pictures;

/// A room pings after at most 10 seconds of silence, so a connection quiet for this long is dead.
const SILENCE: Duration = Duration::from_secs(13);
const FIRST_WAIT: Duration = Duration::from_millis(100);
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// What happens on the connection.
#[derive(Debug)]
pub(crate) enum NetEvent {
    /// A new socket is waiting to be told who is calling.
    Opened,
    Message(Box<ServerMessage>),
    /// The socket closed or could not be opened. Another try follows.
    Lost(Fault),
}

/// The connection as a screen tells of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Status {
    /// The room has not yet welcomed this caller.
    #[default]
    Calling,
    Up,
    Down,
    /// The host has closed the room, or answers without it. It is still called, in case they resume it.
    RoomGone,
}

impl Status {
    /// The state once a socket has closed.
    pub(crate) fn lost(self) -> Self {
        if self == Self::Up { Self::Down } else { self }
    }

    /// What to tell the user, if anything is wrong.
    pub(crate) fn trouble(self) -> Option<String> {
        match self {
            Self::Calling | Self::Up => None,
            Self::Down => Some(t!("connection-lost")),
            Self::RoomGone => Some(t!("room-closed")),
        }
    }
}

/// Decides when a caller who has never been in should be told, and not kept waiting.
#[derive(Default)]
pub(crate) struct FailedCalls {
    dropped: u8,
}

impl FailedCalls {
    /// A socket that opened and then died may have lost only the welcome, so it gets more tries.
    pub(crate) fn is_hopeless(&mut self, fault: &Fault) -> bool {
        self.dropped = self.dropped.saturating_add(1);
        *fault != Fault::Dropped || self.dropped >= 3
    }
}

type Outbox = mpsc::UnboundedSender<String>;

/// Each socket has its own outbox, so nothing meant for an old one can get ahead of the hello.
type Report = (NetEvent, Option<Outbox>);

/// A connection that redials until it is dropped.
pub(crate) struct Connection {
    reports: mpsc::Receiver<Report>,
    outbox: Option<Outbox>,
    pub pictures: Option<Pictures>,
    /// Dropping the set ends the task that dials.
    _task: JoinSet<()>,
}

impl Connection {
    pub(crate) fn open(dialer: Dialer) -> Self {
        let (report, reports) = mpsc::channel(16);
        let pictures = dialer.pictures.clone();
        Self {
            reports,
            outbox: None,
            pictures,
            _task: JoinSet::from_iter([keep_up(dialer, report)]),
        }
    }

    /// The next event. It is safe to cancel.
    pub(crate) async fn next(&mut self) -> NetEvent {
        let Some((event, outbox)) = self.reports.recv().await else {
            return std::future::pending().await;
        };
        self.outbox = outbox.or(self.outbox.take());
        event
    }

    /// Sends a message on the current socket. With none, it is lost like any other on a bad connection.
    pub(crate) fn send(&self, message: &impl Serialize) {
        if let (Some(outbox), Ok(text)) = (&self.outbox, serde_json::to_string(message)) {
            _ = outbox.send(text);
        }
    }

    /// Gives up on the current socket.
    pub(crate) fn redial(&mut self) {
        self.outbox = None;
    }
}

async fn keep_up(dialer: Dialer, report: mpsc::Sender<Report>) {
    let mut wait = FIRST_WAIT;
    loop {
        let fault = match dialer.dial().await {
            Ok(socket) => carry(socket, &report, &mut wait).await,
            Err(fault) => fault,
        };
        _ = report.send((NetEvent::Lost(fault), None)).await;
        // Jitter keeps a whole class from calling back in the same instant.
        sleep(wait.mul_f64(rand::random_range(0.5..=1.0))).await;
        wait = (wait * 2).min(LONGEST_WAIT);
    }
}

/// Carries messages both ways until the socket dies. A welcome resets the `wait` before a redial.
async fn carry(mut socket: Socket, report: &mpsc::Sender<Report>, wait: &mut Duration) -> Fault {
    let (outbox, mut outgoing) = mpsc::unbounded_channel();
    _ = report.send((NetEvent::Opened, Some(outbox))).await;
    let mut welcomed = false;
    let mut deadline = Instant::now() + SILENCE;
    loop {
        tokio::select! {
            biased;
            text = outgoing.recv() => {
                let Some(text) = text else { break };
                let Ok(Ok(())) = timeout(SILENCE, socket.send(Message::text(text))).await else { break };
            }
            frame = socket.next() => {
                let Some(Ok(frame)) = frame else { break };
                if let Message::Text(text) = frame
                    && let Ok(message) = serde_json::from_str(&text)
                {
                    match message {
                        ServerMessage::Welcome(_) => (welcomed, *wait) = (true, FIRST_WAIT),
                        ServerMessage::Waiting => deadline = Instant::now() + SILENCE,
                        _ => {}
                    }
                    _ = report.send((NetEvent::Message(Box::new(message)), None)).await;
                }
                // Pings alone must not keep a caller waiting for a welcome that never comes.
                if welcomed {
                    deadline = Instant::now() + SILENCE;
                }
            }
            () = sleep_until(deadline) => return Fault::Silent,
        }
    }
    Fault::Dropped
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::FakeRoom;

    #[tokio::test(start_paused = true)]
    async fn a_silent_line_is_redialled_and_a_pinged_one_is_kept() {
        let (dialer, mut room) = FakeRoom::new();
        let mut connection = Connection::open(dialer);
        let mut socket = room.accept().await;
        socket.send(Message::text(r#"{"type":"welcome"}"#)).await.unwrap();
        assert!(matches!(connection.next().await, NetEvent::Opened));
        assert!(matches!(connection.next().await, NetEvent::Message(_)));
        for _ in 0..5 {
            assert!(timeout(Duration::from_secs(10), connection.next()).await.is_err());
            socket.send(Message::Ping(Vec::new().into())).await.unwrap();
            assert!(socket.next().await.unwrap().unwrap().is_pong());
        }
        let quiet_since = Instant::now();
        assert!(matches!(connection.next().await, NetEvent::Lost(Fault::Silent)));
        assert_eq!(quiet_since.elapsed(), SILENCE);
        assert!(matches!(connection.next().await, NetEvent::Opened));
    }

    #[tokio::test(start_paused = true)]
    async fn a_line_is_kept_for_as_long_as_its_caller_is_told_to_wait() {
        let (dialer, mut room) = FakeRoom::new();
        let mut connection = Connection::open(dialer);
        let mut socket = room.accept().await;
        connection.next().await;
        for _ in 0..10 {
            socket.send(Message::text(r#"{"type":"waiting"}"#)).await.unwrap();
            assert!(matches!(connection.next().await, NetEvent::Message(_)));
            assert!(timeout(Duration::from_secs(6), connection.next()).await.is_err());
        }
    }

    #[tokio::test(start_paused = true)]
    async fn redialling_slows_to_two_seconds_and_never_stops() {
        let (dialer, mut room) = FakeRoom::new();
        let mut connection = Connection::open(dialer);
        for attempt in 0..200 {
            let since = Instant::now();
            assert!(matches!(connection.next().await, NetEvent::Opened));
            assert!(since.elapsed() <= LONGEST_WAIT + Duration::from_millis(1));
            assert!(attempt < 6 || since.elapsed() >= LONGEST_WAIT / 2);
            drop(room.accept().await);
            assert!(matches!(connection.next().await, NetEvent::Lost(_)));
        }
    }

    #[tokio::test]
    async fn a_malformed_message_is_passed_over() {
        let (dialer, mut room) = FakeRoom::new();
        let mut connection = Connection::open(dialer);
        let mut socket = room.accept().await;
        for text in ["{", r#"{"type":"lobby","players":"many"}"#, r#"{"type":"welcome"}"#] {
            socket.send(Message::text(text)).await.unwrap();
        }
        connection.next().await;
        let NetEvent::Message(message) = connection.next().await else { panic!("it hung up") };
        assert!(matches!(*message, ServerMessage::Welcome(_)));
    }
}
