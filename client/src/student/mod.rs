//! The student's client: from a link and a name to the final screen.

mod answers;
mod auto_host;
pub(crate) mod finished;
mod game;
mod guest;
mod lobby;
mod news;
mod open_round;
mod pace;
mod pass;
pub(crate) mod plain;
mod player;
mod result;
pub(crate) mod rules;
mod seats;
mod session;
#[cfg(test)]
mod tests;
mod view;
mod work;

use std::io;

use quizcast_protocol::ErrorCode;

pub(crate) use self::game::run_game;
pub use self::guest::visit;
pub use self::pass::{Pass, Passes};
use self::seats::Claim;
pub use self::seats::Seats;
pub(crate) use self::session::Session;
use crate::form::{Caller, Form, Stop};
use crate::net::Dialer;
use crate::terminal::Terminal;
use crate::ui::text::clean;

/// Plays in the room at `link`, asking for whatever is missing, until the student leaves.
/// Returns a parting line that is safe to print, if there is anything to say.
///
/// # Errors
/// When the terminal fails, or the student leaves after failing to get in.
pub async fn join(
    terminal: &mut Terminal,
    link: &str,
    name: &str,
    seats: &Seats,
) -> io::Result<Option<String>> {
    let mut form = Form::new(Caller::Student, link, name);
    let (mut stop, mut parting) = (None, None);
    // Kept from one try to the next, for a join whose welcome was lost and whose token is not on disk.
    let mut claim = Claim::default();
    while let Some(call) = match terminal {
        Terminal::Screen(screen) => form.fill(screen, stop).await?,
        Terminal::Plain(plain) => form.ask(plain, stop).await?,
    } {
        let dialer = Dialer::tcp(call.address, call.code);
        let mut session =
            Session::in_class(&call.who, dialer, seats.claim(call.code, &call.who, claim));
        session.player.asks = call.asks;
        let stopped = run_game(terminal, &mut session).await?;
        claim = session.claim;
        if let Stop::Refused(refusal) = &stopped
            && let ErrorCode::BadName
            | ErrorCode::NameTaken
            | ErrorCode::BadToken
            | ErrorCode::Removed = refusal.code
        {
            claim.forget();
        }
        // A script that has been in is reading out answers, and has no new name or link to give.
        if terminal.is_scripted() && session.player.phase.is_some() {
            form.forget_asking();
        }
        parting = view::parting(&session.player).filter(|_| stopped == Stop::Quit);
        stop = Some(stopped);
    }
    Ok(parting.map(|line| clean(&line).into_owned()))
}
