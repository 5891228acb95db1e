//! A room's clock, which leaves out any time that the server slept or was frozen while a game ran.
//!
//! A laptop's lid, or a stopped virtual machine, must not time out a class whose answers it could not hear.

use std::time::{Duration, SystemTime};

use quizcast_protocol::Millis;
use tokio::time::Instant;

/// While a game runs, the clock is read at least this often.
const READ_EVERY: Duration = Duration::from_secs(1);
/// So a gap this long between two readings was no fault of the players.
const FROZEN: Duration = Duration::from_secs(5);

pub(super) struct Clock {
    /// When it read 0.
    epoch: Instant,
    last_read: Instant,
    /// On Linux and macOS the monotonic clock stops during sleep, so only the time of day shows that gap.
    last_time_of_day: SystemTime,
    /// Whether time matters: a round is taking answers, or the next will open by itself.
    pub(super) running: bool,
}

impl Clock {
    pub(super) fn new(now: Instant, time_of_day: SystemTime) -> Self {
        Self { epoch: now, last_read: now, last_time_of_day: time_of_day, running: false }
    }

    /// The reading at that instant, and whether the server has just woken.
    pub(super) fn read(&mut self, at: Instant, time_of_day: SystemTime) -> (Millis, bool) {
        let gap = at - self.last_read;
        let gap_of_day = time_of_day.duration_since(self.last_time_of_day).unwrap_or_default();
        let woken = self.running && gap.max(gap_of_day) > FROZEN;
        if woken {
            self.epoch += gap;
        }
        (self.last_read, self.last_time_of_day) = (self.last_read + gap, time_of_day);
        ((at - self.epoch).into(), woken)
    }

    pub(super) fn last_reading(&self) -> Millis {
        (self.last_read - self.epoch).into()
    }

    /// When to wake, given the engine's `deadline`.
    pub(super) fn alarm(&self, deadline: Option<Millis>) -> Option<Instant> {
        let due = deadline.map(|deadline| self.epoch + deadline.into());
        due.into_iter().chain(self.running.then(|| self.last_read + READ_EVERY)).min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sleep_that_stops_the_monotonic_clock_is_noticed_and_a_clock_set_back_is_not() {
        let (start, noon, second) = (Instant::now(), SystemTime::now(), Duration::from_secs(1));
        let mut clock = Clock { running: true, ..Clock::new(start, noon) };
        assert_eq!(clock.read(start + second, noon + second), (Millis(1000), false));
        assert_eq!(clock.read(start + 2 * second, noon + 600 * second), (Millis(1000), true));
        assert_eq!(clock.read(start + 3 * second, noon), (Millis(2000), false));
    }
}
