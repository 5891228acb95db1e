//! How players get a seat, and come and go.

use quizcast_locales::{refusal, wording};
use quizcast_protocol::{ErrorCode, Kind, Millis, OwnPace, Refusal, RosterEntry, Seat};

use super::Room;
use crate::attendance::DROP_WAIT;
use crate::name::looks_rude;
use crate::{Audience, Credential, Event, Profile, check_name};

impl Room {
    /// Seats a new player, who is away until they [`arrive`](Room::arrive). With a roster, what they
    /// `typed` is their name or id on it. A credential that already has a seat gets that one, so a
    /// join can be repeated.
    pub fn join(
        &mut self,
        now: Millis,
        typed: &str,
        credential: Credential,
    ) -> Result<Seat, Refusal> {
        self.input(now, |room| {
            match room.seat_of(&credential) {
                Err(refusal) if refusal.code == ErrorCode::BadToken => {}
                known => return known,
            }
            if room.game.locked {
                return Err(refusal(ErrorCode::Locked, wording!("room-locked")));
            } else if room.quiz().needs_codes() {
                let mut refusal = refusal(ErrorCode::BadName, wording!("type-student-code"));
                refusal.may_ask = room.identify(typed).is_err_and(|refusal| refusal.may_ask);
                refusal.needs_code = true;
                return Err(refusal);
            }
            room.seat(typed, credential)
        })
    }

    pub(super) fn next_seat(&self) -> Result<Seat, Refusal> {
        let seating = &self.game.seating;
        let seat =
            seating.last_seat().0.checked_add(1).filter(|_| seating.len() < Self::MAX_PLAYERS);
        seat.map(Seat).ok_or_else(|| refusal(ErrorCode::Full, wording!("room-full")))
    }

    /// Seats the student of a class whose private code the driver has checked, or gives them the seat that
    /// they have. One who has joined the class since is added to the roster, unless it is only for some.
    pub fn sign_in(
        &mut self,
        now: Millis,
        student: RosterEntry,
        credential: Credential,
    ) -> Result<Seat, Refusal> {
        self.input(now, |room| {
            let listed = room.quiz().roster().iter().position(|it| it.student == student.student);
            if let Some(seat) = listed.and_then(|place| room.game.seating.seat_of_entry(place)) {
                if room.seat_of(&credential).is_err() {
                    room.record(Event::HandedOver { seat, credential });
                }
                return Ok(seat);
            }
            if listed.is_none() && room.quiz().own_pace().is_some_and(OwnPace::is_for_some) {
                return Err(refusal(ErrorCode::BadName, wording!("nothing-set-for-you")));
            } else if room.game.locked {
                return Err(refusal(ErrorCode::Locked, wording!("room-locked")));
            }
            let (seat, place) = (room.next_seat()?, listed.unwrap_or(room.quiz().roster().len()));
            let (name, profile) = (student.name.clone(), Profile::listed(place, &student));
            if listed.is_none() {
                room.record(Event::Enrolled { entry: student });
            }
            Ok(room.seat_as(seat, (name, profile), credential))
        })
    }

    pub(super) fn seat(&mut self, typed: &str, credential: Credential) -> Result<Seat, Refusal> {
        let (seat, who) = (self.next_seat()?, self.identify(typed)?);
        Ok(self.seat_as(seat, who, credential))
    }

    pub(super) fn seat_as(
        &mut self,
        seat: Seat,
        (name, mut profile): (String, Profile),
        credential: Credential,
    ) -> Seat {
        profile.team =
            profile.team.or_else(|| self.game.ranking.teams.smallest(self.game.settings.teams));
        self.record(Event::Joined { seat, name, credential, profile });
        self.joined_at.insert(seat, self.now);
        self.seats_changed();
        seat
    }

    fn identify(&self, typed: &str) -> Result<(String, Profile), Refusal> {
        let taken = |why| Err(refusal(ErrorCode::NameTaken, why));
        let found = self.quiz().roster.find(typed).map_err(|mut refusal| {
            refusal.may_ask &= check_name(typed, self.game.settings.names).is_ok();
            refusal
        });
        let Some(place) = found? else {
            let name = check_name(typed, self.game.settings.names)?;
            if self.game.seating.named(&name).next().is_some() {
                return taken(wording!("name-taken", name));
            }
            let flagged = looks_rude(&name);
            return Ok((name, Profile { flagged, ..Profile::default() }));
        };
        let entry = &self.quiz().roster()[place];
        if self.game.seating.has_entry(place) {
            // It names nobody, since what was typed may be a guess at an id.
            return taken(wording!("student-taken"));
        }
        Ok((entry.name.clone(), Profile::listed(place, entry)))
    }

    /// Offers a seat to whoever brings `code`, in place of any earlier offer of it. The driver makes
    /// the code up, as it does tokens, so it calls this for [`Command::HandOver`](quizcast_protocol::Command::HandOver).
    pub fn offer_seat(&mut self, now: Millis, seat: Seat, code: Credential) -> Result<(), Refusal> {
        self.input(now, |room| {
            room.player(seat)?;
            if room.game.seating.offered(&code) != Some(seat) {
                room.record(Event::Offered { seat, code });
            }
            Ok(())
        })
    }

    /// Gives the seat that `code` is an offer of, if it is one, to a new credential. The code and the
    /// seat's old credential stop working. No lock and no roster stands in the way.
    pub fn claim_seat(
        &mut self,
        now: Millis,
        code: &Credential,
        credential: Credential,
    ) -> Option<Seat> {
        self.input(now, |room| {
            let seat =
                room.game.seating.offered(code).filter(|_| room.seat_of(&credential).is_err())?;
            room.record(Event::HandedOver { seat, credential });
            Some(seat)
        })
    }

    /// The seat that a credential opens. A lock never keeps out a returning player.
    pub fn seat_of(&self, credential: &Credential) -> Result<Seat, Refusal> {
        self.game.seating.seat_of(credential)
    }

    /// The name of the player in a seat.
    pub fn name_of(&self, seat: Seat) -> Option<&str> {
        self.game.seating.in_room(seat).map(|player| player.name.as_str())
    }

    /// Notes that a player is connected, by a client that can show these `kinds` of question.
    pub fn arrive(&mut self, now: Millis, seat: Seat, kinds: &[Kind]) {
        self.input(now, |room| {
            if room.game.seating.in_room(seat).is_none() {
                return;
            }
            room.here.insert(seat, kinds.into());
            room.dropped.remove(&seat);
            // A new connection is no reply to a ping that went to the one before it.
            room.check.heard_at.insert(seat, room.now);
            match room.time_played(seat) {
                Some(at) if room.can_answer(seat) => room.attendance.arrive(seat, at),
                Some(at) => room.attendance.leave(seat, at, Millis(0)),
                None => {}
            }
            room.presence_changed();
        });
    }

    /// Notes that a player is away: their socket has closed, or has stopped answering pings.
    pub fn leave(&mut self, now: Millis, seat: Seat) {
        self.input(now, |room| {
            if let Some(at) = room.time_played(seat).filter(|_| room.can_answer(seat)) {
                room.attendance.leave(seat, at, DROP_WAIT);
            }
            if let Some(kinds) = room.here.remove(&seat) {
                room.dropped.insert(seat, (room.now, kinds));
                room.presence_changed();
            }
        });
    }

    fn presence_changed(&mut self) {
        // An automatic countdown stops when the last player goes, and starts when the first is back.
        if self.set_stopwatch() && self.next_step_at().is_some() {
            self.send(Audience::Screens, self.phase_message(None));
        }
        self.class_changed();
    }
}
