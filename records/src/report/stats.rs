//! How well one question worked. `docs/reference/results.md` explains each figure.

use std::collections::BTreeMap;

use quizcast_engine::{AnswerResult, Mark, PlayerResults, Results};
use quizcast_protocol::{Choice, Kind, Millis, Outcome, Response, Reveal};

/// With fewer students than this, chance would decide who looks strong.
const FEWEST_STUDENTS: usize = 8;
/// The same goes for fewer other questions than this.
const FEWEST_OTHER_QUESTIONS: u32 = 2;
/// The strongest are the top 27%, as is usual in item analysis, and never fewer than this.
const FEWEST_STRONGEST: usize = 4;
/// Sums of marks that are equal may differ by this as floats.
const ROUNDING: f64 = 1e-9;

pub(super) struct Item<'a> {
    reveal: &'a Reveal,
    place: usize,
    /// The answers of those who attended, or who answered a question that is not scored.
    answers: Vec<&'a AnswerResult>,
    /// Those who attended it and enough else, with their mean mark there, strongest first.
    /// Leaving this question out keeps a wrong key from deciding who is strong.
    by_strength: Vec<(f64, &'a PlayerResults)>,
}

impl<'a> Item<'a> {
    /// One for each round.
    pub(super) fn all(results: &'a Results) -> impl Iterator<Item = Self> {
        let total = |player: &PlayerResults| player.answers.iter().filter_map(mark).sum();
        let totals = Vec::from_iter(results.players.iter().map(total));
        (0..results.rounds.len()).map(move |place| Self::new(results, place, &totals))
    }

    fn new(results: &'a Results, place: usize, totals: &[f64]) -> Self {
        let (mut answers, mut by_strength) = (Vec::new(), Vec::new());
        for (player, total) in results.players.iter().zip(totals) {
            let answer = &player.answers[place];
            if answer.outcome.is_attended() || answer.outcome == Outcome::Unscored {
                answers.push(answer);
            }
            let others = player.tally.attended().saturating_sub(1);
            if let Some(mark) = mark(answer).filter(|_| others >= FEWEST_OTHER_QUESTIONS) {
                by_strength.push(((total - mark) / f64::from(others), player));
            }
        }
        if by_strength.len() < FEWEST_STUDENTS {
            by_strength.clear();
        }
        by_strength.sort_by(|a, b| b.0.total_cmp(&a.0));
        Self { reveal: &results.rounds[place], place, answers, by_strength }
    }

    pub(super) fn percent_correct(&self) -> Option<f64> {
        mean(self.answers.iter().filter_map(|answer| Some(percent_right(answer.mark?))))
    }

    pub(super) fn mean_mark(&self) -> Option<f64> {
        mean(self.answers.iter().filter_map(|answer| mark(answer)))
    }

    /// The rise in percent right from a first vote to a second, among those who voted in both.
    pub(super) fn gain(&self) -> Option<f64> {
        mean(self.answers.iter().filter(|answer| answer.after.is_some()).filter_map(|answer| {
            let chosen = answer.first_choice.map(|it| self.reveal.correct.contains(&it).into());
            Some(percent_right(answer.mark?) - percent_right(answer.first_mark.or(chosen)?))
        }))
    }

    pub(super) fn median_time(&self) -> Option<Millis> {
        let mut times: Vec<Millis> =
            self.answers.iter().filter_map(|answer| answer.after).collect();
        times.sort_unstable();
        let (lower, upper) =
            (times.get(times.len().checked_sub(1)? / 2)?, times.get(times.len() / 2)?);
        Some(Millis(lower.0.midpoint(upper.0)))
    }

    /// The correlation between the mark for this and the marks for the others.
    pub(super) fn discrimination(&self) -> Option<f64> {
        let pair = |&(strength, player): &(f64, &PlayerResults)| {
            Some((strength, mark(&player.answers[self.place])?))
        };
        let pairs = || self.by_strength.iter().filter_map(pair);
        let (mean_x, mean_y) = (mean(pairs().map(|(x, _)| x))?, mean(pairs().map(|(_, y)| y))?);
        let moment =
            |of: fn(f64, f64) -> f64| mean(pairs().map(|(x, y)| of(x - mean_x, y - mean_y)));
        let spread = (moment(|x, _| x * x)? * moment(|_, y| y * y)?).sqrt();
        (spread > ROUNDING).then_some(moment(|x, y| x * y)? / spread)
    }

    /// The wrong choice of a `single` question that the strongest students agree on.
    pub(super) fn rival_key(&self) -> Option<Choice> {
        self.rival(|player| player.answers[self.place].choice)
    }

    /// The same for any other kind.
    pub(super) fn rival_response(&self) -> Option<Response> {
        self.rival(|it| Some(tidied(it.responses.get(&self.place)?, self.reveal.asked.kind)))
    }

    /// The answer that at least two thirds of the strongest students gave, if it is not right.
    fn rival<T: Ord>(&self, given: impl Fn(&PlayerResults) -> Option<T>) -> Option<T> {
        let size = (self.by_strength.len() * 27).div_ceil(100).max(FEWEST_STRONGEST);
        // Everyone who ties with the last of them is in, and nobody who gets most questions wrong.
        let cut = self.by_strength.get(size - 1)?.0.max(0.5) - ROUNDING;
        let strongest =
            &self.by_strength[..self.by_strength.partition_point(|&(strength, _)| strength >= cut)];
        let mut votes = BTreeMap::<T, usize>::new();
        let wrong = strongest.iter().filter(|it| it.1.answers[self.place].mark != Some(Mark::FULL));
        wrong.filter_map(|it| given(it.1)).for_each(|it| *votes.entry(it).or_default() += 1);
        let is_agreed = |votes| votes >= FEWEST_STRONGEST && 3 * votes >= 2 * strongest.len();
        votes.into_iter().find(|(_, votes)| is_agreed(*votes)).map(|(answer, _)| answer)
    }
}

fn mark(answer: &AnswerResult) -> Option<f64> {
    answer.mark.map(Mark::to_f64)
}

fn percent_right(mark: Mark) -> f64 {
    100.0 * f64::from(mark == Mark::FULL)
}

/// The response without the order in which choices were ticked, which says nothing.
pub(super) fn tidied(response: &Response, kind: Kind) -> Response {
    let mut response = response.clone();
    if let (Response::Choices(ticked), Kind::Multi) = (&mut response, kind) {
        ticked.sort_unstable();
    }
    response
}

pub(crate) fn to_hundredths(value: f64) -> f64 {
    // Adding zero turns a negative zero into one that prints as "0".
    (value * 100.0).round() / 100.0 + 0.0
}

pub(crate) fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}
