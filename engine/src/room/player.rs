//! What a player can do: join, come and go, and answer.

use quizcast_protocol::{
    Accepted, Choice, ErrorCode, Kind, Millis, Refusal, Seat, ServerMessage, make,
};

use super::{Room, no_such_seat, not_now};
use crate::attendance::DROP_WAIT;
use crate::game::Phase;
use crate::{Audience, Credential, Event, check_name};

impl Room {
    /// Seats a new player, who is away until they [`arrive`](Room::arrive). A credential that
    /// already has a seat gets that one, so a join can be repeated.
    pub fn join(
        &mut self,
        now: Millis,
        name: &str,
        credential: Credential,
    ) -> Result<Seat, Refusal> {
        self.input(now, |room| {
            match room.seat_of(&credential) {
                Err(refusal) if refusal.code == ErrorCode::BadToken => {}
                known => return known,
            }
            let roster = &room.game.roster;
            if room.game.locked {
                return Err(Refusal::new(
                    ErrorCode::Locked,
                    "This room is locked. Ask your teacher to unlock it.",
                ));
            }
            let seat =
                roster.last_seat().0.checked_add(1).filter(|_| roster.len() < Self::MAX_PLAYERS);
            let seat =
                Seat(seat.ok_or_else(|| {
                    Refusal::new(ErrorCode::Full, "This room has no seats left.")
                })?);
            let name = check_name(name, room.quiz().settings().names)?;
            if roster.has_name(&name) {
                let message = format!(
                    "Someone here is already called {name}. Add an initial, or try another name."
                );
                return Err(Refusal::new(ErrorCode::NameTaken, message));
            }
            room.record(Event::Joined { seat, name, credential });
            room.seats_changed();
            Ok(seat)
        })
    }

    /// The seat that a credential opens. A lock never keeps out a returning player.
    pub fn seat_of(&self, credential: &Credential) -> Result<Seat, Refusal> {
        self.game.roster.seat_of(credential)
    }

    /// The name of the player in a seat.
    pub fn name_of(&self, seat: Seat) -> Option<&str> {
        self.game.roster.get(seat).map(|player| player.name.as_str())
    }

    /// Notes that a player is connected, by a client that can show these `kinds` of question.
    pub fn arrive(&mut self, now: Millis, seat: Seat, kinds: &[Kind]) {
        self.input(now, |room| {
            if room.game.roster.get(seat).is_none() {
                return;
            }
            room.here.insert(seat, kinds.into());
            room.dropped.remove(&seat);
            if room.can_answer(seat) {
                room.attendance.arrive(seat, room.time_played());
            } else {
                room.attendance.leave(seat, room.time_played(), Millis(0));
            }
            room.presence_changed();
        });
    }

    /// Notes that a player is away: their socket has closed, or has stopped answering pings.
    pub fn leave(&mut self, now: Millis, seat: Seat) {
        self.input(now, |room| {
            if room.can_answer(seat) {
                room.dropped.insert(seat, room.now);
                room.attendance.leave(seat, room.time_played(), DROP_WAIT);
            }
            if room.here.remove(&seat).is_some() {
                room.presence_changed();
            }
        });
    }

    /// Takes a player's answer, and queues its receipt. A refusal costs the player nothing.
    pub fn answer(
        &mut self,
        now: Millis,
        seat: Seat,
        round: u32,
        letter: &str,
    ) -> Result<(), Refusal> {
        self.input(now, |room| {
            let choice =
                room.accept(seat, round, letter).map_err(|refusal| refusal.of_round(round))?;
            room.send(
                Audience::Player(seat),
                ServerMessage::Accepted(make!(Accepted { round, choice })),
            );
            Ok(())
        })
    }

    fn accept(&mut self, seat: Seat, round: u32, letter: &str) -> Result<Choice, Refusal> {
        self.game.roster.get(seat).ok_or_else(|| no_such_seat(seat))?;
        if round == 0 || round > self.game.last_round {
            return Err(not_now("That round has not begun."));
        }
        let (choice, current) = (letter.parse::<Choice>().ok(), round == self.game.last_round);
        let standing = self.standing_answer(seat).filter(|_| current);
        if let Some(standing) = standing.filter(|_| standing == choice) {
            return Ok(standing);
        }
        if !current || self.game.open_round().is_none() {
            return Err(Refusal::new(ErrorCode::TooLate, "Too late: that round is over."));
        }
        if let Some(standing) = standing {
            let message =
                format!("You have already answered {standing}, and your first answer stands.");
            return Err(Refusal::new(ErrorCode::AlreadyAnswered, message));
        }
        if self.game.paused {
            return Err(Refusal::new(
                ErrorCode::Paused,
                "The game is paused. Answer when it starts again.",
            ));
        }
        let offered = self.game.current_question().map_or(0, |question| question.choices().len());
        let Some(choice) = choice.filter(|choice| choice.index() < offered) else {
            let last = Choice::all().take(offered).last().unwrap_or_default();
            return Err(Refusal::new(
                ErrorCode::BadChoice,
                format!("Answer with a letter from A to {last}."),
            ));
        };
        self.record(Event::Answered { seat, choice, after: self.elapsed() });
        self.attendance.answer(seat);
        self.class_changed();
        Ok(choice)
    }

    /// What a player answered in the round that is showing, open or just closed.
    pub(super) fn standing_answer(&self, seat: Seat) -> Option<Choice> {
        match &self.game.phase {
            Phase::Question(round) => round.answers.get(&seat).map(|answer| answer.choice),
            Phase::Scoreboard => self.game.roster.get(seat)?.sheet.marks.last()?.response.choice(),
            Phase::Lobby | Phase::Finished => None,
        }
    }

    fn presence_changed(&mut self) {
        // An automatic countdown stops when the last player goes, and starts when the first is back.
        if self.set_stopwatch() && self.next_step_at().is_some() {
            self.send(Audience::Screens, self.phase_message());
        }
        self.class_changed();
    }
}
