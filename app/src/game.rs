//! The options that shape a game, and the quiz that they make of a bank.

use quizcast_engine::Quiz;
use quizcast_protocol::{self as wire, OwnPace, RosterEntry, Settings};
use quizcast_questions::{Bank, Draw, Reader};
use quizcast_records::Plan;

use crate::text::printable;

/// How questions are read, drawn and played.
#[derive(Clone)]
pub struct GameOptions {
    /// How their files are read.
    pub reader: Reader,
    /// Which are asked. Its own seed is not used.
    pub draw: Draw,
    /// With none, each game is drawn afresh.
    pub seed: Option<u64>,
    /// The rules.
    pub settings: Settings,
    /// The terms on which each student works through it alone, if they do.
    pub own_pace: Option<OwnPace>,
}

impl GameOptions {
    /// Draws one game from a bank. The error is safe to print.
    pub(crate) fn quiz(&self, bank: &Bank, roster: Vec<RosterEntry>) -> Result<Quiz, String> {
        Plan { roster, ..self.plan() }.quiz(bank).map_err(|why| printable(&why.message))
    }

    pub(crate) fn plan(&self) -> Plan {
        let (mut draw, own_pace) = (self.draw.clone(), self.own_pace.clone());
        draw.seed = self.seed.unwrap_or_else(rand::random);
        Plan { draw, settings: self.settings, roster: Vec::new(), own_pace }
    }
}

/// All of a bank's questions, as the protocol writes them.
pub fn wire_questions(bank: &Bank) -> Vec<wire::QuizQuestion> {
    // Only an empty bank is refused.
    let quiz = Quiz::new(bank.title(), bank.questions().to_vec(), Settings::default());
    quiz.map(|quiz| wire::Quiz::from(&quiz).questions).unwrap_or_default()
}
