//! Letting a caller into a room.

use quizcast_locales::{refusal, wording};
use quizcast_protocol::{
    ErrorCode, Hello, Join, Millis, Refusal, Seat, Secret, ServerMessage, Welcome, make,
};
use quizcast_records::secret;

use super::RoomTask;
use super::members::{MemberId, Screen};
use crate::connection::Connection;
use crate::student_codes::Proven;

impl RoomTask {
    pub(super) fn admit(
        &mut self,
        now: Millis,
        (hello, proven): (Hello, Option<Proven>),
        connection: Connection,
    ) -> Result<MemberId, Refusal> {
        let mut welcome = make!(Welcome { code: self.identity.code });
        let (kinds, can_work) = match &hello {
            Hello::Join(join) | Hello::Ask(join) => (join.kinds.clone(), join.own_pace),
            Hello::Resume(resume) => (resume.kinds.clone(), resume.own_pace),
            _ => return self.admit_screen(hello, welcome, connection),
        };
        let (is_work, has_codes) =
            (self.engine.progress().own_pace, self.engine.quiz().needs_codes());
        if is_work && !can_work {
            return Err(refusal(ErrorCode::UnsupportedProtocol, wording!("upgrade-for-own-pace")));
        }
        let (seat, token) = match (hello, proven) {
            (Hello::Resume(resume), _) => {
                (self.engine.seat_of(&secret::hash(&resume.token))?, resume.token)
            }
            (_, Some((student, token))) => {
                (self.engine.sign_in(now, student, secret::hash(&token))?, token)
            }
            (Hello::Join(join), _) => self.seat(now, join, false)?,
            (Hello::Ask(join), _) => self.seat(now, join, true)?,
            (hello, _) => return self.admit_screen(hello, welcome, connection),
        };
        if is_work && !has_codes {
            let code = welcome.return_code.insert(secret::return_code(&token));
            self.engine.offer_seat(now, seat, secret::hash_typed(code.expose()))?;
        }
        self.engine.arrive(now, seat, &kinds);
        // What the arrival set off is for the others: the newcomer is caught up below.
        self.queue_messages(now);
        (welcome.seat, welcome.name, welcome.token, welcome.private) =
            (Some(seat), self.engine.name_of(seat).map(Into::into), Some(token), has_codes);
        let member = self.members.add_player(seat, kinds, connection);
        Ok(self.welcome(member, welcome))
    }

    fn seat(&mut self, now: Millis, join: Join, asks: bool) -> Result<(Seat, Secret), Refusal> {
        let token = join.new_token.filter(Secret::is_well_formed).unwrap_or_else(secret::generate);
        let (code, credential) = (secret::hash_typed(&join.name), secret::hash(&token));
        let seat = match self.engine.claim_seat(now, &code, credential) {
            Some(seat) => seat,
            // One who must wait gets the refusal of a join, which says that they may ask.
            None if asks && let Some(seat) = self.engine.ask(now, &join.name, credential)? => seat,
            None => self.engine.join(now, &join.name, credential)?,
        };
        Ok((seat, token))
    }

    fn admit_screen(
        &mut self,
        hello: Hello,
        mut welcome: Welcome,
        connection: Connection,
    ) -> Result<MemberId, Refusal> {
        let key = secret::projector_key(&self.identity.host_key);
        let is = |given: &Secret, key| secret::hash(given) == secret::hash(key);
        let (screen, kinds) = match hello {
            Hello::Host(host) if is(&host.key, &self.identity.host_key) => {
                (Screen::Console, host.kinds)
            }
            Hello::Host(_) => return Err(refusal(ErrorCode::BadKey, wording!("wrong-host-key"))),
            Hello::Watch(watch) if watch.key.as_ref().is_some_and(|given| is(given, &key)) => {
                (Screen::TeachersProjector, watch.kinds)
            }
            Hello::Watch(watch) => (Screen::Projector, watch.kinds),
            _ => (Screen::Projector, Vec::new()),
        };
        welcome.projector_key = (screen == Screen::Console).then_some(key);
        welcome.links.clone_from(&self.identity.links);
        welcome.ssh.clone_from(&self.identity.ssh);
        let member = self.members.add_screen(screen, kinds, connection)?;
        Ok(self.welcome(member, welcome))
    }

    fn welcome(&mut self, member: MemberId, welcome: Welcome) -> MemberId {
        let viewer = member.viewer;
        if let Some(outage) = &self.outage {
            self.members.send_now(member, &outage.message(viewer));
        }
        for message in
            [ServerMessage::Welcome(welcome)].into_iter().chain(self.engine.catch_up(viewer))
        {
            self.members.queue(member, &message);
        }
        member
    }
}
