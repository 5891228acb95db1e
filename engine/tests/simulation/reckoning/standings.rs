//! What the written-down rounds come to.

use quizcast_engine::protocol::{Outcome, Scoring};

use super::{Entry, Item, Reckoning, Time};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Standing {
    pub(crate) score: u64,
    pub(crate) strikes: u32,
    pub(crate) out: bool,
    pub(crate) time_right: u64,
    pub(crate) outcomes: Vec<Outcome>,
    pub(super) in_after: Vec<usize>,
}

impl Reckoning {
    pub(crate) fn standing(&self, who: usize) -> Standing {
        let mut standing = Standing::default();
        for (place, (round, item)) in self.closed.iter().zip(&self.items).enumerate() {
            let Some(entry) = round.entries.get(who) else { continue };
            let outcome = match entry.answer {
                _ if round.void => Outcome::Void,
                Some((choice, _))
                    if round.new_key.as_deref().unwrap_or(&[item.key]).contains(&choice) =>
                {
                    Outcome::Correct
                }
                Some(_) => Outcome::Wrong,
                None if entry.timed_out => Outcome::Timeout,
                None => Outcome::Missed,
            };
            standing.outcomes.push(outcome);
            if let (false, Outcome::Correct, Some((_, after))) =
                (standing.out, outcome, entry.answer)
            {
                standing.score += self.worth(item, after, round.limit_of(who));
                standing.time_right += match (entry.time, round.limit) {
                    (Time::Halves(halves), Some(_)) => after * 2 / halves,
                    (Time::Unlimited, Some(limit)) => after.min(limit),
                    _ => after,
                };
                standing.strikes = 0;
            } else if !standing.out && matches!(outcome, Outcome::Wrong | Outcome::Timeout) {
                standing.strikes += 1;
                standing.out =
                    self.settings.strikes > 0 && standing.strikes >= self.settings.strikes;
                if standing.out && entry.spared {
                    (standing.out, standing.strikes) = (false, self.settings.strikes - 1);
                }
            }
            standing.in_after.extend((!standing.out).then_some(place));
            if entry.revived_after {
                (standing.out, standing.strikes) = (false, 0);
            }
        }
        standing
    }

    fn worth(&self, item: &Item, after: u64, limit: Option<u64>) -> u64 {
        let full = 100.0 * item.points as f64;
        match (self.settings.scoring, limit) {
            (Scoring::Speed, Some(limit)) => {
                (full - full * after.min(limit) as f64 / (2 * limit) as f64).round() as u64
            }
            (Scoring::Speed, None) => full as u64,
            _ => item.points,
        }
    }

    /// Everyone in the game with their rank, in scoreboard order.
    pub(crate) fn scoreboard(&self) -> Vec<(usize, u32, Standing)> {
        let all: Vec<_> = self.playing().map(|who| (who, self.standing(who))).collect();
        let rank = |score| 1 + all.iter().filter(|(_, other)| other.score > score).count() as u32;
        let mut rows: Vec<_> =
            all.iter().map(|(who, own)| (*who, rank(own.score), own.clone())).collect();
        rows.sort_by_key(|(who, rank, standing)| (*rank, standing.time_right, *who));
        rows
    }

    /// How the room voted in the last round, and the time before if it voted twice.
    pub(crate) fn vote(&self) -> (Vec<u32>, Option<Vec<u32>>) {
        let (round, item) = self.closed.iter().zip(&self.items).next_back().unwrap();
        let count = |chosen: fn(&Entry) -> Option<usize>| {
            let choices = || self.playing().filter_map(|who| chosen(round.entries.get(who)?));
            (0..item.choices)
                .map(|choice| choices().filter(|&chosen| chosen == choice).count() as u32)
                .collect()
        };
        (
            count(|entry| Some(entry.answer?.0)),
            round.second_vote.then(|| count(|entry| entry.first_choice)),
        )
    }

    /// Each team's mean score, to two decimals, and its size, best first.
    pub(crate) fn teams(&self) -> Vec<(u64, u32)> {
        let team = |team| {
            let members =
                || self.playing().filter(move |&who| self.students[who].team == Some(team));
            let (total, size) =
                (members().map(|who| self.standing(who).score).sum::<u64>(), members().count());
            (size > 0).then(|| ((100.0 * total as f64 / size as f64).round() as u64, size as u32))
        };
        let mut teams: Vec<_> = (0..self.settings.teams).filter_map(team).collect();
        teams.sort_by(|a, b| b.cmp(a));
        teams
    }
}
