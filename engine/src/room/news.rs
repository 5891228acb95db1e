//! Who is told what, and how often.

use quizcast_protocol::{Accepted, Class, ClassRow, Headcount, Millis, ServerMessage, make};

use super::Room;
use crate::game::Phase;
use crate::pacer::Pacer;
use crate::{Audience, Outgoing, Viewer};

const HEADCOUNT_GAP: Millis = Millis(200);
const NEWEST_NAMES: usize = 60;

/// The messages that changes are gathered into. The lobby goes to every player and the class list
/// has a row for each, so their gaps grow with the room, and their cost a second does not.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pacers {
    lobby: Pacer,
    headcount: Pacer,
    class: Pacer,
}

impl Pacers {
    pub(super) fn deadline(self) -> Option<Millis> {
        [self.lobby, self.headcount, self.class].into_iter().filter_map(Pacer::deadline).min()
    }
}

impl Room {
    /// All that a viewer needs on connecting: the current phase's message, then a player's receipt
    /// if they have answered, or the counts that a shared screen shows.
    pub fn catch_up(&self, viewer: Viewer) -> Vec<ServerMessage> {
        let phase = self.phase_message();
        let seat = match viewer {
            Viewer::Host => return vec![phase, self.headcount(), self.class()],
            Viewer::Watcher => return vec![phase, self.headcount()],
            Viewer::Player(seat) => seat,
        };
        let you = self.game.roster.get(seat).and_then(|player| self.game.you(seat, player));
        let answer = self.game.open_round().and(self.standing_answer(seat));
        let receipt = answer.map(|choice| make!(Accepted { round: self.game.last_round, choice }));
        let phase = you.into_iter().fold(phase, ServerMessage::with_you);
        [phase].into_iter().chain(receipt.map(ServerMessage::Accepted)).collect()
    }

    pub(super) fn phase_message(&self) -> ServerMessage {
        self.game.phase_message(self.remaining())
    }

    pub(super) fn send(&mut self, to: Audience, message: ServerMessage) {
        self.messages.push(Outgoing { to, message });
    }

    pub(super) fn announce_phase(&mut self) {
        let message = self.phase_message();
        let players = self
            .game
            .roster
            .iter()
            .map(|(seat, player)| (seat, self.game.you(seat, player)))
            .collect();
        self.send(Audience::Screens, message.clone());
        self.send(Audience::Players(players), message);
        self.pacers.lobby = Pacer::default();
    }

    /// Sends the counts without the usual wait, because the host has acted and is watching.
    pub(super) fn announce_headcount(&mut self) {
        self.pacers.headcount.by(self.now);
        self.class_changed();
    }

    pub(super) fn class_changed(&mut self) {
        self.pacers.headcount.by(self.now + HEADCOUNT_GAP);
        self.pacers
            .class
            .by(self.now + HEADCOUNT_GAP.max(Millis(u64::from(self.game.roster.len()) / 2)));
    }

    pub(super) fn seats_changed(&mut self) {
        if self.game.phase == Phase::Lobby {
            self.pacers.lobby.by(self.now + Millis(500.max(2 * u64::from(self.game.roster.len()))));
        }
        self.class_changed();
    }

    /// Shows everyone a change that the host made to the standings.
    pub(super) fn standings_changed(&mut self) {
        if matches!(self.game.phase, Phase::Scoreboard | Phase::Finished) {
            self.announce_phase();
        }
        self.seats_changed();
        self.announce_headcount();
        self.pacers.class.by(self.now);
    }

    pub(super) fn send_paced_news(&mut self) {
        if self.pacers.lobby.take(self.now) {
            self.announce_phase();
        }
        if self.pacers.headcount.take(self.now) {
            self.send(Audience::Screens, self.headcount());
        }
        if self.pacers.class.take(self.now) {
            self.send(Audience::Hosts, self.class());
        }
    }

    fn headcount(&self) -> ServerMessage {
        let game = &self.game;
        let answered = game.open_round().map(|round| round.answers.len() as u32);
        let names = if game.phase == Phase::Lobby { NEWEST_NAMES } else { 0 };
        ServerMessage::Headcount(make!(Headcount {
            round: game.last_round,
            players: game.roster.len(),
            away: game.roster.len() - self.here.len() as u32,
            answered: answered.unwrap_or(0),
            expected: answered.map_or(0, |answered| answered + self.attendance.owing()),
            locked: game.locked,
            newest: game
                .roster
                .iter()
                .rev()
                .take(names)
                .map(|(_, player)| player.name.clone())
                .collect(),
        }))
    }

    fn class(&self) -> ServerMessage {
        let game = &self.game;
        let waiting = game.roster.iter().filter(|(_, player)| !player.in_game);
        let rows = game.ranked().chain(waiting).map(|(seat, player)| {
            make!(ClassRow {
                row: game.row(seat, player),
                away: !self.here.contains_key(&seat),
                answered: game.open_round().is_some_and(|round| round.answers.contains_key(&seat)),
                correct: player.sheet.tally.correct,
                missed: player.sheet.tally.missed,
            })
        });
        ServerMessage::Class(make!(Class { players: rows.collect() }))
    }
}
