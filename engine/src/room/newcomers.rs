//! Students who are not on the roster, and ask the host to let them in.

use quizcast_locales::wording;
use quizcast_protocol::{Millis, Refusal, RosterEntry, Seat, make};

use super::Room;
use crate::refusals::not_now;
use crate::requests::Request;
use crate::{Credential, Event, Profile, check_name};

impl Room {
    /// As [`Room::join`], but a name that is not on the roster is put to the host, and gets `None`.
    /// The driver asks again every second or sooner for as long as the student waits.
    pub fn ask(
        &mut self,
        now: Millis,
        typed: &str,
        credential: Credential,
    ) -> Result<Option<Seat>, Refusal> {
        match self.join(now, typed, credential) {
            Err(refusal) if refusal.may_ask => {}
            joined => return joined.map(Some),
        }
        self.input(now, |room| {
            let name = check_name(typed, room.game.settings.names)?;
            // Where a code is needed, a name must not be enough to take a student's place.
            let (quiz, seating) = (&room.game.quiz, &room.game.seating);
            let may_be = |name: &str| {
                let mut alike = quiz.roster.alike(name).filter(|&it| !seating.has_entry(it));
                alike.next().filter(|_| alike.next().is_none() && !quiz.needs_codes())
            };
            if room.requests.make(room.now, name, credential, may_be)? {
                room.class_changed();
            }
            Ok(None)
        })
    }

    /// Carries out [`Command::Admit`](quizcast_protocol::Command::Admit), and gives the roster's new entry
    /// this [`RosterEntry::student`], which a driver that keeps classes makes up.
    pub fn admit(
        &mut self,
        now: Millis,
        request: u32,
        student: Option<u32>,
    ) -> Result<(), Refusal> {
        self.input(now, |room| room.enrol(request, student))
    }

    pub(super) fn enrol(&mut self, request: u32, student: Option<u32>) -> Result<(), Refusal> {
        self.next_seat()?;
        let Request { name, credential, .. } = self.requests.take(request)?;
        self.announce_class();
        // Since they asked, they may have joined under a listed name, or a namesake may have been let in.
        let is_unlisted = self.quiz().roster.find(&name).is_err_and(|refusal| refusal.may_ask);
        if self.seat_of(&credential).is_ok() || !is_unlisted {
            return Err(not_now(wording!("no-longer-asking")));
        }
        self.record(Event::Enrolled { entry: make!(RosterEntry { name: name.clone(), student }) });
        self.seat(&name, credential).map(drop)
    }

    pub(super) fn admit_listed(&mut self, request: u32) -> Result<(), Refusal> {
        let seat = self.next_seat()?;
        let Request { credential, may_be, .. } = self.requests.take(request)?;
        self.announce_class();
        let listed = may_be.and_then(|place| Some((place, self.unseated(place)?)));
        let Some((place, entry)) = listed.filter(|_| self.seat_of(&credential).is_err()) else {
            return Err(not_now(wording!("no-longer-asking")));
        };
        self.seat_as(seat, (entry.name.clone(), Profile::listed(place, entry)), credential);
        Ok(())
    }

    /// The student at a place on the roster, unless they have a seat.
    pub(super) fn unseated(&self, place: usize) -> Option<&RosterEntry> {
        self.quiz().roster().get(place).filter(|_| !self.game.seating.has_entry(place))
    }

    pub(super) fn turn_away(&mut self, request: u32) -> Result<(), Refusal> {
        self.requests.refuse(request).map(|()| self.announce_class())
    }
}
