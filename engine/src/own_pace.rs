//! Work that each student does at their own pace: the state that its steps add up to.
//!
//! Every round of such a game is closed from the start, and holds only the host's rulings. Students'
//! answers are kept in their attempts, and `game/marked.rs` makes a game of them whenever one is wanted.

mod attempt;

use std::collections::{BTreeMap, BTreeSet};

use quizcast_protocol::{Feedback, Millis, Moment, OwnPace, Seat};

pub(crate) use self::attempt::{Attempt, Item, OwnAnswer, Timer};
use crate::seating::Player;

/// "Any number" of attempts is this many.
const MOST_ATTEMPTS: u32 = 1_000;

/// Which attempts a game is made of.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Attempts {
    /// Each student's that counts.
    HandedIn,
    /// With none that does, the one that they are making.
    UnderWayToo,
}

/// The state of such work.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Work {
    pub(crate) terms: OwnPace,
    /// The due times that are one student's own, by their row.
    pub(crate) own_dues: BTreeMap<u32, Moment>,
    pub(crate) students: BTreeMap<Seat, Student>,
    /// What runs out next, by the work's clock.
    pub(crate) timers: BTreeSet<Timer>,
    /// The furthest that any step has seen that clock go. It counts only while the room runs.
    pub(crate) clock: Millis,
    /// How many students have handed in.
    pub(crate) handed_in: u32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Student {
    pub(crate) attempts: Vec<Attempt>,
    pub(crate) more_attempts: u32,
    /// How many steps they have recorded.
    pub(crate) steps: u32,
}

impl Student {
    pub(crate) fn working(&self) -> Option<&Attempt> {
        self.attempts.last().filter(|attempt| !attempt.is_handed_in)
    }

    fn working_mut(&mut self) -> Option<&mut Attempt> {
        self.attempts.last_mut().filter(|attempt| !attempt.is_handed_in)
    }
}

/// What the host calls a student, who may have no seat yet.
pub(crate) fn row_of(seat: Seat, player: &Player) -> u32 {
    player.profile.entry.map_or(seat.0, |entry| entry as u32 + 1)
}

impl Work {
    pub(crate) fn working(&self, seat: Seat) -> Option<&Attempt> {
        self.students.get(&seat)?.working()
    }

    pub(crate) fn latest(&self, seat: Seat) -> Option<&Attempt> {
        self.students.get(&seat)?.attempts.last()
    }

    pub(crate) fn begun(&self, seat: Seat) -> u32 {
        self.students.get(&seat).map_or(0, |student| student.attempts.len() as u32)
    }

    /// How many attempts a student may make. 0 is any number.
    pub(crate) fn attempts(&self, seat: Seat) -> u32 {
        let more = self.students.get(&seat).map_or(0, |student| student.more_attempts);
        if self.terms.attempts == 0 { 0 } else { self.terms.attempts.saturating_add(more) }
    }

    pub(crate) fn has_attempts_left(&self, seat: Seat) -> bool {
        let most = Some(self.attempts(seat)).filter(|&most| most > 0);
        self.begun(seat) < most.unwrap_or(MOST_ATTEMPTS).min(MOST_ATTEMPTS)
    }

    pub(crate) fn due(&self, row: u32) -> Option<Moment> {
        self.own_dues.get(&row).copied().or(self.terms.due)
    }

    /// The class's due time and each student's own.
    pub(crate) fn dues(&self) -> impl Iterator<Item = Moment> {
        self.terms.due.into_iter().chain(self.own_dues.values().copied())
    }

    /// When it is due for the last student.
    pub(crate) fn last_due(&self) -> Option<Moment> {
        self.terms.due.and(self.dues().max())
    }

    pub(crate) fn answers_stand(&self) -> bool {
        self.terms.feedback == Feedback::Each
    }

    /// The time for one attempt, before any extra time.
    pub(crate) fn limit(&self) -> Option<Millis> {
        self.terms.minutes.map(|minutes| Millis::from_secs(minutes.saturating_mul(60)))
    }

    /// Sets when the attempt that is under way runs out.
    pub(crate) fn set_timer(&mut self, seat: Seat, player: &Player) {
        let limit = player.profile.extra_time.stretch(self.limit());
        let Some(attempt) = self.students.get_mut(&seat).and_then(Student::working_mut) else {
            return;
        };
        let ends = limit.map(|limit| attempt.began + limit);
        if let Some(at) = std::mem::replace(&mut attempt.ends, ends) {
            self.timers.remove(&Timer { at, seat, place: None });
        }
        self.timers.extend(ends.map(|at| Timer { at, seat, place: None }));
    }

    pub(crate) fn remove(&mut self, seat: Seat) {
        let attempts = self.students.remove(&seat).unwrap_or_default().attempts;
        self.handed_in -= u32::from(attempts.iter().any(|attempt| attempt.is_handed_in));
        self.timers.retain(|timer| timer.seat != seat);
    }

    /// Counts a step against a student, and gives the attempt that it is in.
    pub(crate) fn count_step(&mut self, seat: Seat) -> Option<&mut Attempt> {
        let student = self.students.get_mut(&seat)?;
        student.steps = student.steps.saturating_add(1);
        student.working_mut()
    }
}
