//! Looking over a room's connections for those that have gone silent.

use quizcast_engine::Viewer;
use quizcast_protocol::Seat;
use tokio::time::Instant;

use super::{MemberId, Members, find};
use crate::room::heartbeat::{Liveness, SWEEP, Sweep};

/// A hall is swept in steps of so many, or its pings would hold up the answers that come meanwhile.
const PLAYERS_A_STEP: usize = 250;

impl Members {
    pub(in crate::room) fn next_sweep(&self) -> Option<Instant> {
        self.sweep.map(|sweep| sweep.at)
    }

    pub(super) fn start_sweeping(&mut self, now: Instant) {
        self.sweep.get_or_insert(Sweep { from: Seat(0), at: now + SWEEP });
    }

    /// Notes a sign of life, and says whether it ends an absence. None if that member has gone.
    pub(in crate::room) fn heard(&mut self, member: MemberId, at: Instant) -> Option<bool> {
        Some(find(&mut self.players, &mut self.screens, member)?.heartbeat.heard(at))
    }

    /// Takes the next step, if it is due. Players who are found away count as having left their seats.
    pub(in crate::room) fn sweep(&mut self, now: Instant) {
        let Some(Sweep { from, at }) = self.sweep.filter(|sweep| sweep.at <= now) else { return };
        let steps = self.players.len().div_ceil(PLAYERS_A_STEP).max(1) as u32;
        let mut players = self.players.range_mut(from..);
        let step = players.by_ref().take(PLAYERS_A_STEP).map(|(_, player)| player);
        let mut dead = Vec::new();
        for to in step.chain(self.screens.iter_mut().filter(|_| from == Seat(0))) {
            match (to.heartbeat.worsen(now), to.id.viewer) {
                (Some(Liveness::Pinged), _) => to.outbox.ping(),
                (Some(Liveness::Away), Viewer::Player(seat)) => self.vacated.push(seat),
                (Some(Liveness::Dead), _) => dead.push(to.id),
                _ => {}
            }
        }
        let from = players.next().map_or(Seat(0), |(&seat, _)| seat);
        dead.into_iter().for_each(|member| self.remove(member));
        // A step that is late is made up for, unless a whole sweep has been missed.
        let at = if now - at < SWEEP { at } else { now } + SWEEP / steps;
        let is_empty = self.players.is_empty() && self.screens.is_empty();
        self.sweep = (!is_empty).then_some(Sweep { from, at });
    }
}
