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
struct Request {
    number: u32,
    name: String,
    credential: Credential,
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
            name,
            credential,
            lapses_at,
            is_refused: false,
        });
        Ok(true)
    }

    pub(crate) fn waiting(&self) -> Vec<JoinRequest> {
        let shown = |Request { number, name, .. }: &Request| {
            make!(JoinRequest { request: *number, name: name.clone(), flagged: looks_rude(name) })
        };
        self.open.iter().filter(|request| !request.is_refused).map(shown).collect()
    }

    /// Ends a request, and gives its name and credential.
    pub(crate) fn take(&mut self, number: u32) -> Result<(String, Credential), Refusal> {
        let request = self.open.remove(self.place_of(number)?);
        Ok((request.name, request.credential))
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
