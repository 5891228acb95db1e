//! Gathers many changes into one message, so that joins and answers are not each broadcast.

use quizcast_protocol::Millis;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pacer {
    due: Option<Millis>,
}

impl Pacer {
    /// Notes a change that should go out by `deadline`.
    pub(crate) fn by(&mut self, deadline: Millis) {
        self.due = Some(self.due.map_or(deadline, |due| due.min(deadline)));
    }

    pub(crate) fn deadline(self) -> Option<Millis> {
        self.due
    }

    /// Whether the message should go out now.
    pub(crate) fn take(&mut self, now: Millis) -> bool {
        self.due.take_if(|due| *due <= now).is_some()
    }
}
