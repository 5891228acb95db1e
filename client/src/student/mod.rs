//! The student's client: from a link and a name to the final screen.

mod answers;
pub(crate) mod finished;
mod guest;
mod lobby;
mod news;
pub(crate) mod plain;
mod player;
mod result;
pub(crate) mod rules;
mod seats;
mod sitting;
mod stagehand;
#[cfg(test)]
mod tests;
mod view;

use std::io;

use quizcast_protocol::ErrorCode;
use tokio::time::Instant;

pub use self::guest::{Pass, Passes, visit};
use self::seats::Claim;
pub use self::seats::Seats;
pub(crate) use self::sitting::Sitting;
use self::view::View;
use crate::form::{Caller, Form, Stop};
use crate::net::Dialer;
use crate::terminal::Terminal;
use crate::ui::text::clean;
use crate::ui::{Screen, Wake};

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
        let mut sitting =
            Sitting::in_class(&call.who, dialer, seats.claim(call.code, &call.who, claim));
        let stopped = play(terminal, &mut sitting).await?;
        claim = sitting.claim;
        if let Stop::Refused(refusal) = &stopped
            && let ErrorCode::BadName
            | ErrorCode::NameTaken
            | ErrorCode::BadToken
            | ErrorCode::Removed = refusal.code
        {
            claim.forget();
        }
        // A script that has been in is reading out answers, and has no new name or link to give.
        if terminal.is_scripted() && sitting.player.phase.is_some() {
            form.forget_asking();
        }
        parting = view::parting(&sitting.player).filter(|_| stopped == Stop::Quit);
        stop = Some(stopped);
    }
    Ok(parting.map(|line| clean(&line).into_owned()))
}

/// Shows a player their game, until either they or the room stop it.
pub(crate) async fn play(terminal: &mut Terminal, sitting: &mut Sitting) -> io::Result<Stop> {
    match terminal {
        Terminal::Screen(screen) => on_screen(screen, sitting).await,
        Terminal::Plain(lines) if sitting.player.alone => Ok(plain::alone(lines, sitting).await),
        Terminal::Plain(lines) => Ok(plain::in_class(lines, sitting).await),
    }
}

async fn on_screen(screen: &mut Screen, sitting: &mut Sitting) -> io::Result<Stop> {
    let mut view = View::default();
    loop {
        if let Some(stop) = sitting.act() {
            return Ok(stop);
        }
        let Sitting { player, connection, .. } = sitting;
        let now = Instant::now();
        if !view::is_fleeting(player) && screen.show(|size| view.page(player, size, now)).await? {
            view.shown(player);
        }
        let frame = player.phase.as_ref().and_then(|phase| phase.next_frame(now));
        let deadline = frame.into_iter().chain(player.deadline()).min();
        match screen.wait(Some(connection), deadline).await {
            Wake::Key(key) => view.press(key, player, Instant::now()),
            Wake::Net(event) => player.hear(event, Instant::now()),
            Wake::Redraw => player.tick(Instant::now()),
        }
    }
}
