//! One player's score sheet: their marks, their score, and the three-strikes rule.

use quizcast_protocol::{Choice, Millis, Outcome, Seat, Settings};

use crate::round::{ClosedRound, Turn, Vote};
use crate::scoring::earnings;
use crate::{Mark, Tally};

/// One round on a sheet: the facts, and what they came to when last counted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) turn: Turn,
    pub(crate) first_choice: Option<Choice>,
    pub(crate) revived_after: bool,
    pub(crate) outcome: Outcome,
    pub(crate) mark: Mark,
    pub(crate) earned: u32,
    /// Whether the player came through the round still in. No correction takes that back.
    survived: bool,
}

impl Entry {
    pub(crate) fn new(turn: Turn, first_choice: Option<Choice>) -> Self {
        let (outcome, mark) = (Outcome::Missed, Mark::ZERO);
        Self { turn, first_choice, revived_after: false, outcome, mark, earned: 0, survived: false }
    }

    /// Its mark, if the round counts toward percent attended.
    pub(crate) fn attended_mark(&self) -> Option<Mark> {
        self.outcome.is_attended().then_some(self.mark)
    }

    fn count_in(&self, vote: &mut Vote) {
        if let Some(choice) = self.turn.choice() {
            vote.counts[choice.index()] += 1;
        }
        if let Some(choice) = self.first_choice {
            vote.first_counts[choice.index()] += 1;
        }
        vote.correct += u32::from(self.outcome == Outcome::Correct);
        vote.attended += u32::from(self.outcome.is_attended());
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sheet {
    /// How many rounds had closed when the player joined.
    first: usize,
    /// One for each round since.
    pub(crate) entries: Vec<Entry>,
    pub(crate) tally: Tally,
    pub(crate) score: u64,
    /// The time spent on the right answers that scored, which orders equal scores.
    pub(crate) time_right: Millis,
    pub(crate) strikes: u32,
    pub(crate) out: bool,
    /// Whether the last round put them out.
    pub(crate) just_out: bool,
    /// How many strikes the last round cleared.
    pub(crate) strikes_cleared: u32,
}

impl Sheet {
    /// The sheet of a player who joins after these rounds.
    pub(crate) fn after(rounds: &[ClosedRound]) -> Self {
        let mut tally = Tally::default();
        rounds.iter().for_each(|round| tally.add(round.for_a_latecomer(), Mark::ZERO));
        Self { first: rounds.len(), tally, ..Self::default() }
    }

    /// Each entry, with the place of its round in the game.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (usize, &Entry)> {
        (self.first..).zip(&self.entries)
    }

    /// The score a round earlier, if the player had played by then.
    pub(crate) fn previous_score(&self) -> Option<u64> {
        let [_, .., last] = self.entries[..] else { return None };
        Some(self.score - u64::from(last.earned))
    }

    /// Adds a round to the sheet, and the player's part in it to its vote.
    pub(crate) fn mark(
        &mut self,
        seat: Seat,
        mut entry: Entry,
        round: &mut ClosedRound,
        settings: Settings,
    ) {
        ((entry.outcome, entry.mark), entry.earned) = (round.judge(seat, entry.turn), 0);
        self.tally.add(entry.outcome, entry.mark);
        (self.just_out, self.strikes_cleared) = (false, 0);
        // An out player's answers count toward their grade, and nothing else.
        if let Some(mark) = entry.attended_mark().filter(|_| !self.out) {
            let after = entry.turn.answer().map_or(Millis(0), |answer| answer.after);
            entry.earned =
                mark.of(earnings(settings.scoring, round.points, after, round.limits.of(seat)));
            self.score += u64::from(entry.earned);
            let is_spared = entry.survived && self.strikes + 1 == settings.strikes;
            if mark == Mark::FULL {
                self.time_right += round.limits.pace(seat, after);
                self.strikes_cleared = std::mem::take(&mut self.strikes);
            } else if mark.costs_a_strike() && !is_spared {
                self.strikes += 1;
                self.out = self.strikes == settings.strikes;
                self.just_out = self.out;
            }
        }
        entry.survived = !self.out;
        entry.count_in(&mut round.vote);
        self.entries.push(entry);
        if entry.revived_after {
            self.revive();
        }
    }

    /// Marks every round again, as the rounds now stand.
    pub(crate) fn recount(&mut self, seat: Seat, rounds: &mut [ClosedRound], settings: Settings) {
        let (before, since) = rounds.split_at_mut(self.first);
        for (entry, round) in
            std::mem::replace(self, Self::after(before)).entries.into_iter().zip(since)
        {
            self.mark(seat, entry, round, settings);
        }
    }

    pub(crate) fn revive(&mut self) {
        (self.out, self.just_out, self.strikes) = (false, false, 0);
        if let Some(last) = self.entries.last_mut() {
            last.revived_after = true;
        }
    }
}
