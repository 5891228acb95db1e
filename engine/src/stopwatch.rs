//! The clock of one round, of the wait after it, or of work at one's own pace. Paused time counts for nothing.

use quizcast_protocol::{Millis, Moment};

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

/// What a room knows of the time, for work at one's own pace.
#[derive(Clone, Debug, Default)]
pub(crate) struct WorkClock {
    /// It starts with the first input after a replay, so it leaves out any time that the server was down.
    pub(crate) stopwatch: Stopwatch,
    pub(crate) is_stopped: bool,
    /// The time of day, and the room's clock then.
    pub(crate) told: Option<(Moment, Millis)>,
    /// The time of day up to which opening and due times have been acted on.
    pub(crate) settled: Option<Moment>,
}

impl WorkClock {
    pub(crate) fn at(reading: Millis) -> Self {
        Self { stopwatch: Stopwatch::stopped_at(reading), ..Self::default() }
    }
}
