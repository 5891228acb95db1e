//! What each step does to work at one's own pace.

use std::collections::BTreeSet;

use quizcast_protocol::{Millis, Moment, Response, Seat, Stage};

use super::{Game, Phase};
use crate::own_pace::{Attempt, Timer, Work};
use crate::{Mark, Step, fitting};

impl Game {
    /// Takes in a step that came `at` that reading of the work's clock, or returns `None` if it could not have.
    pub(super) fn step(&mut self, at: Millis, step: &Step) -> Option<()> {
        let mut work = self.work.take()?;
        work.clock = work.clock.max(at);
        let taken = self.take_step(&mut work, at, step);
        self.work = Some(work);
        taken
    }

    fn take_step(&mut self, work: &mut Work, at: Millis, step: &Step) -> Option<()> {
        match *step {
            Step::Began { seat, ref paper } => {
                let (player, student) =
                    (self.seating.get(seat)?, work.students.entry(seat).or_default());
                student.working().is_none().then_some(())?;
                let attempt =
                    Attempt::new(self.quiz.questions(), paper, at, student.attempts.last())?;
                student.attempts.push(attempt);
                work.set_timer(seat, player);
            }
            Step::Shown { seat, place } => {
                let extra = self.seating.get(seat)?.profile.extra_time;
                let limit = extra.stretch(self.rounds.get(place)?.limits.room);
                let ends = work.count_step(seat)?.show(place, at, limit)?;
                work.timers.extend(ends.map(|at| Timer { at, seat, place: Some(place) }));
            }
            Step::Gave { seat, place, ref response } => {
                let question = self.quiz.questions().get(place)?;
                response.iter().try_for_each(|it| fitting::check_stored(question, it)).ok()?;
                let (mark, stands) = (self.mark(place, response.as_ref()), work.answers_stand());
                let attempt = work.count_step(seat)?;
                attempt.give(place, response.clone(), mark, at)?;
                if stands && let Some(at) = attempt.close(place) {
                    work.timers.remove(&Timer { at, seat, place: Some(place) });
                }
            }
            Step::TimedOut { seat, place } => {
                let at = work.count_step(seat)?.close(place)?;
                work.timers.remove(&Timer { at, seat, place: Some(place) });
            }
            Step::HandedIn { seat } => {
                let attempt = work.count_step(seat)?;
                attempt.is_handed_in = true;
                for timer in Vec::from_iter(attempt.timers(seat)) {
                    work.timers.remove(&timer);
                }
                work.handed_in += u32::from(work.begun(seat) == 1);
            }
            Step::Allowed { seat } => {
                let more = &mut work.students.get_mut(&seat)?.more_attempts;
                *more = more.saturating_add(1);
            }
            Step::DueMoved { row, due } => {
                match (row, due) {
                    (Some(row), Some(due)) => _ = work.own_dues.insert(row, due),
                    (Some(row), None) => _ = work.own_dues.remove(&row),
                    // Nobody who was given longer is left with less than the class.
                    (None, due) => {
                        work.own_dues.retain(|_, own| due.is_some_and(|due| *own > due));
                        work.terms.due = due;
                    }
                }
                self.phase = Phase::Lobby;
            }
            Step::Closed { due } => {
                work.own_dues.clear();
                work.terms.due = Some(work.terms.due.map_or(due, |before| before.min(due)));
            }
            Step::Waited => {}
        }
        Some(())
    }

    fn mark(&self, place: usize, response: Option<&Response>) -> Mark {
        response.map_or(Mark::ZERO, |response| self.marker(place).mark(response))
    }

    /// Marks every answer to a question again, once what is right has changed.
    pub(super) fn mark_attempts(&mut self, place: usize) {
        let Some(mut work) = self.work.take() else { return };
        let attempts = work.students.values_mut().flat_map(|student| &mut student.attempts);
        for given in attempts.filter_map(|attempt| attempt.given_mut(place)) {
            given.mark = self.mark(place, given.response.as_ref());
        }
        self.work = Some(work);
    }

    /// Where the student in a row is at that time of day, or with no row, the class.
    pub(crate) fn stage(
        &self,
        work: &Work,
        (row, seat): (Option<u32>, Option<Seat>),
        today: Option<Moment>,
    ) -> Stage {
        let has_come = |moment: Option<Moment>| today.zip(moment).map(|(today, it)| today >= it);
        let due = row.map_or(work.last_due(), |row| work.due(row));
        match seat {
            Some(seat) if work.working(seat).is_some() => Stage::Working,
            _ if self.phase == Phase::Finished || has_come(due) == Some(true) => Stage::Closed,
            _ if has_come(work.terms.opens) == Some(false) => Stage::Early,
            Some(seat) if !work.has_attempts_left(seat) => Stage::Done,
            _ => Stage::Open,
        }
    }

    /// The places of the questions that are set for the student with that place on the roster.
    pub(crate) fn set_for(&self, work: &Work, entry: Option<usize>) -> Vec<usize> {
        let (own, all) = (&work.terms.own_questions, self.quiz.questions().len());
        if own.is_empty() {
            return (0..all).collect();
        }
        let student = entry.and_then(|entry| self.quiz.roster().get(entry)?.student);
        let theirs = own.iter().filter(|(it, _)| Some(*it) == student).flat_map(|it| &it.1);
        let places = BTreeSet::from_iter(theirs.map(|&place| place as usize));
        places.into_iter().filter(|&place| place < all).collect()
    }
}
