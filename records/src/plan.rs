//! Making one game's quiz from a bank, for whoever starts a game.

use quizcast_engine::Quiz;
use quizcast_locales::wording;
use quizcast_protocol::{ErrorCode, OwnPace, Refusal, RosterEntry, Settings, make};
use quizcast_questions::{Bank, Draw, DrawError, Order};

/// Which questions to ask, how they are played, and who may play.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// Which questions, in what order.
    pub draw: Draw,
    /// The rules.
    pub settings: Settings,
    /// The students, or none for anyone.
    pub roster: Vec<RosterEntry>,
    /// The terms on which each student works through it alone, if they do.
    pub own_pace: Option<OwnPace>,
}

impl Plan {
    /// The quiz that it makes of a bank, or why it makes none.
    pub fn quiz(&self, bank: &Bank) -> Result<Quiz, Refusal> {
        let (mut draw, mut terms) = (self.draw.clone(), self.own_pace.clone());
        if let Some(terms) = &mut terms {
            // Each student has shuffles of their own, and the host sees the questions as they are written.
            terms.shuffle |= draw.order == Some(Order::Shuffle);
            terms.shuffle_choices |= std::mem::take(&mut draw.shuffle_choices);
            (terms.seed, draw.order) =
                (draw.seed as u32, terms.shuffle.then_some(Order::File).or(draw.order));
            if terms.is_for_some() {
                draw = make!(Draw { order: Some(Order::File), seed: draw.seed });
            }
        }
        let questions = bank.draw(&draw).map_err(|error| {
            let mut refusal = Refusal::new(ErrorCode::BadQuiz, error.to_string());
            // It is the one mistake that a page's menus allow.
            refusal.wording =
                matches!(error, DrawError::NoSuchLevel { .. }).then(|| wording!("nothing-to-draw"));
            refusal
        })?;
        let live = Quiz::new(bank.title(), questions, self.settings)?;
        terms.into_iter().try_fold(live, Quiz::at_own_pace)?.with_roster(self.roster.clone())
    }
}
