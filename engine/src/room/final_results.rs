//! Sending a hall's final results a part at a time, so that they are never all in memory.

use quizcast_protocol::{Seat, ServerMessage};

use super::Room;
use crate::Audience;

#[doc(hidden)]
impl Room {
    /// Has the room queue the final results of only so many players at once. The driver then calls
    /// [`Room::send_more_results`] whenever it has written those.
    pub fn send_results_in_parts(&mut self, players: usize) {
        self.results_at_once = players.max(1);
    }

    pub fn has_more_results(&self) -> bool {
        self.results_from.is_some()
    }

    pub fn send_more_results(&mut self) {
        let Some(from) = self.results_from else { return };
        let mut players = self.game.seating.iter_in_room_from(from);
        let part = players.by_ref().take(self.results_at_once);
        let part = part.map(|(seat, player)| (seat, Some(self.game.you(seat, player)))).collect();
        self.results_from = players.next().map(|(seat, _)| seat);
        drop(players);
        self.send(Audience::Players(part), ServerMessage::Finished(self.game.finished()));
    }

    /// Each player's name, as shared screens show it, and score, best first.
    pub fn scores(&self) -> Vec<(String, u64)> {
        self.game.ranked().map(|(seat, it)| (it.shown_name(seat), it.sheet.score)).collect()
    }

    pub(super) fn announce_results(&mut self) {
        self.send(Audience::Screens, self.phase_message(None));
        self.results_from = Some(Seat(0));
        self.send_more_results();
    }
}
