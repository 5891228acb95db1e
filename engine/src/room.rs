//! A room: one game after another, and the clocks and connections around it.
//!
//! Each input is checked against the rules and recorded as events, which alone change the game.

mod allowed;
mod answers;
mod attempts;
mod class;
mod connections;
mod corrections;
mod due;
mod final_results;
mod flow;
mod host;
mod newcomers;
mod news;
mod seats;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

use quizcast_protocol::{CommandKind, Kind, Millis, Refusal, Response, Seat};

use crate::attendance::{Attendance, DROP_WAIT};
use crate::connection_check::ConnectionCheck;
use crate::game::Game;
use crate::own_pace::Attempts;
use crate::pacer::Pacers;
use crate::refusals::no_such_seat;
use crate::requests::Requests;
use crate::seating::Player;
use crate::stopwatch::{Stopwatch, WorkClock};
use crate::{Event, Outgoing, Progress, Quiz, Results};

/// The seats, the game and the rules. See the [crate] page for how to drive one.
#[derive(Clone, Debug)]
pub struct Room {
    game: Game,
    now: Millis,
    /// Times the open round, or the wait on a scoreboard.
    stopwatch: Stopwatch,
    /// When, by the stopwatch, the host closed the open round.
    closed_at: Option<Millis>,
    attendance: Attendance,
    check: ConnectionCheck,
    /// The connected players, and the kinds of question that each can show.
    here: BTreeMap<Seat, Vec<Kind>>,
    /// When players dropped, since the last round opened, and the kinds that they could show.
    dropped: BTreeMap<Seat, (Millis, Vec<Kind>)>,
    /// Whose the last round's anonymous responses are, so that each player can get their own receipt
    /// again or change their mind. It is in no event, and is never stored.
    unnamed: BTreeMap<Seat, Response>,
    joined_at: BTreeMap<Seat, Millis>,
    requests: Requests,
    work_clock: WorkClock,
    pacers: Pacers,
    /// What screens were last told that the host may do.
    told_allowed: Vec<CommandKind>,
    results_at_once: usize,
    /// The first seat that has yet to be sent its final results.
    results_from: Option<Seat>,
    events: Vec<Event>,
    messages: Vec<Outgoing>,
}

impl Room {
    /// The most players that a room seats.
    pub const MAX_PLAYERS: u32 = crate::roster::MAX_STUDENTS;

    /// An empty room in the lobby of `quiz`.
    pub fn new(quiz: Quiz) -> Self {
        let quiz = Arc::new(quiz);
        let mut room = Self::around(Game::new(quiz.clone(), 0, Seat(0)));
        room.events.push(Event::Began { quiz, last_round: 0, last_seat: Seat(0) });
        room
    }

    /// The room that `events` left behind, with everyone away. An open round comes back paused,
    /// with its answers, and its clock where it was last recorded.
    pub fn replay(events: impl IntoIterator<Item = Event>) -> Result<Self, BrokenHistory> {
        let mut events = events.into_iter().enumerate();
        let Some((_, Event::Began { quiz, last_round, last_seat })) = events.next() else {
            return Err(BrokenHistory { event: 0 });
        };
        let mut game = Game::new(quiz, last_round, last_seat);
        for (place, event) in events {
            game.apply(&event).ok_or(BrokenHistory { event: place })?;
        }
        let mut room = Self::around(game);
        room.reopen_round();
        Ok(room)
    }

    fn around(game: Game) -> Self {
        let mut room = Self {
            work_clock: WorkClock::at(game.work.as_ref().map_or(Millis(0), |work| work.clock)),
            game,
            now: Millis(0),
            stopwatch: Stopwatch::default(),
            closed_at: None,
            attendance: Attendance::default(),
            check: ConnectionCheck::default(),
            here: BTreeMap::new(),
            dropped: BTreeMap::new(),
            unnamed: BTreeMap::new(),
            joined_at: BTreeMap::new(),
            requests: Requests::default(),
            pacers: Pacers::default(),
            told_allowed: Vec::new(),
            results_at_once: usize::MAX,
            results_from: None,
            events: Vec::new(),
            messages: Vec::new(),
        };
        room.told_allowed = room.allowed().collect();
        room
    }

    /// Who began an interrupted round is not recorded, so it waits as if everyone had, and had just dropped.
    fn reopen_round(&mut self) {
        let Some(round) = self.game.voting() else { return };
        let after = round.recorded;
        for (seat, _) in self.game.seating.iter() {
            self.attendance.begin(seat);
            self.attendance.leave(seat, after, DROP_WAIT);
        }
        round.answers.keys().for_each(|&seat| self.attendance.answer(seat));
        self.stopwatch = Stopwatch::stopped_at(after);
        if !self.game.paused {
            self.record(Event::Paused { after });
        }
    }

    /// The quiz of the current game.
    pub fn quiz(&self) -> &Quiz {
        &self.game.quiz
    }

    /// Where the current game has got to.
    pub fn progress(&self) -> Progress {
        Progress { wake_at: self.wake_at(), ..self.game.progress() }
    }

    /// The whole of the current game so far. At one's own pace, that is the attempts that have been handed in.
    pub fn results(&self) -> Results {
        self.played(Attempts::HandedIn).results()
    }

    /// The game with its answers in its rounds.
    fn played(&self, which: Attempts) -> Cow<'_, Game> {
        let marked = self.game.work.as_ref().map(|work| self.game.marked(work, which));
        marked.map_or(Cow::Borrowed(&self.game), Cow::Owned)
    }

    /// Lets time pass. Time never runs backwards: an earlier `now` counts as the latest one seen.
    pub fn tick(&mut self, now: Millis) {
        self.now = self.now.max(now);
        self.settle();
    }

    /// When [`Room::tick`] next has something to do, if ever.
    pub fn deadline(&self) -> Option<Millis> {
        let replies_due = self.check.replies_due();
        let next_step = self.next_step_at().filter(|_| replies_due.is_none());
        let readings = next_step.into_iter().chain(self.next_check_at()).chain(self.overtime_at());
        let timed = readings.filter_map(|reading| self.stopwatch.when(reading));
        let others = [self.pacers.deadline(), self.requests.deadline(), self.work_deadline()];
        timed.chain(replies_due).chain(others.into_iter().flatten()).min()
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    /// What there is to send since the last call, in order. Where events are stored, store them first.
    pub fn take_messages(&mut self) -> Vec<Outgoing> {
        std::mem::take(&mut self.messages)
    }

    /// Runs one input at `now`, after whatever was due before it and before whatever it makes due.
    fn input<T>(&mut self, now: Millis, input: impl FnOnce(&mut Self) -> T) -> T {
        self.tick(now);
        let result = input(self);
        self.settle();
        result
    }

    fn settle(&mut self) {
        self.step_if_due();
        self.settle_work();
        if self.requests.drop_lapsed(self.now) {
            self.class_changed();
        }
        self.send_paced_news();
    }

    fn record(&mut self, event: Event) {
        let applied = self.game.apply(&event);
        debug_assert!(
            applied.is_some(),
            "the room checks each event before it records it: {event:?}"
        );
        self.events.push(event);
    }

    /// Records a change that every screen should show at once.
    fn record_for_all(&mut self, event: Event) {
        self.record(event);
        self.announce_phase();
        self.announce_class();
    }

    fn player(&self, seat: Seat) -> Result<&Player, Refusal> {
        self.game.seating.in_room(seat).ok_or_else(|| no_such_seat(seat))
    }

    fn elapsed(&self) -> Millis {
        self.stopwatch.read(self.now)
    }
}

/// Events that no room could have produced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("event {event} of the game could not have followed the ones before it")]
#[non_exhaustive]
pub struct BrokenHistory {
    /// The place of the first impossible event, from 0.
    pub event: usize,
}
