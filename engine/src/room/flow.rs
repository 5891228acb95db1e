//! How a game moves from phase to phase, and when it does so by itself.

use quizcast_protocol::{Kind, Millis, Seat};

use super::Room;
use crate::Event;
use crate::attendance::{Attendance, DROP_WAIT};
use crate::game::Phase;
use crate::stopwatch::Stopwatch;

/// How long answers in flight still count once a round is over.
const GRACE: Millis = Millis(250);

impl Room {
    /// When, by the stopwatch, the open round's time runs out or the host closed it.
    pub(super) fn round_ends_at(&self) -> Option<Millis> {
        self.game.open_round()?.limit.into_iter().chain(self.closed_at).min()
    }

    /// How long the open round has run, not counting its grace.
    pub(super) fn time_played(&self) -> Millis {
        self.round_ends_at().into_iter().fold(self.elapsed(), Millis::min)
    }

    /// What the current phase's countdown shows.
    pub(super) fn remaining(&self) -> Option<Millis> {
        let end = match &self.game.phase {
            Phase::Question(round) => round.limit,
            _ => self.next_step_at().filter(|_| self.stopwatch.is_running()),
        };
        end.map(|end| end - self.elapsed())
    }

    /// When, by the stopwatch, the game takes its next step unasked.
    pub(super) fn next_step_at(&self) -> Option<Millis> {
        match self.game.phase {
            // Answers are refused while paused, so none is in flight.
            Phase::Question(_) if self.game.paused => self.round_ends_at(),
            Phase::Question(_) => {
                let out_of_time = self.round_ends_at().map(|end| end + GRACE + Millis(1));
                out_of_time.into_iter().chain(self.attendance.complete_at()).min()
            }
            Phase::Scoreboard => self.game.quiz.settings().auto.map(Millis::from_secs),
            Phase::Lobby | Phase::Finished => None,
        }
    }

    pub(super) fn step_if_due(&mut self) {
        while self.next_step_at().is_some_and(|at| at <= self.elapsed()) {
            match self.game.phase {
                Phase::Question(_) => self.close_round(),
                _ if self.stopwatch.is_running() => self.move_on(),
                _ => return,
            }
        }
    }

    /// Leaves a lobby or a scoreboard.
    pub(super) fn move_on(&mut self) {
        if self.game.current_question().is_none() || self.game.everyone_is_out() {
            return self.enter_phase(Event::Ended);
        }
        (self.attendance, self.closed_at) = (Attendance::default(), None);
        for &seat in self.here.keys() {
            if self.can_answer(seat) {
                self.attendance.begin(seat);
                self.attendance.arrive(seat, Millis(0));
            }
        }
        for (seat, dropped_at) in std::mem::take(&mut self.dropped) {
            self.attendance.leave(seat, Millis(0), dropped_at + DROP_WAIT - self.now);
        }
        self.enter_phase(Event::RoundOpened);
    }

    fn close_round(&mut self) {
        let limit = self.game.open_round().and_then(|round| round.limit);
        self.enter_phase(Event::RoundClosed {
            timed_out: self.attendance.timed_out(self.time_played(), limit),
        });
    }

    /// Records the event that starts a phase, and shows that phase to everyone.
    pub(super) fn enter_phase(&mut self, event: Event) {
        self.record(event);
        self.stopwatch = Stopwatch::default();
        self.set_stopwatch();
        self.announce_phase();
        self.announce_headcount();
    }

    /// Starts or stops the stopwatch as the state demands, and says whether that changed it.
    pub(super) fn set_stopwatch(&mut self) -> bool {
        let waiting_for_anyone = self.game.phase == Phase::Scoreboard && self.here.is_empty();
        let (was_running, running) =
            (self.stopwatch.is_running(), !self.game.paused && !waiting_for_anyone);
        self.stopwatch.set_running(running, self.now);
        was_running != running
    }

    /// Whether a player is connected, by a client that can show the current question.
    pub(super) fn can_answer(&self, seat: Seat) -> bool {
        self.here.get(&seat).is_some_and(|kinds| kinds.contains(&Kind::Single))
    }
}
