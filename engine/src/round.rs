//! The facts of one round, while it is open and once it has closed.

use std::collections::BTreeMap;

use quizcast_protocol::{Choice, ExtraTime, Millis, Outcome, Response, Seat};
use quizcast_questions::{Points, Question};

use crate::Mark;
use crate::marking::Rulings;
use crate::summary::Summary;

#[derive(Clone, Copy, Debug, PartialEq)]
// Packed, since a hall keeps one for each player in each round.
#[repr(Rust, packed(4))]
pub(crate) struct Answer {
    /// Only of a `single` question. Any other response is kept with its round, so that sheets stay small.
    pub(crate) choice: Option<Choice>,
    pub(crate) after: Millis,
}

pub(crate) type Answers = BTreeMap<Seat, Answer>;
pub(crate) type NamedResponses = BTreeMap<Seat, Response>;

/// What a player did in a round, apart from whether it was right.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Turn {
    Answered(Answer),
    TimedOut,
    Missed,
    /// It was not among their own questions.
    NotSet,
}

impl Turn {
    pub(crate) fn answer(self) -> Option<Answer> {
        if let Self::Answered(answer) = self { Some(answer) } else { None }
    }

    pub(crate) fn choice(self) -> Option<Choice> {
        self.answer()?.choice
    }
}

/// How long a round gives each player.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Limits {
    /// The room's time limit, added time included.
    pub(crate) room: Option<Millis>,
    /// Only those who have some.
    pub(crate) extra: BTreeMap<Seat, ExtraTime>,
}

impl Limits {
    pub(crate) fn grant(&mut self, seat: Seat, extra: ExtraTime) {
        self.extra.extend((!extra.is_none()).then_some((seat, extra)));
    }

    pub(crate) fn of(&self, seat: Seat) -> Option<Millis> {
        self.extra.get(&seat).map_or(self.room, |extra| extra.stretch(self.room))
    }

    /// How long a player took, as if they had had the room's time.
    pub(crate) fn pace(&self, seat: Seat, after: Millis) -> Millis {
        match (self.room, self.of(seat)) {
            (Some(room), Some(own)) if own > room => Millis(after.0.saturating_mul(room.0) / own.0),
            (Some(room), None) => after.min(room),
            _ => after,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct OpenRound {
    pub(crate) limits: Limits,
    pub(crate) change_answers: bool,
    pub(crate) answers: Answers,
    pub(crate) responses: NamedResponses,
    /// The answers of the first vote, if this is the second.
    pub(crate) first_vote: Option<Answers>,
    pub(crate) first_responses: NamedResponses,
    /// Whether a pause in it has ended. A second vote begins only then.
    pub(crate) was_unpaused: bool,
    /// Once voting is over and the answer is held back, who timed out.
    pub(crate) held: Option<Vec<Seat>>,
    /// The furthest that any event has seen the round's clock go.
    pub(crate) recorded: Millis,
    /// Players who are back in once this round is over.
    pub(crate) revived: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ClosedRound {
    /// The room's number for it.
    pub(crate) round: u32,
    pub(crate) limits: Limits,
    pub(crate) points: Points,
    pub(crate) is_scored: bool,
    pub(crate) rulings: Rulings,
    pub(crate) void: bool,
    pub(crate) voted_twice: bool,
    pub(crate) responses: NamedResponses,
    pub(crate) first_responses: NamedResponses,
    pub(crate) vote: Vote,
    /// For every kind but `single`.
    pub(crate) summary: Option<Box<Summary>>,
}

impl ClosedRound {
    /// One that nobody has answered.
    pub(crate) fn new(round: u32, question: &Question, limits: Limits) -> Self {
        Self {
            round,
            limits,
            points: question.points(),
            is_scored: question.kind().is_scored(),
            rulings: Rulings::none(question),
            void: false,
            voted_twice: false,
            responses: NamedResponses::new(),
            first_responses: NamedResponses::new(),
            vote: Vote::default(),
            summary: None,
        }
    }

    /// What became of a player, and their mark.
    pub(crate) fn judge(&self, seat: Seat, turn: Turn) -> (Outcome, Mark) {
        let mark = match (turn.choice(), &self.summary) {
            (Some(choice), _) => self.rulings.key.contains(&choice).into(),
            (None, Some(summary)) => summary.count.marks.get(&seat).copied().unwrap_or_default(),
            (None, None) => Mark::ZERO,
        };
        let outcome = self.outcome(turn.answer().map(|_| mark));
        let outcome = match turn {
            Turn::NotSet => Outcome::Void,
            Turn::Missed => outcome.unwrap_or(Outcome::Missed),
            _ => outcome.unwrap_or(Outcome::Timeout),
        };
        (outcome, if self.counts() { mark } else { Mark::ZERO })
    }

    /// The outcome of an answer with this mark. Silence has none, unless the round counts for nobody.
    pub(crate) fn outcome(&self, mark: Option<Mark>) -> Option<Outcome> {
        match mark {
            _ if !self.counts() => Some(self.for_a_latecomer()),
            Some(Mark::FULL) => Some(Outcome::Correct),
            Some(Mark::ZERO) => Some(Outcome::Wrong),
            _ => mark.map(|_| Outcome::Partial),
        }
    }

    fn counts(&self) -> bool {
        self.is_scored && !self.void
    }

    /// The outcome of a player who joined after it.
    pub(crate) fn for_a_latecomer(&self) -> Outcome {
        match self.counts() {
            true => Outcome::Absent,
            false if self.void => Outcome::Void,
            false => Outcome::Unscored,
        }
    }
}

/// The room's marks for one round, summed so that showing them costs nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Vote {
    pub(crate) counts: [u32; 6],
    pub(crate) first_counts: [u32; 6],
    pub(crate) correct: u32,
    pub(crate) attended: u32,
}
