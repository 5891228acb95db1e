//! The order of the scoreboard, sorted once a round so that any one rank is quick to find.

use std::cmp::Reverse;

use quizcast_protocol::{Millis, Seat};

use crate::seating::{Player, Seating};
use crate::sheet::Sheet;
use crate::teams::Teams;

/// The highest score first; then less time on right answers; then the earlier joiner.
type Place = (Reverse<u64>, Millis, Seat);

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Ranking {
    places: Vec<Place>,
    /// The scores a round earlier, highest first.
    previous: Vec<Reverse<u64>>,
    pub(crate) teams: Teams,
    pub(crate) still_in: u32,
    pub(crate) went_out: u32,
}

impl Ranking {
    pub(crate) fn of(seating: &Seating) -> Self {
        let mut ranking = Self::default();
        for (seat, player) in seating.iter().filter(|(_, player)| player.is_in_game()) {
            let sheet = &player.sheet;
            ranking.places.push((Reverse(sheet.score), sheet.time_right, seat));
            ranking.previous.extend(sheet.previous_score().map(Reverse));
            ranking.teams.add(player.profile.team.as_ref(), sheet.score);
            ranking.still_in += u32::from(!sheet.out);
            ranking.went_out += u32::from(sheet.just_out);
        }
        ranking.places.sort_unstable();
        ranking.previous.sort_unstable();
        ranking
    }

    /// Places a player who has yet to play.
    pub(crate) fn add(&mut self, seat: Seat, player: &Player) {
        self.teams.add(player.profile.team.as_ref(), 0);
        let place = (Reverse(0), Millis(0), seat);
        self.places.insert(self.places.partition_point(|other| *other < place), place);
        self.still_in += 1;
    }

    pub(crate) fn len(&self) -> u32 {
        self.places.len() as u32
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> {
        self.places.iter().map(|&(_, _, seat)| seat)
    }

    /// One more than the number of higher scores, so that equal scores share a rank.
    pub(crate) fn rank(&self, sheet: &Sheet) -> u32 {
        1 + self.places.partition_point(|(other, ..)| other.0 > sheet.score) as u32
    }

    pub(crate) fn previous_rank(&self, sheet: &Sheet) -> Option<u32> {
        let score = sheet.previous_score()?;
        Some(1 + self.previous.partition_point(|other| other.0 > score) as u32)
    }
}
