//! The frames that wait for one commit, and the tasks that then send them.

use tokio_util::task::TaskTracker;

use crate::connection::{Connection, Outbox};
use crate::frame::{Frame, FrameKind};

/// Few enough connections that one task keeps no other waiting, and stays within tokio's budget of
/// 128 writes a turn. A large room's tasks spread over every core.
const CONNECTIONS_A_TASK: usize = 48;

/// Frames that are held in their outboxes. If it is dropped unsent, so are they, and their connections close.
#[derive(smart_default::SmartDefault)]
pub(super) struct Batch {
    /// Until a room's first goes out, the last that has gone out counts as 0.
    #[default(1)]
    pub(super) number: u64,
    connections: Vec<Connection>,
}

impl Batch {
    pub(super) fn next(&self) -> Self {
        Self { number: self.number + 1, connections: Vec::new() }
    }

    /// Adds a frame, and says whether its connection goes on: not after its last, nor with a full outbox.
    pub(super) fn add(&mut self, to: &Outbox, frame: Frame) -> bool {
        let goes_on = frame.kind() != FrameKind::Last;
        let Some(connection) = to.hold(self.number, frame) else { return false };
        self.connections.push(connection);
        goes_on
    }

    /// The tasks may overtake each other, and frames cannot: each connection sends its own in order.
    pub(super) fn send(mut self, writers: &TaskTracker) {
        let (number, mut connections) =
            (self.number, std::mem::take(&mut self.connections).into_iter());
        while connections.len() > 0 {
            let connections: Vec<_> = connections.by_ref().take(CONNECTIONS_A_TASK).collect();
            writers.spawn(async move {
                connections.into_iter().for_each(|connection| connection.release(number))
            });
        }
    }
}

impl Drop for Batch {
    fn drop(&mut self) {
        self.connections.iter().for_each(|connection| connection.cancel(self.number));
    }
}
