//! Who is told what, and how often.

use quizcast_locales::{Language, Wording};
use quizcast_protocol::{
    Class, ClassRow, Headcount, History, Kind, Millis, Seat, ServerMessage, make,
};

use super::Room;
use crate::game::Phase;
use crate::own_pace::{Attempts, Work};
use crate::pacer::Pacer;
use crate::seating::Arrival;
use crate::views::Detail;
use crate::{Audience, Outgoing, Viewer};

const HEADCOUNT_GAP: Millis = Millis(200);
const GRID_GAP: Millis = Millis(700);
const NEWEST_NAMES: usize = 60;

impl Room {
    /// All that a viewer needs on connecting: the current phase's message, then a player's receipt
    /// if they have answered, or the counts that a shared screen shows.
    pub fn catch_up(&self, viewer: Viewer) -> Vec<ServerMessage> {
        if let Some(work) = &self.game.work {
            let phase = |is_host| self.game.work_message(work, self.clocks(), is_host);
            return match viewer {
                Viewer::Host => vec![phase(true), self.headcount(), self.class(), self.grid(work)],
                Viewer::Watcher => vec![phase(false), self.headcount()],
                Viewer::Player(seat) => self.student_view(seat).map_or(Vec::new(), |it| it.phase()),
            };
        }
        match viewer {
            Viewer::Host => {
                let responses = self.game.on_show().and_then(|place| self.game.responses(place));
                [self.phase_message(None), self.headcount(), self.class()]
                    .into_iter()
                    .chain(responses)
                    .collect()
            }
            Viewer::Watcher => vec![self.phase_message(None), self.headcount()],
            Viewer::Player(seat) => {
                let receipt = self.game.open_round().and_then(|_| self.receipt(seat));
                [self.phase_message(Some(seat))].into_iter().chain(receipt).collect()
            }
        }
    }

    /// The current phase's message, as a shared screen or one player gets it.
    pub(super) fn phase_message(&self, seat: Option<Seat>) -> ServerMessage {
        let message = self.shared_message(seat, seat.map_or(Detail::Full, |_| Detail::Brief));
        let you = seat.and_then(|seat| Some(self.game.you(seat, self.game.seating.get(seat)?)));
        you.into_iter().fold(message, ServerMessage::with_you)
    }

    /// The same with no `you`, and with the room's clock or one player's.
    fn shared_message(&self, clock: Option<Seat>, detail: Detail) -> ServerMessage {
        let (limit, remaining) = self.countdown(clock);
        let mut message = self.game.phase_message(limit, remaining, detail);
        if let ServerMessage::Question(question) = &mut message {
            question.closing = self.is_closing();
        }
        message
    }

    /// Whether the host has closed a round that someone may be halfway through answering.
    pub(super) fn is_closing(&self) -> bool {
        let takes_time = !matches!(self.current_kind(), Kind::Single | Kind::Poll);
        takes_time && self.closed_at.is_some() && self.game.voting().is_some() && !self.game.paused
    }

    pub(super) fn send(&mut self, to: Audience, message: ServerMessage) {
        self.messages.push(Outgoing { to, message });
    }

    /// At one's own pace, sends a student their phase, if they are there to hear it.
    pub(super) fn announce_to(&mut self, seat: Seat) {
        let view = self.student_view(seat).filter(|_| self.here.contains_key(&seat));
        for message in view.map_or(Vec::new(), |view| view.phase()) {
            self.send(Audience::Player(seat), message);
        }
    }

    pub(super) fn announce_phase(&mut self) {
        if let Some(work) = &self.game.work {
            let [hosts, watchers] =
                [true, false].map(|it| self.game.work_message(work, self.clocks(), it));
            self.send(Audience::Hosts, hosts);
            self.send(Audience::Watchers, watchers);
            return Vec::from_iter(self.here.keys().copied())
                .into_iter()
                .for_each(|it| self.announce_to(it));
        }
        if self.game.phase == Phase::Finished {
            return self.announce_results();
        }
        let mut players = Vec::with_capacity(self.game.seating.len() as usize);
        let mut own_clock = Vec::new();
        for (seat, player) in self.game.seating.iter_in_room() {
            if self.game.open_round().is_some_and(|round| round.limits.extra.contains_key(&seat)) {
                own_clock.push(seat);
            } else {
                players.push((seat, Some(self.game.you(seat, player))));
            }
        }
        self.send(Audience::Screens, self.phase_message(None));
        self.send(Audience::Players(players), self.shared_message(None, Detail::Brief));
        if let Some(place) = self.game.on_show() {
            self.announce_responses(place);
        }
        for seat in own_clock {
            self.send(Audience::Players(vec![(seat, None)]), self.phase_message(Some(seat)));
        }
        self.pacers.lobby = Pacer::default();
    }

    /// Sends the counts without the usual wait, because the host has acted and is watching.
    pub(super) fn announce_headcount(&mut self) {
        self.pacers.headcount.by(self.now);
        self.class_changed();
    }

    /// The same for the class list.
    pub(super) fn announce_class(&mut self) {
        self.announce_headcount();
        self.pacers.class.by(self.now);
    }

    pub(super) fn class_changed(&mut self) {
        self.pacers.headcount.by(self.now + HEADCOUNT_GAP);
        let gap = match self.game.work {
            Some(_) => {
                let rows = self.quiz().roster().len().max(self.game.seating.len() as usize);
                GRID_GAP.max(Millis((rows * (10 + self.game.rounds.len()) / 20) as u64))
            }
            None => HEADCOUNT_GAP.max(Millis(u64::from(self.game.seating.len()) / 2)),
        };
        self.pacers.class.by(self.now + gap);
    }

    pub(super) fn seats_changed(&mut self) {
        if self.is_gathering() {
            let gap = Millis(500.max(2 * u64::from(self.game.seating.len())));
            self.pacers.lobby.by(self.now + gap);
        }
        self.class_changed();
    }

    /// Whether it is a live game's lobby, which shows who has come.
    fn is_gathering(&self) -> bool {
        self.game.phase == Phase::Lobby && self.game.work.is_none()
    }

    pub(super) fn announce_history(&mut self, notice_wording: Option<Wording>) {
        let notice = notice_wording.as_ref().map(|wording| Language::english().say(wording));
        let history = make!(History {
            rounds: self.played(Attempts::UnderWayToo).history(Detail::Brief),
            notice,
            notice_wording
        });
        self.send(Audience::Hosts, ServerMessage::History(history));
    }

    pub(super) fn send_paced_news(&mut self) {
        if self.pacers.lobby.take(self.now) {
            self.announce_phase();
        }
        if self.pacers.headcount.take(self.now)
            || self.allowed().ne(self.told_allowed.iter().copied())
        {
            self.told_allowed = self.allowed().collect();
            self.send(Audience::Screens, self.headcount());
        }
        if self.pacers.class.take(self.now) {
            self.send(Audience::Hosts, self.class());
            if let Some(work) = &self.game.work {
                self.send(Audience::Hosts, self.grid(work));
            }
        }
    }

    fn grid(&self, work: &Work) -> ServerMessage {
        ServerMessage::Grid(
            self.game.grid(work, self.clocks(), |seat| self.here.contains_key(&seat)),
        )
    }

    fn headcount(&self) -> ServerMessage {
        let game = &self.game;
        let answered = game.open_round().map(|round| round.answers.len() as u32);
        let names = if self.is_gathering() { NEWEST_NAMES } else { 0 };
        let newest = game.seating.iter().rev().take(names);
        ServerMessage::Headcount(make!(Headcount {
            round: game.last_round,
            players: game.seating.len(),
            away: game.seating.len() - self.here.len() as u32,
            answered: answered.unwrap_or(0),
            expected: answered.map_or(0, |answered| answered + self.attendance.owing()),
            locked: game.locked,
            allowed: Some(self.allowed().collect()),
            flagged: game.seating.flagged(),
            roster: Some(game.quiz.roster().len() as u32).filter(|&students| students > 0),
            newest: newest.map(|(seat, player)| player.shown_name(seat)).collect(),
        }))
    }

    fn class(&self) -> ServerMessage {
        let game = &self.game;
        let waiting = game.seating.iter_in_room().filter(|(_, player)| !player.is_in_game());
        let playing = game.ranked().filter(|&(seat, _)| game.seating.in_room(seat).is_some());
        let rows = playing.chain(waiting).map(|(seat, player)| {
            make!(ClassRow {
                row: game.row(seat, player),
                away: !self.here.contains_key(&seat),
                answered: game.open_round().is_some_and(|round| round.answers.contains_key(&seat)),
                correct: player.sheet.tally.correct,
                missed: player.sheet.tally.missed,
                id: game.entry_of(player).and_then(|entry| entry.id.clone()),
                extra_time: player.profile.extra_time,
                flagged: player.profile.flagged,
                late: player.arrival != Arrival::InTime,
                joined_ago_ms: self.joined_at.get(&seat).map(|&at| self.now - at),
            })
        });
        let roster = game.quiz.roster().iter().enumerate();
        let unclaimed = roster.filter(|&(place, _)| !game.seating.has_entry(place));
        let never_came = unclaimed.map(|(_, entry)| entry.name.clone()).collect();
        ServerMessage::Class(make!(Class {
            players: rows.collect(),
            never_came,
            asking: self.requests.waiting(|place| Some(self.unseated(place)?.name.clone())),
            settings: game.settings,
            removal_keeps_marks: game.phase == Phase::Finished,
        }))
    }
}
