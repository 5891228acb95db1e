//! Students who are not on the roster, and ask the host to let them in.

use quizcast_locales::{refusal, wording};
use quizcast_protocol::{ErrorCode, JoinRequest, Millis, Refusal, RosterEntry, Seat, make};

use super::Room;
use crate::name::looks_rude;
use crate::refusals::not_now;
use crate::{Credential, Event, check_name};

/// A request lapses when it has not been repeated for this long.
const LAPSE: Millis = Millis(3_000);
const MOST_WAITING: usize = 50;

#[derive(Clone, Debug, Default)]
pub(super) struct Requests {
    open: Vec<Request>,
    made: u32,
}

#[derive(Clone, Debug)]
struct Request {
    number: u32,
    name: String,
    credential: Credential,
    lapses_at: Millis,
    is_refused: bool,
}

impl Requests {
    pub(super) fn waiting(&self) -> Vec<JoinRequest> {
        let shown = |Request { number, name, .. }: &Request| {
            make!(JoinRequest { request: *number, name: name.clone(), flagged: looks_rude(name) })
        };
        self.open.iter().filter(|request| !request.is_refused).map(shown).collect()
    }

    pub(super) fn deadline(&self) -> Option<Millis> {
        self.open.iter().map(|request| request.lapses_at).min()
    }

    fn find(&mut self, number: u32) -> Result<&mut Request, Refusal> {
        let found = self.open.iter_mut().find(|it| it.number == number && !it.is_refused);
        found.ok_or_else(|| not_now(wording!("no-longer-asking")))
    }
}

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
            let (name, lapses_at) =
                (check_name(typed, room.game.settings.names)?, room.now + LAPSE);
            let Requests { open, made } = &mut room.requests;
            match open.iter().position(|it| it.credential == credential && it.name == name) {
                Some(at) if open[at].is_refused => {
                    return Err(refusal(ErrorCode::BadName, wording!("not-let-in")));
                }
                Some(at) => open[at].lapses_at = lapses_at,
                None if open.len() >= MOST_WAITING => {
                    return Err(refusal(ErrorCode::BadName, wording!("too-many-asking")));
                }
                None => {
                    *made = made.wrapping_add(1);
                    open.retain(|request| request.credential != credential);
                    open.push(Request {
                        number: *made,
                        name,
                        credential,
                        lapses_at,
                        is_refused: false,
                    });
                    room.class_changed();
                }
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
        let Request { name, credential, .. } = self.requests.find(request)?.clone();
        self.next_seat()?;
        self.requests.open.retain(|open| open.number != request);
        self.announce_class();
        // Since they asked, they may have joined under a listed name, or a namesake may have been let in.
        if self.seat_of(&credential).is_ok()
            || !self.quiz().roster.find(&name).is_err_and(|it| it.may_ask)
        {
            return Err(not_now(wording!("no-longer-asking")));
        }
        self.record(Event::Enrolled { entry: make!(RosterEntry { name: name.clone(), student }) });
        self.seat(&name, credential).map(drop)
    }

    pub(super) fn turn_away(&mut self, request: u32) -> Result<(), Refusal> {
        self.requests.find(request)?.is_refused = true;
        self.announce_class();
        Ok(())
    }

    pub(super) fn drop_lapsed_requests(&mut self) {
        if self.requests.deadline().is_some_and(|at| at <= self.now) {
            self.requests.open.retain(|request| request.lapses_at > self.now);
            self.class_changed();
        }
    }
}
