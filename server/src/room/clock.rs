//! A room's clock, which leaves out any time that the server itself was frozen in a round.
//!
//! A laptop's lid, or a stopped virtual machine, must not time out a class whose answers it could not hear.

use std::time::Duration;

use quizcast_protocol::Millis;
use tokio::time::Instant;

/// While a round runs, the clock is read at least this often.
const GLANCE: Duration = Duration::from_secs(1);
/// So a gap this long between two readings was no fault of the players.
const FROZEN: Duration = Duration::from_secs(5);

pub(super) struct Clock {
    /// When it read 0.
    epoch: Instant,
    last_read: Instant,
    /// Whether a round is counting down.
    pub(super) in_round: bool,
}

impl Clock {
    pub(super) fn new() -> Self {
        let now = Instant::now();
        Self { epoch: now, last_read: now, in_round: false }
    }

    /// The reading at that instant, and whether the server has just thawed.
    pub(super) fn read(&mut self, at: Instant) -> (Millis, bool) {
        let gap = at - self.last_read;
        let thawed = self.in_round && gap > FROZEN;
        if thawed {
            self.epoch += gap;
        }
        self.last_read += gap;
        ((at - self.epoch).into(), thawed)
    }

    /// When to wake for a `deadline`.
    pub(super) fn alarm(&self, deadline: Millis) -> Instant {
        let due = self.epoch + deadline.into();
        if self.in_round { due.min(self.last_read + GLANCE) } else { due }
    }
}
