//! A room of such work on fake clocks, with everything that it has stored and sent.

pub(crate) use quizcast_engine::protocol::*;
pub(crate) use quizcast_engine::questions::{Key, Question as Written};
pub(crate) use quizcast_engine::{Credential, Viewer};
use quizcast_engine::{Event, Outgoing, Quiz, Room};

pub(crate) const MINUTE: u64 = 60_000;
pub(crate) const ADA: Seat = Seat(1);
pub(crate) const BO: Seat = Seat(2);

/// So many minutes after the work was set.
pub(crate) fn at(minutes: u64) -> Moment {
    Moment(1_800_000_000_000).after(Millis(minutes * MINUTE))
}

/// Its choices are w, x, y and z.
pub(crate) fn single(number: usize, key: usize) -> Written {
    let mut question =
        Written::new(format!("Question {number}"), ["w", "x", "y", "z"], key).unwrap();
    question.set_explanation(format!("Because of {key}.")).unwrap();
    question
}

pub(crate) struct Desk {
    pub(crate) room: Room,
    pub(crate) now: Millis,
    pub(crate) today: Moment,
    pub(crate) events: Vec<Event>,
    seats: Vec<Seat>,
    sent: Vec<Outgoing>,
}

impl Desk {
    /// Three questions whose answers are A, B and C, for Ada and Bo. Cy is on the roster, and never comes.
    pub(crate) fn new(terms: OwnPace) -> Self {
        Self::of((0..3).map(|at| single(at + 1, at)).collect(), Settings::default(), terms)
    }

    pub(crate) fn of(questions: Vec<Written>, settings: Settings, terms: OwnPace) -> Self {
        let entry = |(name, student): (&str, u32)| {
            make!(RosterEntry { name: name.into(), student: Some(student) })
        };
        let roster = ["Ada", "Bo", "Cy"].into_iter().zip(1..).map(entry).collect();
        let quiz = Quiz::new("Work", questions, settings).unwrap().at_own_pace(terms).unwrap();
        let room = Room::new(quiz.with_roster(roster).unwrap());
        let mut desk = Self {
            room,
            now: Millis(0),
            today: at(0),
            events: vec![],
            seats: vec![],
            sent: vec![],
        };
        for (name, token) in [("Ada", 1), ("Bo", 2)] {
            desk.seats.push(desk.room.join(desk.now, name, Credential([token; 32])).unwrap());
        }
        desk.arrive();
        desk
    }

    fn arrive(&mut self) {
        self.wait(0);
        self.seats.iter().for_each(|&seat| self.room.arrive(self.now, seat, Kind::ALL));
    }

    pub(crate) fn wait(&mut self, ms: u64) {
        (self.now, self.today) = (self.now + Millis(ms), self.today.after(Millis(ms)));
        self.room.tick_at(self.now, self.today);
    }

    /// The server is killed, and comes back so much later with only what it had stored.
    pub(crate) fn crash(&mut self, down_ms: u64) {
        self.events.extend(self.room.take_events());
        self.sent.extend(self.room.take_messages());
        self.room = Room::replay(self.events.clone()).unwrap();
        (self.now, self.today) = (Millis(777), self.today.after(Millis(down_ms)));
        self.arrive();
    }

    pub(crate) fn go(&mut self, seat: Seat, number: u32) -> Result<(), ErrorCode> {
        self.room.go(self.now, seat, number, None).map_err(|it| it.code)
    }

    pub(crate) fn answer(&mut self, seat: Seat, round: u32, letter: &str) -> Result<(), ErrorCode> {
        self.room.answer(self.now, seat, round, letter).map_err(|it| it.code)
    }

    pub(crate) fn hand_in(&mut self, seat: Seat) -> Result<(), ErrorCode> {
        self.room.hand_in(self.now, seat).map_err(|it| it.code)
    }

    pub(crate) fn host(&mut self, command: Command) -> Result<(), ErrorCode> {
        self.room.command(self.now, command).map_err(|it| it.code)
    }

    /// A whole attempt, with a letter for each question or a dash for a blank.
    pub(crate) fn attempt(&mut self, seat: Seat, letters: &str) -> FinalResult {
        for (letter, number) in letters.matches(|_| true).zip(1..) {
            self.go(seat, number).unwrap();
            assert!(letter == "-" || self.answer(seat, number, letter).is_ok());
        }
        self.hand_in(seat).unwrap();
        self.finished(seat).you.unwrap()
    }

    /// What a viewer has been sent since this was last asked of anyone.
    pub(crate) fn heard(&mut self, viewers: &[Viewer]) -> Vec<Vec<ServerMessage>> {
        let sent = [std::mem::take(&mut self.sent), self.room.take_messages()].concat();
        viewers
            .iter()
            .map(|&viewer| sent.iter().filter_map(|it| it.seen_by(viewer)).collect())
            .collect()
    }

    pub(crate) fn screen(&self, seat: Seat) -> ServerMessage {
        self.room.catch_up(Viewer::Player(seat)).remove(0)
    }

    pub(crate) fn finished(&self, seat: Seat) -> Finished {
        let ServerMessage::Finished(finished) = self.screen(seat) else {
            panic!("{:?}", self.screen(seat))
        };
        finished
    }

    pub(crate) fn work(&self, seat: Seat) -> Work {
        let game = match self.screen(seat) {
            ServerMessage::Lobby(it) => it.game,
            ServerMessage::Question(it) => it.game,
            ServerMessage::Scoreboard(it) => it.game,
            _ => self.finished(seat).game,
        };
        *game.work.unwrap()
    }

    pub(crate) fn grid(&self) -> Vec<GridRow> {
        let Some(ServerMessage::Grid(grid)) = self.room.catch_up(Viewer::Host).pop() else {
            panic!()
        };
        grid.rows
    }

    /// The percent in the report of each student who has one, by seat.
    pub(crate) fn percents(&self) -> Vec<(Seat, u32)> {
        let players = self.room.results().players.into_iter();
        let mut all = Vec::from_iter(
            players.filter_map(|it| Some((it.row.seat, it.tally.percent()?.round() as u32))),
        );
        all.sort();
        all
    }
}
