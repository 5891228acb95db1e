//! The host's commands that look after the class: who is in the room, and under what name.

use quizcast_locales::{refusal, wording};
use quizcast_protocol::{ErrorCode, ExtraTime, Names, Refusal, Seat, ServerMessage};

use super::Room;
use crate::game::Phase;
use crate::refusals::{no_such_seat, not_now, removed};
use crate::{Audience, Event, check_name};

impl Room {
    pub(super) fn lock(&mut self, locked: bool) -> Result<(), Refusal> {
        if locked != self.game.locked {
            self.record(Event::Locked { locked });
        }
        self.announce_headcount();
        Ok(())
    }

    /// Takes players out of the room. Once the game is over, their marks stay.
    pub(super) fn remove(&mut self, seats: Vec<Seat>) -> Result<(), Refusal> {
        if self.game.phase != Phase::Finished {
            return self.erase(seats);
        }
        seats.iter().try_for_each(|&seat| self.player(seat).map(drop))?;
        self.unseat(seats, |seats| Event::Dismissed { seats })
    }

    /// Takes players out of the room and the game, even those who have been dismissed from the room.
    pub(super) fn erase(&mut self, seats: Vec<Seat>) -> Result<(), Refusal> {
        if let Some(&seat) = seats.iter().find(|&&seat| self.game.seating.get(seat).is_none()) {
            return Err(no_such_seat(seat));
        }
        self.unseat(seats, |seats| Event::Removed { seats })
    }

    fn unseat(
        &mut self,
        mut seats: Vec<Seat>,
        event: fn(Vec<Seat>) -> Event,
    ) -> Result<(), Refusal> {
        seats.sort_unstable();
        seats.dedup();
        if seats.is_empty() {
            return Err(not_now(wording!("nobody-to-remove")));
        }
        for &seat in &seats {
            self.here.remove(&seat);
            self.dropped.remove(&seat);
            self.joined_at.remove(&seat);
            self.attendance.remove(seat);
            self.check.heard_at.remove(&seat);
            self.check.stop_waiting_for(seat);
            self.send(Audience::Player(seat), ServerMessage::Error(removed()));
        }
        self.record(event(seats));
        self.set_stopwatch();
        if matches!(self.game.phase, Phase::Scoreboard | Phase::Finished) {
            self.announce_phase();
        }
        self.seats_changed();
        self.announce_class();
        Ok(())
    }

    /// Seats are given out in order, so those after one are everyone who came later.
    pub(super) fn remove_after(&mut self, last: Seat) -> Result<(), Refusal> {
        self.player(last)?;
        let seats = self.game.seating.iter_in_room().map(|(seat, _)| seat);
        self.remove(seats.filter(|&seat| seat > last).collect())
    }

    pub(super) fn rename(&mut self, seat: Seat, name: &str) -> Result<(), Refusal> {
        self.player(seat)?;
        let name = check_name(name, Names::Any)?;
        if self.game.seating.named(&name).any(|other| other != seat) {
            return Err(refusal(ErrorCode::NameTaken, wording!("name-in-use", name)));
        }
        self.record_for_all(Event::Named { seat, name });
        Ok(())
    }

    pub(super) fn allow_name(&mut self, seat: Seat) -> Result<(), Refusal> {
        let player = self.player(seat)?;
        if !player.profile.flagged {
            return Err(not_now(wording!("name-already-shown")));
        }
        self.record_for_all(Event::Named { seat, name: player.name.clone() });
        Ok(())
    }

    pub(super) fn give_time(&mut self, seat: Seat, extra_time: ExtraTime) -> Result<(), Refusal> {
        self.player(seat)?;
        self.record(Event::GivenTime { seat, extra_time });
        self.announce_to(seat);
        self.announce_class();
        Ok(())
    }
}
