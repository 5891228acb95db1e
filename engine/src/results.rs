//! A game as a report needs it: every player and every round, worked out by the same rules as the screens.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use quizcast_protocol::{
    Choice, Group, Millis, Moment, Outcome, Response, Reveal, RosterEntry, Row, TeamRow,
};

use crate::game::{Game, Phase};
use crate::seating::Arrival;
use crate::sheet::Entry;
use crate::summary::Summary;
use crate::views::Detail;
use crate::{Mark, Profile, Quiz, Tally};

/// Where a game has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// How many players are in it.
    pub players: u32,
    /// How many rounds have been played.
    pub rounds: u32,
    /// Whether a round is taking answers.
    pub asking: bool,
    /// Whether it is paused.
    pub paused: bool,
    /// Whether it is over.
    pub finished: bool,
    /// Whether each student goes at their own pace. `players` have then handed in, `rounds` is every
    /// question, `asking` says that a timer is running, and moving the due time can undo `finished`.
    pub own_pace: bool,
    /// When such work is due for the class.
    pub due: Option<Moment>,
    /// When it next needs to be running, even with nobody connected.
    pub wake_at: Option<Moment>,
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
    /// The teams, best first.
    pub teams: Vec<TeamRow>,
    /// The students on the roster who were not in the game.
    pub never_came: Vec<RosterEntry>,
    /// For each of [`Results::rounds`], all its typed responses in groups, the commonest first.
    /// Those that are anonymous, or kept off shared screens, are among them.
    pub groups: Vec<Vec<Group>>,
}

/// One player's game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerResults {
    /// Where they stand.
    pub row: Row,
    /// Their id on the roster.
    pub id: Option<String>,
    /// Their extra time, and whether their name is flagged.
    pub profile: Profile,
    /// Whether they joined after the first question went out.
    pub late: bool,
    /// How many times the host cleared their strikes.
    pub revivals: u32,
    /// How their rounds ended, summed.
    pub tally: Tally,
    /// What they did in each of [`Results::rounds`].
    pub answers: Vec<AnswerResult>,
    /// What they responded, by the round's place in [`Results::rounds`], unless it was anonymous.
    pub responses: BTreeMap<usize, Response>,
    /// The same of each first vote.
    pub first_responses: BTreeMap<usize, Response>,
}

impl PlayerResults {
    /// Their name as shared screens show it, which hides one that is flagged.
    pub fn shown_name(&self) -> String {
        self.profile.shown_name(self.row.seat, &self.row.name)
    }
}

/// One player's round.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct AnswerResult {
    /// What became of them.
    pub outcome: Outcome,
    /// What they answered.
    pub choice: Option<Choice>,
    /// What they answered in the first vote, if there were two.
    pub first_choice: Option<Choice>,
    /// How far into the round.
    pub after: Option<Millis>,
    /// What it added to their score.
    pub earned: u32,
    /// Their mark, if the round counts toward percent attended.
    pub mark: Option<Mark>,
    /// The mark of their first response, if there were two votes on any scored kind but `single`.
    pub first_mark: Option<Mark>,
}

impl Game {
    pub(crate) fn progress(&self) -> Progress {
        let work = self.work.as_ref();
        Progress {
            players: work.map_or(self.ranking.len(), |work| work.handed_in),
            rounds: self.rounds.len() as u32,
            asking: self.voting().is_some() || work.is_some_and(|work| !work.timers.is_empty()),
            paused: self.paused,
            finished: self.phase == Phase::Finished,
            own_pace: work.is_some(),
            due: work.and_then(|work| work.terms.due),
            wake_at: None,
        }
    }

    pub(crate) fn results(&self) -> Results {
        let unplayed = self.rounds.iter().map(|round| {
            let outcome = round.for_a_latecomer();
            AnswerResult {
                outcome,
                choice: None,
                first_choice: None,
                after: None,
                earned: 0,
                mark: None,
                first_mark: None,
            }
        });
        let players = self.ranked().map(|(seat, player)| {
            let mut answers: Vec<_> = unplayed.clone().collect();
            let (mut responses, mut first_responses) = (BTreeMap::new(), BTreeMap::new());
            for (place, entry) in player.sheet.entries() {
                let Entry { turn, outcome, first_choice, earned, .. } = *entry;
                let (choice, after) = (turn.choice(), turn.answer().map(|it| it.after));
                let (round, mark) = (&self.rounds[place], entry.attended_mark());
                let first_vote = round.summary.as_ref().and_then(|summary| summary.first.as_ref());
                let first_mark = first_vote.and_then(|vote| vote.marks.get(&seat).copied());
                answers[place] =
                    AnswerResult { outcome, choice, first_choice, after, earned, mark, first_mark };
                responses.extend(round.responses.get(&seat).map(|it| (place, it.clone())));
                first_responses
                    .extend(round.first_responses.get(&seat).map(|it| (place, it.clone())));
            }
            PlayerResults {
                row: self.row(seat, player),
                id: self.entry_of(player).and_then(|entry| entry.id.clone()),
                profile: player.profile.clone(),
                late: player.arrival == Arrival::Late,
                revivals: player.sheet.entries.iter().filter(|entry| entry.revived_after).count()
                    as u32,
                tally: player.sheet.tally,
                answers,
                responses,
                first_responses,
            }
        });
        let came: BTreeSet<usize> =
            self.ranked().filter_map(|(_, player)| player.profile.entry).collect();
        let never_came =
            self.quiz.roster().iter().enumerate().filter(|(place, _)| !came.contains(place));
        Results {
            quiz: self.quiz.clone(),
            rounds: self.history(Detail::Full),
            groups: (0..self.rounds.len())
                .map(|at| Summary::all_groups(&self.marker(at), self.given(at)))
                .collect(),
            players: players.collect(),
            teams: self.ranking.teams.board(),
            never_came: never_came.map(|(_, entry)| entry.clone()).collect(),
        }
    }
}
