//! One player's score sheet: their marks, their score, and the three-strikes rule.

use quizcast_protocol::{Millis, Outcome, Settings};

use crate::round::{ClosedRound, Response};

/// One round on a sheet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mark {
    pub(crate) response: Response,
    pub(crate) outcome: Outcome,
    pub(crate) earned: u32,
}

/// How many of a player's rounds ended each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// With the right answer.
    pub correct: u32,
    /// With another.
    pub wrong: u32,
    /// In silence, though they were there.
    pub timeout: u32,
    /// In any other silence.
    pub missed: u32,
    /// Before they joined.
    pub absent: u32,
}

impl Tally {
    /// How many they answered or timed out in.
    pub fn attended(self) -> u32 {
        self.correct + self.wrong + self.timeout
    }

    /// Right answers over all the rounds played, from 0 to 100.
    pub fn percent(self) -> Option<f64> {
        self.percent_of(self.attended() + self.missed + self.absent)
    }

    /// The same, leaving out the rounds that they missed or were absent from.
    pub fn percent_attended(self) -> Option<f64> {
        self.percent_of(self.attended())
    }

    fn percent_of(self, rounds: u32) -> Option<f64> {
        (rounds > 0).then(|| 100.0 * f64::from(self.correct) / f64::from(rounds))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sheet {
    /// One for each round that closed after the player joined.
    pub(crate) marks: Vec<Mark>,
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
    /// The sheet of a player who joins after that many rounds have closed.
    pub(crate) fn after(rounds: usize) -> Self {
        Self { tally: Tally { absent: rounds as u32, ..Tally::default() }, ..Self::default() }
    }

    /// Each mark, with the place of its round in the game.
    pub(crate) fn marks(&self) -> impl Iterator<Item = (usize, &Mark)> {
        (self.tally.absent as usize..).zip(&self.marks)
    }

    /// The score a round earlier, if the player had played by then.
    pub(crate) fn previous_score(&self) -> Option<u64> {
        let [_, .., last] = self.marks[..] else { return None };
        Some(self.score - u64::from(last.earned))
    }

    pub(crate) fn mark(
        &mut self,
        round: &ClosedRound,
        response: Response,
        settings: Settings,
    ) -> Mark {
        let (outcome, worth) = round.judge(response, settings.scoring);
        match outcome {
            Outcome::Correct => self.tally.correct += 1,
            Outcome::Wrong => self.tally.wrong += 1,
            Outcome::Timeout => self.tally.timeout += 1,
            _ => self.tally.missed += 1,
        }
        (self.just_out, self.strikes_cleared) = (false, 0);
        // An out player's answers count toward their grade, and nothing else.
        let mark = Mark { response, outcome, earned: if self.out { 0 } else { worth } };
        if !self.out {
            self.score(mark, settings.strikes);
        }
        self.marks.push(mark);
        mark
    }

    fn score(&mut self, mark: Mark, strike_limit: u32) {
        match (mark.outcome, mark.response) {
            (Outcome::Correct, Response::Answered(answer)) => {
                self.score += u64::from(mark.earned);
                self.time_right += answer.after;
                self.strikes_cleared = std::mem::take(&mut self.strikes);
            }
            (Outcome::Wrong | Outcome::Timeout, _) => {
                self.strikes += 1;
                self.out = self.strikes == strike_limit;
                self.just_out = self.out;
            }
            _ => {}
        }
    }

    pub(crate) fn revive(&mut self) {
        (self.out, self.just_out, self.strikes) = (false, false, 0);
    }
}
