//! Students who are not on the roster, and ask the host to let them in.

use quizcast_locales::wording;
use quizcast_protocol::{Millis, Refusal, RosterEntry, Seat, make};

use super::Room;
use crate::refusals::not_now;
use crate::{Credential, Event, check_name};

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
            if room.requests.make(room.now, name, credential)? {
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
        let (name, credential) = self.requests.take(request)?;
        self.announce_class();
        // Since they asked, they may have joined under a listed name, or a namesake may have been let in.
        let is_unlisted = self.quiz().roster.find(&name).is_err_and(|refusal| refusal.may_ask);
        if self.seat_of(&credential).is_ok() || !is_unlisted {
            return Err(not_now(wording!("no-longer-asking")));
        }
        self.record(Event::Enrolled { entry: make!(RosterEntry { name: name.clone(), student }) });
        self.seat(&name, credential).map(drop)
    }

    pub(super) fn turn_away(&mut self, request: u32) -> Result<(), Refusal> {
        self.requests.refuse(request).map(|()| self.announce_class())
    }
}
