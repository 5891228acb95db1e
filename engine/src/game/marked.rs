//! Attempts as a game that has been played, so that they are scored, shown and reported by a live game's rules.

use std::cmp::Reverse;

use quizcast_protocol::{Outcome, Response, Seat};
use quizcast_questions::Kind;

use super::{Game, Phase};
use crate::Tally;
use crate::own_pace::{Attempt, Attempts, Work};
use crate::ranking::Ranking;
use crate::round::{Answer, Turn};
use crate::seating::{Arrival, Player, Seating};
use crate::sheet::{Entry, Sheet};

impl Game {
    /// The sum of an attempt's outcomes, where a blank earns nothing.
    pub(crate) fn tally(&self, attempt: &Attempt) -> Tally {
        let mut tally = Tally::default();
        for (&place, item) in &attempt.items {
            let mark = item.given.as_ref().map(|given| given.mark);
            let outcome = self.rounds[place].outcome(mark).unwrap_or(Outcome::Timeout);
            tally.add(outcome, mark.unwrap_or_default());
        }
        tally
    }

    /// A student's best attempt that has been handed in, or where they saw the key as they went, their first.
    pub(crate) fn counted<'a>(&self, work: &'a Work, seat: Seat) -> Option<&'a Attempt> {
        let mut all = work.students.get(&seat)?.attempts.iter().filter(|it| it.is_handed_in);
        match work.answers_stand() {
            true => all.next(),
            false => all.min_by_key(|attempt| Reverse(self.tally(attempt).parts())),
        }
    }

    /// The whole class's game. Anonymous responses wait for its end, since the grid shows who has just given one.
    pub(crate) fn marked(&self, work: &Work, which: Attempts) -> Self {
        let attempt = |&seat: &Seat| {
            let working = work.working(seat).filter(|_| which == Attempts::UnderWayToo);
            Some((seat, self.counted(work, seat).or(working)?))
        };
        let attempts = Vec::from_iter(work.students.keys().filter_map(attempt));
        self.made_of(&attempts, self.phase == Phase::Finished, None)
    }

    /// A game of these attempts and no others. With `through`, each sheet ends at that question.
    pub(crate) fn made_of(
        &self,
        attempts: &[(Seat, &Attempt)],
        has_pools: bool,
        through: Option<usize>,
    ) -> Self {
        let mut game = Self {
            quiz: self.quiz.clone(),
            phase: Phase::Finished,
            seating: Seating::default(),
            ranking: Ranking::default(),
            rounds: self.rounds.clone(),
            pools: if has_pools { self.pools.clone() } else { Default::default() },
            work: None,
            ..*self
        };
        let seated = |&(seat, attempt)| Some((seat, self.seating.get(seat)?, attempt));
        let attempts: Vec<(Seat, &Player, &Attempt)> = attempts.iter().filter_map(seated).collect();
        for &(seat, player, attempt) in &attempts {
            for (&place, item) in &attempt.items {
                let (round, is_single) = (&mut game.rounds[place], self.is_single(place));
                round.limits.grant(seat, player.profile.extra_time);
                let response = item.given.as_ref().and_then(|given| given.response.clone());
                round.responses.extend(response.filter(|_| !is_single).map(|it| (seat, it)));
            }
        }
        (0..game.rounds.len()).for_each(|place| game.summarise(place));
        for (seat, player, attempt) in attempts {
            let sheet = game.sheet(seat, attempt, through);
            game.seating.add(seat, Player { sheet, arrival: Arrival::InTime, ..player.clone() });
        }
        game.ranking = Ranking::of(&game.seating);
        game
    }

    fn sheet(&mut self, seat: Seat, attempt: &Attempt, through: Option<usize>) -> Sheet {
        let not_set = (0..self.rounds.len()).filter(|place| !attempt.items.contains_key(place));
        let mut order = [not_set.collect(), attempt.marking_order()].concat();
        if let Some(last) = order.iter().position(|&place| Some(place) == through) {
            order.truncate(last + 1);
        }
        let mut sheet = Sheet::default();
        for &place in &order {
            let did = match attempt.items.get(&place).map(|item| (&item.given, item.closed)) {
                None => Turn::NotSet,
                Some((Some(given), _)) => {
                    let choices = given.response.as_ref().map_or(&[][..], Response::choices);
                    let choice = choices.first().copied().filter(|_| self.is_single(place));
                    Turn::Answered(Answer { choice, after: given.after })
                }
                Some((None, None)) if !attempt.is_handed_in => Turn::Missed,
                Some((None, _)) => Turn::TimedOut,
            };
            sheet.mark(seat, Entry::new(did, None), &mut self.rounds[place], self.settings);
        }
        if through.is_none() {
            let mut placed = Vec::from_iter(order.into_iter().zip(sheet.entries));
            placed.sort_by_key(|(place, _)| *place);
            sheet.entries = placed.into_iter().map(|(_, entry)| entry).collect();
        }
        sheet
    }

    pub(crate) fn is_single(&self, place: usize) -> bool {
        self.quiz.questions()[place].kind() == Kind::Single
    }
}
