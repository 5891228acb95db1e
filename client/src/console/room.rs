//! The room as its host hears of it, with no screen: events and commands in, effects out.

use std::collections::BTreeMap;
use std::time::Duration;

use quizcast_protocol::{
    Class, ClassRow, Command, CommandKind, ErrorCode, Grid, Group, Headcount, Hello, Host, Kind,
    Responses, Reveal, Row, Seat, SeatCode, Secret, ServerMessage, Stage, Welcome, Work, make,
};
use tokio::time::Instant;

use super::leaders::leaders;
use super::near_miss::NearMisses;
use crate::form::Stop;
use crate::net::{Connection, FailedCalls, NetEvent, Status};
use crate::phase::Phase;

/// After this long with nobody in the lobby, something is probably in the way.
const LONELY_AFTER: Duration = Duration::from_secs(30);
/// As many as fit in one command, however high their numbers.
const SEATS_A_MESSAGE: usize = 10_000;

/// What the host wants done.
#[derive(Debug, PartialEq)]
pub(super) enum HostEffect {
    Hello(Hello),
    Send(Command),
    Stop(Stop),
}

#[derive(Default)]
pub(super) struct Room {
    pub key: Secret,
    /// The warnings about the first game's questions, if this console read them.
    pub notes: Vec<String>,
    /// Something to say in the first lobby, until a player joins.
    pub reminder: Option<String>,
    /// Whether the teacher has asked to see the bottom of the scoreboard too.
    pub full_board: bool,
    pub status: Status,
    pub welcome: Welcome,
    pub phase: Option<Phase>,
    pub headcount: Headcount,
    pub class: Class,
    pub grid: Grid,
    pub class_heard: Option<Instant>,
    /// The game's closed rounds, once they have been asked for.
    pub history: Option<Vec<Reveal>>,
    /// What was typed in each round that the room has told of.
    pub responses: BTreeMap<u32, Responses>,
    pub near_misses: NearMisses,
    pub seat_code: Option<SeatCode>,
    /// Why a new name was refused. It may quote a flagged one, so it is not a `hint`.
    pub bad_name: Option<String>,
    /// What the last thing tried has done.
    pub notice: Option<String>,
    /// Why the last thing tried did not work.
    pub hint: Option<String>,
    /// Why the game cannot be stored, while it cannot.
    pub trouble: Option<String>,
    /// When the lobby starts to show what to check. The first player to join cancels it.
    lonely_at: Option<Instant>,
    calls: FailedCalls,
    effects: Vec<HostEffect>,
}

impl Room {
    pub(super) fn new(key: Secret, notes: Vec<String>) -> Self {
        Self { key, notes, ..Self::default() }
    }

    pub(super) fn effects(&mut self) -> Vec<HostEffect> {
        std::mem::take(&mut self.effects)
    }

    /// Sends what is waiting to go, and says if the console has stopped.
    pub(super) fn flush(&mut self, connection: &Connection) -> Option<Stop> {
        for effect in self.effects() {
            match effect {
                HostEffect::Hello(hello) => connection.send(&hello),
                HostEffect::Send(command) => connection.send(&command),
                HostEffect::Stop(stop) => return Some(stop),
            }
        }
        None
    }

    pub(super) fn stop(&mut self, stop: Stop) {
        self.effects.push(HostEffect::Stop(stop));
    }

    /// Commands are never queued: one that went out a minute late would be a surprise.
    pub(super) fn send(&mut self, command: Command) {
        if self.status != Status::Up {
            self.hint = Some("Not connected, so nothing was done. Try again in a moment.".into());
        } else if let Command::Remove { seats } = command {
            let remove = |seats: &[Seat]| HostEffect::Send(Command::Remove { seats: seats.into() });
            self.effects.extend(seats.chunks(SEATS_A_MESSAGE).map(remove));
        } else {
            self.effects.push(HostEffect::Send(command));
        }
    }

    /// The same, for a command whose effect would not otherwise show. A refusal replaces the words.
    pub(super) fn send_saying(&mut self, command: Command, notice: String) {
        self.send(command);
        self.notice = self.hint.is_none().then_some(notice);
    }

    pub(super) fn player(&self, seat: Seat) -> Option<&ClassRow> {
        self.class.players.iter().find(|player| player.row.seat == seat)
    }

    pub(super) fn closed_round(&self, round: u32) -> Option<&Reveal> {
        self.closed_rounds().find(|it| it.asked.round == round)
    }

    /// As far as they are known, and some of them twice.
    pub(super) fn closed_rounds(&self) -> impl Iterator<Item = &Reveal> {
        let shown = match &self.phase {
            Some(Phase::Scoreboard(board, _)) => std::slice::from_ref(&board.reveal),
            Some(Phase::Finished(finished)) => &finished.rounds,
            _ => &[],
        };
        shown.iter().chain(self.history.iter().flatten())
    }

    /// The rows of a scoreboard of so many `players` that are shown.
    pub(super) fn shown(&self, top: &[Row], players: u32) -> Vec<Row> {
        if self.full_board { top } else { leaders(top, players) }.into()
    }

    /// A round's typed answers, as far as they are known.
    pub(super) fn groups(&self, round: u32) -> &[Group] {
        self.responses.get(&round).map_or(&[], |responses| &responses.groups)
    }

    /// An older server does not say what it allows, so it is left to refuse.
    pub(super) fn allows(&self, kind: CommandKind) -> bool {
        self.headcount.allowed.as_ref().is_none_or(|allowed| allowed.contains(&kind))
    }

    pub(super) fn work(&self) -> Option<&Work> {
        self.phase.as_ref()?.game().work.as_deref()
    }

    /// Whether it has work that is past due for everyone, or has been ended.
    pub(super) fn is_closed(&self) -> bool {
        self.work().is_some_and(|work| work.stage == Stage::Closed)
    }

    pub(super) fn is_playing(&self) -> bool {
        self.phase.as_ref().is_some_and(Phase::is_playing)
    }

    /// The link that students are likeliest to reach.
    pub(super) fn link(&self) -> &str {
        self.welcome.links.first().map_or("", String::as_str)
    }

    pub(super) fn is_lonely(&self, now: Instant) -> bool {
        self.lonely_at.is_some_and(|at| at <= now)
    }

    /// When the passing of time next changes the screen.
    pub(super) fn next_frame(&self, now: Instant) -> Option<Instant> {
        let countdown = self.phase.as_ref().and_then(|phase| phase.next_frame(now));
        // Who is stuck changes with no word from the room.
        let countdown = countdown.or(self.work().map(|_| now + Duration::from_secs(5)));
        countdown.or(self.lonely_at.filter(|at| *at > now))
    }

    pub(super) fn hear(&mut self, event: NetEvent, now: Instant) {
        match event {
            NetEvent::Opened => {
                let hello =
                    Hello::Host(make!(Host { key: self.key.clone(), kinds: Kind::ALL.into() }));
                self.effects.push(HostEffect::Hello(hello));
            }
            NetEvent::Message(message) => {
                self.read(*message, now);
                self.follow_near_misses(now);
            }
            NetEvent::Lost(fault) if self.status == Status::Calling => {
                if self.calls.is_hopeless(&fault) {
                    self.stop(Stop::Unreached(fault));
                }
            }
            NetEvent::Lost(_) => (self.status, self.trouble) = (self.status.lost(), None),
        }
    }

    fn follow_near_misses(&mut self, now: Instant) {
        match &self.phase {
            // Accepting an answer would make a void round count again.
            Some(Phase::Scoreboard(board, _))
                if let Some(responses) = self.responses.get(&board.reveal.asked.round)
                    && !board.reveal.void =>
            {
                self.near_misses.follow(responses.round, &responses.groups, now);
            }
            Some(Phase::Lobby(lobby)) if lobby.game.work.is_none() => self.responses.clear(),
            _ => self.near_misses = NearMisses::default(),
        }
    }

    fn read(&mut self, message: ServerMessage, now: Instant) {
        match message {
            ServerMessage::Welcome(welcome) => {
                if self.status == Status::Calling {
                    self.lonely_at = Some(now + LONELY_AFTER);
                }
                (self.status, self.welcome, self.hint) = (Status::Up, welcome, None);
            }
            ServerMessage::Headcount(headcount) => {
                self.reminder.take_if(|_| headcount.players > 0);
                self.lonely_at.take_if(|_| headcount.players > 0);
                // A hint covers the count of answers, so it goes when the count changes.
                if headcount.answered != self.headcount.answered {
                    (self.hint, self.notice) = (None, None);
                }
                self.headcount = headcount;
            }
            ServerMessage::Class(class) => (self.class, self.class_heard) = (class, Some(now)),
            ServerMessage::Grid(grid) => self.grid = grid,
            ServerMessage::History(history) => {
                self.notice = history.notice.or(self.notice.take());
                self.history = Some(history.rounds);
            }
            ServerMessage::Responses(responses) => {
                self.responses.insert(responses.round, responses);
            }
            ServerMessage::SeatCode(code) => self.seat_code = Some(code),
            ServerMessage::Trouble(trouble) => self.trouble = trouble.message,
            ServerMessage::Closed if self.status == Status::Up => self.status = Status::RoomGone,
            ServerMessage::Error(refusal) => match refusal.code {
                code if code == ErrorCode::BadKey || self.status == Status::Calling => {
                    self.stop(Stop::Refused(refusal));
                }
                ErrorCode::NoSuchRoom => self.status = Status::RoomGone,
                ErrorCode::BadName | ErrorCode::NameTaken => {
                    (self.bad_name, self.notice) = (Some(refusal.message), None)
                }
                _ => (self.hint, self.notice) = (Some(refusal.message), None),
            },
            other => {
                if let Some(phase) = Phase::of(other, now) {
                    self.notice.take_if(|_| self.phase.as_ref().map(Phase::id) != Some(phase.id()));
                    (self.phase, self.hint) = (Some(phase), None);
                }
            }
        }
    }
}
