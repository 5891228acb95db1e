//! The frames that wait for one commit, and the couriers that then send them.

use crate::frame::{Cue, Frame};
use crate::line::{Line, Outbox};

/// Few enough lines that a courier keeps no other task waiting, and stays within tokio's budget of
/// 128 writes a turn. A hall's couriers spread over every core.
const LINES_A_COURIER: usize = 48;

/// Frames that are held in their outboxes. If it is dropped unsent, so are they, and their lines close.
#[derive(Default)]
pub(super) struct Post {
    pub(super) number: u64,
    lines: Vec<Line>,
}

impl Post {
    pub(super) fn numbered(number: u64) -> Self {
        Self { number, lines: Vec::new() }
    }

    /// Adds a frame, and says whether its connection goes on: not after its last, nor with a full outbox.
    pub(super) fn add(&mut self, to: &Outbox, frame: Frame) -> bool {
        let goes_on = frame.cue() != Cue::Last;
        let Some(line) = to.hold(self.number, frame) else { return false };
        self.lines.push(line);
        goes_on
    }

    /// Couriers may overtake each other, and frames cannot: each line sends its own in order.
    pub(super) fn send(mut self) {
        let (number, mut lines) = (self.number, std::mem::take(&mut self.lines).into_iter());
        while lines.len() > 0 {
            let lines: Vec<_> = lines.by_ref().take(LINES_A_COURIER).collect();
            tokio::spawn(async move { lines.into_iter().for_each(|line| line.release(number)) });
        }
    }
}

impl Drop for Post {
    fn drop(&mut self) {
        self.lines.iter().for_each(|line| line.cancel(self.number));
    }
}
