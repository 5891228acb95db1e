//! The students who are waiting for the host to let them in. None of it is stored.

use quizcast_locales::{refusal, wording};
use quizcast_protocol::{ErrorCode, JoinRequest, Millis, Refusal, make};

use crate::Credential;
use crate::name::looks_rude;
use crate::refusals::not_now;

/// A request lapses when it has not been repeated for this long.
const LAPSE: Millis = Millis(3_000);
const MOST_WAITING: usize = 50;

#[derive(Clone, Debug, Default)]
pub(crate) struct Requests {
    open: Vec<Request>,
    made: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Request {
    number: u32,
    pub(crate) name: String,
    pub(crate) credential: Credential,
    /// The place on the roster of the student whom they may be.
    pub(crate) may_be: Option<usize>,
    lapses_at: Millis,
    is_refused: bool,
}

impl Requests {
    /// Makes a request or keeps it alive, and says whether it is new.
    pub(crate) fn make(
        &mut self,
        now: Millis,
        name: String,
        credential: Credential,
        may_be: impl FnOnce(&str) -> Option<usize>,
    ) -> Result<bool, Refusal> {
        let lapses_at = now + LAPSE;
        match self.open.iter_mut().find(|it| it.credential == credential && it.name == name) {
            Some(Request { is_refused: true, .. }) => {
                return Err(refusal(ErrorCode::BadName, wording!("not-let-in")));
            }
            Some(request) => {
                request.lapses_at = lapses_at;
                return Ok(false);
            }
            None => self.open.retain(|request| request.credential != credential),
        }
        if self.open.len() >= MOST_WAITING {
            return Err(refusal(ErrorCode::BadName, wording!("too-many-asking")));
        }
        self.made = self.made.wrapping_add(1);
        self.open.push(Request {
            number: self.made,
            may_be: may_be(&name),
            name,
            credential,
            lapses_at,
            is_refused: false,
        });
        Ok(true)
    }

    /// `unseated` names the student at a place on the roster, unless they have a seat.
    pub(crate) fn waiting(&self, unseated: impl Fn(usize) -> Option<String>) -> Vec<JoinRequest> {
        let shown = |Request { number, name, may_be, .. }: &Request| {
            let (flagged, may_be) = (looks_rude(name), may_be.and_then(&unseated));
            make!(JoinRequest { request: *number, name: name.clone(), flagged, may_be })
        };
        self.open.iter().filter(|request| !request.is_refused).map(shown).collect()
    }

    /// Ends a request.
    pub(crate) fn take(&mut self, number: u32) -> Result<Request, Refusal> {
        Ok(self.open.remove(self.place_of(number)?))
    }

    /// It stays until it lapses, so that its student hears.
    pub(crate) fn refuse(&mut self, number: u32) -> Result<(), Refusal> {
        self.place_of(number).map(|place| self.open[place].is_refused = true)
    }

    pub(crate) fn deadline(&self) -> Option<Millis> {
        self.open.iter().map(|request| request.lapses_at).min()
    }

    /// Says whether any had lapsed.
    pub(crate) fn drop_lapsed(&mut self, now: Millis) -> bool {
        self.open.extract_if(.., |request| request.lapses_at <= now).count() > 0
    }

    fn place_of(&self, number: u32) -> Result<usize, Refusal> {
        let found = self.open.iter().position(|it| it.number == number && !it.is_refused);
        found.ok_or_else(|| not_now(wording!("no-longer-asking")))
    }
}
