//! How players get a seat, and come and go.

use quizcast_locales::{refusal, wording};
use quizcast_protocol::{ErrorCode, Kind, Millis, Refusal, Seat};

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

    pub(super) fn seat(&mut self, typed: &str, credential: Credential) -> Result<Seat, Refusal> {
        let seat = self.next_seat()?;
        let (name, mut profile) = self.identify(typed)?;
        profile.team =
            profile.team.or_else(|| self.game.ranking.teams.smallest(self.game.settings.teams));
        self.record(Event::Joined { seat, name, credential, profile });
        self.joined_at.insert(seat, self.now);
        self.seats_changed();
        Ok(seat)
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
        let profile = Profile {
            entry: Some(place),
            team: entry.team.clone(),
            extra_time: entry.extra_time,
            flagged: false,
        };
        Ok((entry.name.clone(), profile))
    }

    /// Offers a seat to whoever brings `code`, in place of any earlier offer of it. The driver makes
    /// the code up, as it does tokens, so it calls this for [`Command::HandOver`](quizcast_protocol::Command::HandOver).
    pub fn offer_seat(&mut self, now: Millis, seat: Seat, code: Credential) -> Result<(), Refusal> {
        self.input(now, |room| {
            room.player(seat)?;
            room.record(Event::Offered { seat, code });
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
