//! Which categories and questions a class finds hard, and which of those to ask again.

use std::collections::{BTreeMap, HashMap};

use jiff::Timestamp;
use quizcast_engine::identity;
use serde::Serialize;

use crate::GameId;
use crate::report::to_hundredths;
use crate::work::AskedQuestion;

/// A class has got a question right when it earns this percent of the marks.
const LEARNT: f64 = 80.0;
/// A question that was last seen this many days ago is half as urgent again as one seen today.
const DAYS_TO_FADE: f64 = 14.0;

/// How a class has done, the worst first.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Difficulty {
    /// Over every time that their questions were asked.
    pub categories: Vec<HardCategory>,
    /// Those that the class has yet to get right, each as it was last asked.
    pub questions: Vec<HardQuestion>,
}

/// How a class has done in one category.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct HardCategory {
    /// Its name.
    pub name: String,
    /// The share of the marks that they earned.
    pub percent: f64,
    /// How many answers that is of.
    pub answers: u32,
}

/// How a class did when it last had a question.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct HardQuestion {
    /// Its identity.
    pub id: String,
    /// The start of its prompt.
    pub prompt: String,
    /// The share of the marks that they earned.
    pub percent: f64,
    /// The game.
    pub game: GameId,
    /// When that began.
    pub started: Timestamp,
    /// Its place in that game, from 0.
    pub place: usize,
}

impl Difficulty {
    /// The games come oldest first.
    pub(crate) fn new(games: Vec<(GameId, Timestamp, Vec<AskedQuestion>)>) -> Self {
        let percent =
            |earned: f64, answers: u32| to_hundredths(100.0 * earned / f64::from(answers));
        let (mut sums, mut latest) = (BTreeMap::new(), HashMap::new());
        for (game, started, questions) in games {
            for AskedQuestion { id, place, prompt, category, answers, earned } in questions {
                if let Some(name) = category {
                    let sum = sums.entry(identity(&name)).or_insert((name, 0.0, 0));
                    (sum.1, sum.2) = (sum.1 + earned, sum.2 + answers);
                }
                let percent = percent(earned, answers);
                latest
                    .insert(id.clone(), HardQuestion { id, prompt, percent, game, started, place });
            }
        }
        let category = |(name, earned, answers)| HardCategory {
            name,
            percent: percent(earned, answers),
            answers,
        };
        let mut categories = Vec::from_iter(sums.into_values().map(category));
        categories.sort_by(|one, other| one.percent.total_cmp(&other.percent));
        let mut questions = Vec::from_iter(latest.into_values().filter(|it| it.percent < LEARNT));
        questions.sort_by_key(|question| (question.started, question.game, question.place));
        questions.sort_by(|one, other| one.percent.total_cmp(&other.percent));
        Self { categories, questions }
    }

    /// Up to `most` questions to ask again: the worst, favouring those not seen for longest.
    pub(crate) fn for_review(mut self, most: usize, now: Timestamp) -> Vec<HardQuestion> {
        let urgency = |question: &HardQuestion| {
            let days = now.duration_since(question.started).as_secs_f64().max(0.0) / 86_400.0;
            (100.0 - question.percent) * (1.0 + days / (days + DAYS_TO_FADE))
        };
        self.questions.sort_by(|one, other| urgency(other).total_cmp(&urgency(one)));
        self.questions.truncate(most);
        self.questions
    }
}

#[test]
fn a_review_takes_the_worst_favours_the_old_and_drops_what_has_since_been_got_right() {
    let day = |day: i64| Timestamp::from_second(day * 86_400).unwrap();
    let asked = |id: &str, earned| AskedQuestion {
        id: id.into(),
        place: 0,
        prompt: String::new(),
        category: None,
        answers: 10,
        earned,
    };
    let games = vec![
        (GameId(1), day(0), vec![asked("old", 5.0), asked("learnt", 0.0), asked("fair", 7.9)]),
        (GameId(2), day(60), vec![asked("learnt", 8.0), asked("new", 4.0), asked("worst", 0.0)]),
    ];
    let review = |most| {
        let chosen = Difficulty::new(games.clone()).for_review(most, day(60));
        Vec::from_iter(chosen.into_iter().map(|question| question.id))
    };
    assert_eq!(review(9), ["worst", "old", "new", "fair"]);
    assert_eq!(review(2), ["worst", "old"]);
}
