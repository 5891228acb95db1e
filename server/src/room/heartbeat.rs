//! When to ping a connection, and when its silence means that it is away or dead.

use std::time::Duration;

use quizcast_protocol::Seat;
use tokio::time::Instant;

use crate::frame::FrameKind;
use crate::limits::LONGEST_SILENCE;

/// How often a room looks at each of its connections.
pub(super) const SWEEP: Duration = Duration::from_millis(500);
const QUIET_BEFORE_PING: Duration = Duration::from_secs(10);
/// A player who owes an answer is pinged sooner, so that no round waits long for a dead connection.
const QUIET_BEFORE_PING_IN_A_ROUND: Duration = LONGEST_SILENCE.saturating_sub(SWEEP);
const UNANSWERED_BEFORE_AWAY: Duration = Duration::from_secs(5);
const AWAY_BEFORE_DEAD: Duration = Duration::from_secs(60);

/// Where and when the next step of a sweep begins.
#[derive(Clone, Copy)]
pub(super) struct Sweep {
    pub(super) from: Seat,
    pub(super) at: Instant,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Liveness {
    Heard,
    Pinged,
    Away,
    Dead,
}

pub(super) struct Heartbeat {
    liveness: Liveness,
    /// When the silence is next too long.
    deadline: Instant,
    owes_an_answer: bool,
}

impl Heartbeat {
    pub(super) fn new(now: Instant) -> Self {
        Self { liveness: Liveness::Heard, deadline: now + QUIET_BEFORE_PING, owes_an_answer: false }
    }

    /// Notes a sign of life, and says whether it ends an absence.
    pub(super) fn heard(&mut self, now: Instant) -> bool {
        self.deadline = now
            + if self.owes_an_answer { QUIET_BEFORE_PING_IN_A_ROUND } else { QUIET_BEFORE_PING };
        std::mem::replace(&mut self.liveness, Liveness::Heard) == Liveness::Away
    }

    /// Notes a frame that is on its way to a player.
    pub(super) fn sent(&mut self, kind: FrameKind, now: Instant) {
        let owed = self.owes_an_answer;
        self.owes_an_answer = kind == FrameKind::Question || owed && kind != FrameKind::Settled;
        match (self.liveness, owed, self.owes_an_answer) {
            (Liveness::Heard, false, true) => self.deadline = now + QUIET_BEFORE_PING_IN_A_ROUND,
            (Liveness::Heard, true, false) => {
                self.deadline += QUIET_BEFORE_PING - QUIET_BEFORE_PING_IN_A_ROUND;
            }
            _ => {}
        }
    }

    /// The next state down, if the deadline has passed in silence.
    pub(super) fn worsen(&mut self, now: Instant) -> Option<Liveness> {
        if now < self.deadline {
            return None;
        }
        (self.liveness, self.deadline) = match self.liveness {
            Liveness::Heard => (Liveness::Pinged, now + UNANSWERED_BEFORE_AWAY),
            Liveness::Pinged => (Liveness::Away, now + AWAY_BEFORE_DEAD),
            Liveness::Away | Liveness::Dead => (Liveness::Dead, now),
        };
        Some(self.liveness)
    }
}
