//! The clocks of work at one's own pace, and the host's commands that change its terms.

use quizcast_locales::wording;
use quizcast_protocol::{Millis, Moment, Refusal, Seat, Stage};

use super::Room;
use crate::game::Phase;
use crate::own_pace::{Timer, Work, row_of};
use crate::refusals::{no_such_seat, not_now};
use crate::work_views::{Clocks, StudentView};
use crate::{Event, Step};

/// While a timer runs the clock is recorded this often, which is the most that a crash gives back.
const RECORD_EVERY: Millis = Millis(3_000);

impl Room {
    /// As [`Room::tick`], with the time of day at `now`. Work at one's own pace neither waits to open nor
    /// falls due until it has been told that.
    pub fn tick_at(&mut self, now: Millis, today: Moment) {
        self.work_clock.told = Some((today, self.now.max(now)));
        self.tick(now);
    }

    /// Stops or starts the timers of work at one's own pace, for a driver that cannot take answers just now.
    pub fn stop_timers(&mut self, now: Millis, is_stopped: bool) {
        self.input(now, |room| room.work_clock.is_stopped = is_stopped);
    }

    pub(super) fn work(&self) -> Result<&Work, Refusal> {
        self.game.work.as_deref().ok_or_else(|| not_now(wording!("only-at-own-pace")))
    }

    pub(super) fn clocks(&self) -> Clocks {
        let today = self.work_clock.told.map(|(today, then)| today.after(self.now - then));
        Clocks { work: self.work_clock.stopwatch.read(self.now), today }
    }

    pub(super) fn student_view(&self, seat: Seat) -> Option<StudentView<'_>> {
        self.game.student_view(seat, self.clocks())
    }

    pub(super) fn record_step(&mut self, step: Step) {
        self.record(Event::Worked { at: self.clocks().work, step });
        self.class_changed();
    }

    /// The first of these moments that has not been acted on.
    fn next_of(&self, moments: impl Iterator<Item = Moment>) -> Option<Moment> {
        moments.filter(|&moment| Some(moment) > self.work_clock.settled).min()
    }

    /// The time of day by which the work must be running, even with nobody connected.
    pub(super) fn wake_at(&self) -> Option<Moment> {
        let work = self.game.work.as_ref().filter(|_| self.game.phase != Phase::Finished)?;
        if work.timers.is_empty() { self.next_of(work.dues()) } else { Some(Moment(0)) }
    }

    pub(super) fn work_deadline(&self) -> Option<Millis> {
        let work = self.game.work.as_ref()?;
        let timer = work.timers.first().map(|timer| timer.at.min(work.clock + RECORD_EVERY));
        let next = self.clocks().today.zip(self.next_of(work.dues().chain(work.terms.opens)));
        let timer = timer.and_then(|reading| self.work_clock.stopwatch.when(reading));
        timer.into_iter().chain(next.map(|(today, next)| self.now + today.until(next))).min()
    }

    /// Acts on each timer that has run out, and each opening and due time that has come.
    pub(super) fn settle_work(&mut self) {
        if self.game.work.is_none() {
            return;
        }
        self.work_clock.stopwatch.set_running(!self.work_clock.is_stopped, self.now);
        let Clocks { work: reading, today } = self.clocks();
        while let Ok(work) = self.work()
            && let Some(&Timer { at, seat, place }) = work.timers.first()
        {
            if at > reading {
                if work.clock + RECORD_EVERY <= reading {
                    self.record(Event::Worked { at: reading, step: Step::Waited });
                }
                break;
            }
            self.record_step(
                place.map_or(Step::HandedIn { seat }, |place| Step::TimedOut { seat, place }),
            );
            self.announce_to(seat);
        }
        if let (Ok(work), Some(today)) = (self.work(), today)
            && self.next_of(work.dues().chain(work.terms.opens)).is_some_and(|next| next <= today)
        {
            self.work_clock.settled = Some(today);
            self.take_in_overdue(today);
            self.announce_phase();
            self.announce_class();
        }
    }

    fn take_in_overdue(&mut self, today: Moment) {
        let Some(work) = self.game.work.as_ref().filter(|_| self.game.phase != Phase::Finished)
        else {
            return;
        };
        let is_past = |due: Option<Moment>| due.is_some_and(|due| due <= today);
        let overdue = self.game.seating.iter().filter(|&(seat, player)| {
            work.working(seat).is_some() && is_past(work.due(row_of(seat, player)))
        });
        let (seats, is_over) = (Vec::from_iter(overdue.map(|it| it.0)), is_past(work.last_due()));
        // Even with nothing to hand in, a store must hear that it need not wake the room for this time again.
        if work.dues().any(|due| due <= today) {
            self.record_step(Step::Waited);
        }
        seats.into_iter().for_each(|seat| self.record_step(Step::HandedIn { seat }));
        if is_over {
            self.record(Event::Ended);
        }
    }

    pub(super) fn end_work(&mut self) {
        let due = self.clocks().today.unwrap_or_default();
        self.record_step(Step::Closed { due });
        self.take_in_overdue(due);
        self.announce_phase();
        self.announce_class();
    }

    pub(super) fn set_due(&mut self, row: Option<u32>, due: Option<Moment>) -> Result<(), Refusal> {
        let (opens, roster) = (self.work()?.terms.opens, self.quiz().roster().len());
        let is_student = |&row: &u32| match roster {
            0 => self.player(Seat(row)).is_ok(),
            _ => (1..=roster).contains(&(row as usize)),
        };
        if let Some(row) = row.filter(|row| !is_student(row)) {
            return Err(no_such_seat(Seat(row)));
        } else if due.is_some() && due <= self.clocks().today.max(opens) {
            return Err(not_now(wording!("due-too-early")));
        }
        self.record_step(Step::DueMoved { row, due });
        // A student who is given the class's time again may now be overdue.
        self.work_clock.settled = None;
        self.announce_phase();
        self.announce_class();
        Ok(())
    }

    pub(super) fn allow_attempt(&mut self, seat: Seat) -> Result<(), Refusal> {
        let (work, name) = (self.work()?, &self.player(seat)?.name);
        if work.has_attempts_left(seat) || work.working(seat).is_some() {
            return Err(not_now(wording!("has-attempt-left", name)));
        } else if self.student_view(seat).is_some_and(|view| view.stage() == Stage::Closed) {
            return Err(not_now(wording!("give-time-first", name)));
        }
        self.record_step(Step::Allowed { seat });
        self.announce_to(seat);
        self.announce_class();
        Ok(())
    }
}
