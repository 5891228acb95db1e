//! The clock of one round, or of the wait after it. Paused time counts for nothing.

use quizcast_protocol::Millis;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stopwatch {
    banked: Millis,
    running_since: Option<Millis>,
}

impl Stopwatch {
    pub(crate) fn stopped_at(reading: Millis) -> Self {
        Self { banked: reading, running_since: None }
    }

    pub(crate) fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub(crate) fn set_running(&mut self, running: bool, now: Millis) {
        *self = Self { banked: self.read(now), running_since: running.then_some(now) };
    }

    pub(crate) fn read(self, now: Millis) -> Millis {
        self.running_since.map_or(self.banked, |since| self.banked + (now - since))
    }

    /// When it will show `reading`, if it is running.
    pub(crate) fn when(self, reading: Millis) -> Option<Millis> {
        self.running_since.map(|since| since + (reading - self.banked))
    }
}
