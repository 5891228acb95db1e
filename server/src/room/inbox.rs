//! How sockets talk to a room.

use std::sync::Arc;

use quizcast_engine::Viewer;
use quizcast_protocol::{Command, Hello, PlayerMessage, Refusal};
use tokio::sync::{mpsc, oneshot};
use tokio::time::Instant;

use super::members::MemberId;
use crate::connection::Connection;
use crate::student_codes::{Proven, StudentCodes};

pub(super) struct Input {
    /// When it arrived, which is the time that counts, however long it then queues.
    pub(super) at: Instant,
    pub(super) request: Request,
}

pub(super) enum Request {
    Hello(Box<(Hello, Option<Proven>)>, Connection, oneshot::Sender<Result<MemberId, Refusal>>),
    News(MemberId, News),
}

/// What a connection that is in a room has to tell it.
pub(crate) enum News {
    Player(PlayerMessage),
    Host(Box<Command>),
    /// It has sent something else, such as a pong.
    Heard,
    Gone,
}

#[derive(Clone, Debug)]
pub(crate) struct Inbox {
    pub(super) sender: mpsc::Sender<Input>,
    /// Whether a name that is refused may be a guess at an id or a code.
    pub(crate) slows_guesses: bool,
    pub(super) codes: Option<Arc<StudentCodes>>,
}

impl Inbox {
    /// Asks to be let in. `None` means that the room has closed.
    pub(crate) async fn hello(
        &self,
        hello: Hello,
        connection: Connection,
    ) -> Option<Result<Admitted, Refusal>> {
        let proven = match &self.codes {
            // Boxed, so that no other caller's task keeps the memory for it.
            Some(codes) => match Box::pin(codes.check(&hello)).await {
                Ok(proven) => proven,
                Err(refusal) => return Some(Err(refusal)),
            },
            None => None,
        };
        let (reply, admission) = oneshot::channel();
        self.send(Request::Hello(Box::new((hello, proven)), connection, reply)).await;
        Some(admission.await.ok()?.map(|member| Admitted { member, inbox: self.clone() }))
    }

    /// Whether any socket holds a copy of this, its one original.
    pub(crate) fn has_callers(&self) -> bool {
        self.sender.strong_count() > 1
    }

    async fn send(&self, request: Request) {
        // A room that has closed has dropped its outboxes too, which is how its sockets find out.
        let _ = self.sender.send(Input { at: Instant::now(), request }).await;
    }
}

/// A socket's end of its place in a room.
pub(crate) struct Admitted {
    member: MemberId,
    inbox: Inbox,
}

impl Admitted {
    pub(crate) fn viewer(&self) -> Viewer {
        self.member.viewer
    }

    pub(crate) async fn tell(&self, news: News) {
        self.inbox.send(Request::News(self.member, news)).await;
    }
}
