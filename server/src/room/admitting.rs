//! Letting a caller into a room.

use quizcast_locales::{refusal, wording};
use quizcast_protocol::{
    ErrorCode, Hello, Join, Kind, Millis, Refusal, Seat, Secret, ServerMessage, Welcome, make,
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
        let asks = matches!(hello, Hello::Ask(_));
        let is = |given: &Secret, key: &Secret| secret::hash(given) == secret::hash(key);
        match hello {
            Hello::Join(join) | Hello::Ask(join) => {
                self.check_client(join.own_pace)?;
                let seated = match proven {
                    Some((student, token)) => {
                        (self.engine.sign_in(now, student, secret::hash(&token))?, token)
                    }
                    None => self.seat(now, &join, asks)?,
                };
                self.admit_player(now, seated, join.kinds, connection)
            }
            Hello::Resume(resume) => {
                self.check_client(resume.own_pace)?;
                let seat = self.engine.seat_of(&secret::hash(&resume.token))?;
                self.admit_player(now, (seat, resume.token), resume.kinds, connection)
            }
            Hello::Host(host) if is(&host.key, &self.identity.host_key) => {
                self.admit_screen(Screen::Console, host.kinds, connection)
            }
            Hello::Host(_) => Err(refusal(ErrorCode::BadKey, wording!("wrong-host-key"))),
            Hello::Watch(watch) => {
                let has_key = watch.key.is_some_and(|given| is(&given, &self.projector_key()));
                let screen = if has_key { Screen::TeachersProjector } else { Screen::Projector };
                self.admit_screen(screen, watch.kinds, connection)
            }
            _ => self.admit_screen(Screen::Projector, Vec::new(), connection),
        }
    }

    fn check_client(&self, can_do_own_pace: bool) -> Result<(), Refusal> {
        if self.engine.progress().own_pace && !can_do_own_pace {
            return Err(refusal(ErrorCode::UnsupportedProtocol, wording!("upgrade-for-own-pace")));
        }
        Ok(())
    }

    fn admit_player(
        &mut self,
        now: Millis,
        (seat, token): (Seat, Secret),
        kinds: Vec<Kind>,
        connection: Connection,
    ) -> Result<MemberId, Refusal> {
        let has_codes = self.engine.quiz().needs_codes();
        let mut welcome =
            make!(Welcome { code: self.identity.code, seat: Some(seat), private: has_codes });
        if self.engine.progress().own_pace && !has_codes {
            let code = welcome.return_code.insert(secret::return_code(&token));
            self.engine.offer_seat(now, seat, secret::hash_typed(code.expose()))?;
        }
        self.engine.arrive(now, seat, &kinds);
        // What the arrival set off is for the others: the newcomer is caught up below.
        self.queue_messages(now);
        (welcome.name, welcome.token) = (self.engine.name_of(seat).map(Into::into), Some(token));
        let member = self.members.add_player(seat, kinds, connection);
        Ok(self.welcome(member, welcome))
    }

    fn seat(&mut self, now: Millis, join: &Join, asks: bool) -> Result<(Seat, Secret), Refusal> {
        let token =
            join.new_token.clone().filter(Secret::is_well_formed).unwrap_or_else(secret::generate);
        let (code, credential) = (secret::hash_typed(&join.name), secret::hash(&token));
        let seat = match self.engine.claim_seat(now, &code, credential) {
            Some(seat) => seat,
            // One who must wait gets the refusal of a join, which says that they may ask.
            None if asks && let Some(seat) = self.engine.ask(now, &join.name, credential)? => seat,
            None => self.engine.join(now, &join.name, credential)?,
        };
        Ok((seat, token))
    }

    fn projector_key(&self) -> Secret {
        secret::projector_key(&self.identity.host_key)
    }

    fn admit_screen(
        &mut self,
        screen: Screen,
        kinds: Vec<Kind>,
        connection: Connection,
    ) -> Result<MemberId, Refusal> {
        let welcome = make!(Welcome {
            code: self.identity.code,
            projector_key: (screen == Screen::Console).then(|| self.projector_key()),
            links: self.identity.links.clone(),
            ssh: self.identity.ssh.clone(),
        });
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
