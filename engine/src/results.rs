//! A game as a report needs it: every player and every round, worked out by the same rules as the screens.

use std::sync::Arc;

use quizcast_protocol::{Choice, Millis, Outcome, Reveal, Row};

use crate::Quiz;
use crate::game::{Game, Phase};
use crate::sheet::Tally;

/// Where a game has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// How many players are in it.
    pub players: u32,
    /// How many rounds have been played.
    pub rounds: u32,
    /// Whether a round is open.
    pub asking: bool,
    /// Whether it is paused.
    pub paused: bool,
    /// Whether it is over.
    pub finished: bool,
}

/// The whole of a game so far. An open round is no part of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Results {
    /// What was played.
    pub quiz: Arc<Quiz>,
    /// The rounds played, in order.
    pub rounds: Vec<Reveal>,
    /// The players, in scoreboard order.
    pub players: Vec<PlayerResults>,
}

/// One player's game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerResults {
    /// Where they stand.
    pub row: Row,
    /// How their rounds ended, summed.
    pub tally: Tally,
    /// What they did in each of [`Results::rounds`].
    pub answers: Vec<AnswerResult>,
}

/// One player's round.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AnswerResult {
    /// What became of them.
    pub outcome: Outcome,
    /// What they answered.
    pub choice: Option<Choice>,
    /// How far into the round.
    pub after: Option<Millis>,
    /// What it added to their score.
    pub earned: u32,
}

impl Game {
    pub(crate) fn progress(&self) -> Progress {
        Progress {
            players: self.ranking.len(),
            rounds: self.rounds.len() as u32,
            asking: self.open_round().is_some(),
            paused: self.paused,
            finished: self.phase == Phase::Finished,
        }
    }

    pub(crate) fn results(&self) -> Results {
        let absent =
            AnswerResult { outcome: Outcome::Absent, choice: None, after: None, earned: 0 };
        let players = self.ranked().map(|(seat, player)| {
            let mut answers = vec![absent; self.rounds.len()];
            for (place, mark) in player.sheet.marks() {
                let (choice, after) =
                    mark.response.answer().map(|answer| (answer.choice, answer.after)).unzip();
                answers[place] =
                    AnswerResult { outcome: mark.outcome, choice, after, earned: mark.earned };
            }
            PlayerResults { row: self.row(seat, player), tally: player.sheet.tally, answers }
        });
        let rounds = (0..self.rounds.len()).map(|place| self.reveal(place)).collect();
        Results { quiz: self.quiz.clone(), rounds, players: players.collect() }
    }
}
