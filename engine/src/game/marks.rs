//! Marking a round as it closes, and again when something about it changes.

use std::collections::BTreeSet;

use quizcast_protocol::{Choice, Response, Seat};
use quizcast_questions::{Kind, Question};

use super::{Game, Phase};
use crate::fitting;
use crate::marking::{Marker, Rulings};
use crate::ranking::Ranking;
use crate::round::{ClosedRound, OpenRound, Turn, Vote};
use crate::sheet::{Entry, Sheet};
use crate::summary::{Given, Summary};
use crate::typed::{self, Meaning};

impl Game {
    pub(super) fn close(&mut self, timed_out: &[Seat], void: bool) -> Option<()> {
        let OpenRound { limits, answers, responses, first_vote, first_responses, revived, .. } =
            std::mem::take(self.open_round_mut()?);
        let (question, place) = (self.current_question()?, self.rounds.len());
        self.rounds.push(ClosedRound {
            void,
            voted_twice: first_vote.is_some(),
            responses,
            first_responses,
            ..ClosedRound::new(self.last_round, question, limits)
        });
        self.summarise(place);
        let timed_out = BTreeSet::from_iter(timed_out);
        for (seat, player) in self.seating.iter_mut() {
            let silence = if timed_out.contains(&seat) { Turn::TimedOut } else { Turn::Missed };
            let turn = answers.get(&seat).map_or(silence, |&answer| Turn::Answered(answer));
            let first_choice = first_vote.as_ref().and_then(|answers| answers.get(&seat)?.choice);
            let entry = Entry::new(turn, first_choice);
            player.sheet.mark(seat, entry, &mut self.rounds[place], self.settings);
        }
        self.phase = Phase::Scoreboard;
        self.revive(&revived);
        Some(())
    }

    /// The marker of the closed round at a place in the game.
    pub(crate) fn marker(&self, place: usize) -> Marker<'_> {
        Marker::new(
            &self.quiz.questions()[place],
            &self.rounds[place].rulings,
            self.settings.partial,
        )
    }

    /// The responses to that round.
    pub(crate) fn given(&self, place: usize) -> Given<'_> {
        let round = &self.rounds[place];
        Given { named: &round.responses, pool: self.pools.get(&round.round) }
    }

    pub(super) fn summarise(&mut self, place: usize) {
        if self.quiz.questions()[place].kind() == Kind::Single {
            return;
        }
        let round = &self.rounds[place];
        // A second vote is the round after its first.
        let first =
            || Given { named: &round.first_responses, pool: self.pools.get(&(round.round - 1)) };
        let summary =
            Summary::of(&self.marker(place), self.given(place), round.voted_twice.then(first));
        self.rounds[place].summary = Some(summary.into());
    }

    pub(super) fn pool(&mut self, round: u32, added: &[Response], withdrawn: Option<&Response>) {
        let pool = self.pools.entry(round).or_default();
        added.iter().for_each(|response| *pool.entry(response.clone()).or_default() += 1);
        if let Some((response, count @ 2..)) = withdrawn.and_then(|it| pool.remove_entry(it)) {
            pool.insert(response, count - 1);
        }
        // In a replay it may have closed already, or become the first vote of one that has.
        let place = self.place_of(round).or_else(|| self.place_of(round.checked_add(1)?));
        if let Some(place) = place.filter(|_| self.work.is_none()) {
            self.summarise(place);
        }
    }

    pub(super) fn void(&mut self, round: u32) -> Option<()> {
        let place = self.place_of(round)?;
        self.rounds[place].void = true;
        self.recount();
        Some(())
    }

    pub(super) fn rekey(&mut self, round: u32, key: &[Choice]) -> Option<()> {
        self.correct(round, |question, rulings| {
            fitting::check_key(question, key).ok()?;
            rulings.key = key.into();
            Some(())
        })
    }

    pub(super) fn rule(&mut self, round: u32, text: &str, right: bool) -> Option<()> {
        self.correct(round, |question, rulings| {
            rulings.typed.insert(Meaning::of(text, question), (typed::shown(text), right));
            Some(())
        })
    }

    pub(super) fn screen(&mut self, round: u32, text: &str, shown: bool) -> Option<()> {
        let place = self.place_of(round)?;
        let meaning = Meaning::of(text, &self.quiz.questions()[place]);
        self.rounds[place].rulings.shown.insert(meaning, shown);
        self.summarise(place);
        Some(())
    }

    /// Changes what is right in a closed round, which then counts even if it was void.
    fn correct(
        &mut self,
        round: u32,
        change: impl FnOnce(&Question, &mut Rulings) -> Option<()>,
    ) -> Option<()> {
        let place = self.place_of(round)?;
        change(&self.quiz.questions()[place], &mut self.rounds[place].rulings)?;
        self.rounds[place].void = false;
        self.mark_attempts(place);
        self.summarise(place);
        self.recount();
        Some(())
    }

    /// Works every standing out again from the facts, by the same steps that first made it.
    pub(super) fn recount(&mut self) {
        self.rounds.iter_mut().for_each(|round| round.vote = Vote::default());
        for (seat, player) in self.seating.iter_mut() {
            let recount = |sheet: &mut Sheet| sheet.recount(seat, &mut self.rounds, self.settings);
            player.notices.watch(&mut player.sheet, recount);
        }
        self.ranking = Ranking::of(&self.seating);
    }
}
