//! A student who has nothing of their own to remember a seat in, because this client runs on the host.

use std::io;

use quizcast_locales::wording;
use quizcast_protocol::{ErrorCode, RoomCode};

use super::seats::Claim;
use super::{Pass, Passes, Session, run_game, view};
use crate::form::{Caller, Form, Stop};
use crate::net::Dialer;
use crate::terminal::Terminal;
use crate::ui::text::clean;

/// Plays in the room that `dialer` reaches, like [`join`](super::join), but asks only for a name.
///
/// # Errors
/// When the terminal fails, or the student leaves after failing to get in.
pub async fn visit(
    terminal: &mut Terminal,
    room: RoomCode,
    dialer: Dialer,
    passes: &mut impl Passes,
) -> io::Result<Option<String>> {
    let mut form = Form::new(Caller::Guest, &format!("localhost {room}"), "");
    let (mut own, mut stop, mut parting) = (passes.issue(), None, None);
    // A join with no name finds the seat that its token has, and can make no new one.
    let mut tries_token = own.code.is_none();
    loop {
        let call = match terminal {
            _ if tries_token => None,
            Terminal::Screen(screen) => form.fill(screen, stop.take()).await?,
            Terminal::Plain(plain) => form.ask(plain, stop.take()).await?,
        };
        if call.is_none() && !tries_token {
            return Ok(parting);
        }
        let (typed, asks) = call.map(|call| (call.who, call.asks)).unwrap_or_default();
        let sit = |pass: &Pass, returning| {
            let mut session = Session::in_class(&typed, dialer.clone(), Claim::default());
            session.player.use_pass(pass.clone(), returning);
            session.player.asks = asks;
            session
        };
        let mut coded = passes.read(&typed);
        let mut session = sit(coded.as_ref().unwrap_or(&own), coded.is_some());
        let mut stopped = run_game(terminal, &mut session).await?;
        // An id on the class list can look like a code.
        let found_no_seat = session.player.phase.is_none()
            && matches!(&stopped, Stop::Refused(refusal) if refusal.code == ErrorCode::BadToken);
        let was_no_code = coded.take_if(|pass| found_no_seat && !pass.is_plainly(&typed)).is_some();
        if was_no_code {
            session = sit(&own, false);
            stopped = run_game(terminal, &mut session).await?;
        }
        let was_in = session.player.phase.is_some();
        let refusal = if let Stop::Refused(refusal) = &stopped { Some(refusal.code) } else { None };
        let is_spent = matches!(refusal, Some(ErrorCode::Removed | ErrorCode::Replaced));
        if is_spent && coded.is_none() {
            own = passes.issue();
        }
        if tries_token && !was_in && refusal.is_some() {
            tries_token = is_spent;
            continue;
        }
        if let Stop::Refused(refusal) = &mut stopped {
            form.preface = match refusal.code {
                ErrorCode::NameTaken => Some(wording!("coming-back")),
                ErrorCode::BadName | ErrorCode::Locked if was_no_code => {
                    Some(wording!("no-such-return-code"))
                }
                _ => None,
            };
            if refusal.code == ErrorCode::BadToken {
                *refusal = quizcast_locales::refusal(refusal.code, wording!("check-return-code"));
            }
        }
        if terminal.is_scripted() && was_in {
            form.forget_asking();
        }
        let line = view::parting(&session.player).filter(|_| stopped == Stop::Quit);
        (parting, stop, tries_token) = (line.map(|line| clean(&line).into()), Some(stopped), false);
    }
}
