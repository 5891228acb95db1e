//! The facts of one round, while it is open and once it has closed.

use std::collections::BTreeMap;

use quizcast_protocol::{Choice, Millis, Outcome, Scoring, Seat};
use quizcast_questions::Points;

use crate::scoring::earnings;
use crate::sheet::Mark;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Answer {
    pub(crate) choice: Choice,
    pub(crate) after: Millis,
}

/// What a player did in a round, apart from whether it was right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Response {
    Answered(Answer),
    TimedOut,
    Missed,
}

impl Response {
    pub(crate) fn answer(self) -> Option<Answer> {
        if let Self::Answered(answer) = self { Some(answer) } else { None }
    }

    pub(crate) fn choice(self) -> Option<Choice> {
        self.answer().map(|answer| answer.choice)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct OpenRound {
    /// The time limit, added time included.
    pub(crate) limit: Option<Millis>,
    pub(crate) answers: BTreeMap<Seat, Answer>,
    /// The furthest that any event has seen the round's clock go.
    pub(crate) recorded: Millis,
    /// Players who are back in once this round is over.
    pub(crate) revived: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ClosedRound {
    pub(crate) limit: Option<Millis>,
    pub(crate) points: Points,
    pub(crate) key: Vec<Choice>,
    pub(crate) vote: Vote,
}

impl ClosedRound {
    /// The outcome of a response, and what it would earn a player who is still in.
    pub(crate) fn judge(&self, response: Response, scoring: Scoring) -> (Outcome, u32) {
        match response {
            Response::Answered(answer) if self.key.contains(&answer.choice) => {
                (Outcome::Correct, earnings(scoring, self.points, answer.after, self.limit))
            }
            Response::Answered(_) => (Outcome::Wrong, 0),
            Response::TimedOut => (Outcome::Timeout, 0),
            Response::Missed => (Outcome::Missed, 0),
        }
    }
}

/// The room's marks for one round, summed so that showing them costs nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Vote {
    pub(crate) counts: [u32; 6],
    pub(crate) correct: u32,
    pub(crate) attended: u32,
}

impl Vote {
    /// Counts a mark in, with a `weight` of 1, or out again, with -1.
    pub(crate) fn count(&mut self, mark: &Mark, weight: i32) {
        let add = |total: &mut u32| *total = total.saturating_add_signed(weight);
        if let Some(choice) = mark.response.choice() {
            add(&mut self.counts[choice.index()]);
        }
        if mark.outcome == Outcome::Correct {
            add(&mut self.correct);
        }
        if mark.outcome != Outcome::Missed {
            add(&mut self.attended);
        }
    }
}
