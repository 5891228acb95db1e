//! What the host can do.

use std::sync::Arc;

use quizcast_protocol::{Command, ErrorCode, Millis, Refusal, Seat, ServerMessage};

use super::{Room, no_such_seat, not_now};
use crate::game::Phase;
use crate::{Audience, Event, Quiz, roster};

const MAX_ADDED_SECONDS: u32 = 3_600;

impl Room {
    /// Carries out a host's command. A refused one changes nothing.
    pub fn command(&mut self, now: Millis, command: Command) -> Result<(), Refusal> {
        self.input(now, |room| match command {
            Command::Next { round } => {
                if round == room.game.last_round
                    && matches!(room.game.phase, Phase::Lobby | Phase::Scoreboard)
                {
                    room.move_on();
                }
                Ok(())
            }
            Command::Close { round } => room.close(round),
            Command::Pause => room.set_paused(true),
            Command::Unpause => room.set_paused(false),
            Command::AddTime { round, seconds } => room.add_time(round, seconds),
            Command::Lock { locked } => {
                if locked != room.game.locked {
                    room.record(Event::Locked { locked });
                }
                room.announce_headcount();
                Ok(())
            }
            Command::Remove { seats } => room.remove(seats),
            Command::ReviveAll => room.revive_all(),
            Command::End => room.end(),
            Command::NewGame(quiz) => room.new_game(quiz.try_into()?),
            _ => Err(Refusal::new(ErrorCode::BadMessage, "A room does not take that command.")),
        })
    }

    fn must_be_open(&self, round: u32) -> Result<(), Refusal> {
        let open = self.game.open_round().is_some() && round == self.game.last_round;
        if open { Ok(()) } else { Err(not_now(&format!("Round {round} is not open."))) }
    }

    fn close(&mut self, round: u32) -> Result<(), Refusal> {
        self.must_be_open(round)?;
        self.closed_at = self.closed_at.or(Some(self.elapsed()));
        Ok(())
    }

    fn set_paused(&mut self, paused: bool) -> Result<(), Refusal> {
        if matches!(self.game.phase, Phase::Lobby | Phase::Finished) {
            return Err(not_now("No game is under way."));
        }
        if paused != self.game.paused {
            self.record(if paused {
                Event::Paused { after: self.elapsed() }
            } else {
                Event::Unpaused
            });
            self.set_stopwatch();
            self.announce_phase();
        }
        Ok(())
    }

    fn add_time(&mut self, round: u32, seconds: u32) -> Result<(), Refusal> {
        self.must_be_open(round)?;
        if self.closed_at.is_some() || self.time_played() < self.elapsed() {
            return Err(not_now("This round is closing."));
        }
        if self.remaining().is_none() {
            return Err(not_now("This round has no timer to add to."));
        }
        if !(1..=MAX_ADDED_SECONDS).contains(&seconds) {
            return Err(Refusal::new(ErrorCode::BadMessage, "Add from 1 to 3,600 seconds."));
        }
        self.record(Event::TimeAdded { time: Millis::from_secs(seconds) });
        self.announce_phase();
        Ok(())
    }

    fn remove(&mut self, mut seats: Vec<Seat>) -> Result<(), Refusal> {
        seats.sort_unstable();
        seats.dedup();
        if let Some(&empty) = seats.iter().find(|&&seat| self.game.roster.get(seat).is_none()) {
            return Err(no_such_seat(empty));
        }
        for &seat in &seats {
            self.here.remove(&seat);
            self.dropped.remove(&seat);
            self.attendance.remove(seat);
            self.send(Audience::Player(seat), ServerMessage::Error(roster::removed()));
        }
        self.record(Event::Removed { seats });
        self.set_stopwatch();
        self.standings_changed();
        Ok(())
    }

    fn revive_all(&mut self) -> Result<(), Refusal> {
        self.must_not_be_over()?;
        let out = self.game.roster.iter().filter(|(_, player)| player.sheet.out);
        let seats: Vec<Seat> = out.map(|(seat, _)| seat).collect();
        if seats.is_empty() {
            return Err(not_now("Nobody is out."));
        }
        self.record(Event::Revived { seats });
        self.standings_changed();
        Ok(())
    }

    fn end(&mut self) -> Result<(), Refusal> {
        self.must_not_be_over()?;
        self.enter_phase(Event::Ended);
        Ok(())
    }

    fn must_not_be_over(&self) -> Result<(), Refusal> {
        if self.game.phase == Phase::Finished { Err(not_now("The game is over.")) } else { Ok(()) }
    }

    fn new_game(&mut self, quiz: Quiz) -> Result<(), Refusal> {
        if !matches!(self.game.phase, Phase::Lobby | Phase::Finished) {
            return Err(not_now("End this game before starting another."));
        }
        let (game, roster) = (&self.game, &self.game.roster);
        let began = Event::Began {
            quiz: Arc::new(quiz),
            last_round: game.last_round,
            last_seat: roster.last_seat(),
        };
        let joins = roster.iter().map(|(seat, player)| Event::Joined {
            seat,
            name: player.name.clone(),
            credential: player.credential,
        });
        let lock = game.locked.then_some(Event::Locked { locked: true });
        for event in [began].into_iter().chain(joins).chain(lock).collect::<Vec<_>>() {
            self.record(event);
        }
        self.announce_phase();
        self.announce_headcount();
        Ok(())
    }
}
