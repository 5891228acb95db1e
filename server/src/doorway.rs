//! The connections that are not in a room yet.
//!
//! When there are too many, the oldest is turned away, not the newest: a real student gets in
//! within moments, so the oldest is the one that is only holding the door. No address is counted,
//! because a whole school may share one.

use std::collections::BTreeMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

#[derive(Debug, Default)]
struct Queue {
    waiting: BTreeMap<u64, CancellationToken>,
    issued: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Doorway {
    queue: Arc<Mutex<Queue>>,
    capacity: usize,
}

impl Doorway {
    pub(crate) fn new(capacity: usize) -> Self {
        Self { queue: Arc::default(), capacity }
    }

    pub(crate) fn enter(&self) -> Ticket {
        let turned_away = CancellationToken::new();
        let mut queue = self.queue.lock();
        queue.issued += 1;
        let number = queue.issued;
        queue.waiting.insert(number, turned_away.clone());
        let crowded = queue.waiting.len() > self.capacity;
        drop(queue);
        if crowded {
            self.turn_away(1);
        }
        Ticket { doorway: self.clone(), number, turned_away }
    }

    /// Turns away up to `count` of the oldest.
    pub(crate) fn turn_away(&self, count: usize) {
        let mut queue = self.queue.lock();
        std::iter::from_fn(|| queue.waiting.pop_first())
            .take(count)
            .for_each(|(_, ticket)| ticket.cancel());
    }
}

/// A place in the doorway, given up when dropped.
#[derive(Debug)]
pub(crate) struct Ticket {
    doorway: Doorway,
    number: u64,
    turned_away: CancellationToken,
}

impl Ticket {
    pub(crate) async fn turned_away(&self) {
        self.turned_away.cancelled().await;
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        self.doorway.queue.lock().waiting.remove(&self.number);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowded_doorway_turns_away_the_oldest_that_is_still_in_it() {
        let doorway = Doorway::new(2);
        let (seated, idle) = (doorway.enter(), doorway.enter());
        drop(seated);
        let second = doorway.enter();
        assert!(!idle.turned_away.is_cancelled());
        let third = doorway.enter();
        assert_eq!(
            [idle, second, third].map(|ticket| ticket.turned_away.is_cancelled()),
            [true, false, false]
        );
    }
}
