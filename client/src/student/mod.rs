//! The student's client: from a link and a name to the final screen.

mod finished;
mod lobby;
mod player;
mod result;
mod rules;
mod seats;
#[cfg(test)]
mod tests;
mod view;

use std::io;

use quizcast_protocol::ErrorCode;
use tokio::time::Instant;

use self::player::{Effect, Player};
use self::seats::Claim;
pub use self::seats::Seats;
use self::view::View;
use crate::form::{Caller, Form, Stop};
use crate::net::{Connection, Dialer};
use crate::ui::text::clean;
use crate::ui::{Screen, Wake};

/// Plays in the room at `link`, asking for whatever is missing, until the student leaves.
/// Returns a parting line that is safe to print, if there is anything to say.
///
/// # Errors
/// When the terminal fails, or the student leaves after failing to get in.
pub async fn join(
    screen: &mut Screen,
    link: &str,
    name: &str,
    seats: &Seats,
) -> io::Result<Option<String>> {
    let mut form = Form::new(Caller::Student, link, name);
    let (mut stop, mut parting) = (None, None);
    // Kept from one try to the next, for a join whose welcome was lost and whose token is not on disk.
    let mut claim = Claim::default();
    while let Some(call) = form.fill(screen, stop).await? {
        claim = seats.claim(call.code, &call.who, claim);
        let mut player = Player::new(&call.who, claim.token());
        let dialer = Dialer::tcp(call.address, call.code);
        let stopped = play(screen, dialer, &mut player, &mut claim).await?;
        if let Stop::Refused(refusal) = &stopped
            && let ErrorCode::BadName
            | ErrorCode::NameTaken
            | ErrorCode::BadToken
            | ErrorCode::Removed = refusal.code
        {
            claim.forget();
        }
        parting = view::parting(&player).filter(|_| stopped == Stop::Quit);
        stop = Some(stopped);
    }
    Ok(parting.map(|line| clean(&line).into_owned()))
}

/// Joins a player to a screen and a line, until either they or the room stop it.
async fn play(
    screen: &mut Screen,
    dialer: Dialer,
    player: &mut Player,
    claim: &mut Claim,
) -> io::Result<Stop> {
    let mut connection = Connection::open(dialer);
    let mut view = View::default();
    loop {
        for effect in player.effects() {
            match effect {
                Effect::Hello(hello) => connection.send(&hello),
                Effect::Send(message) => connection.send(&message),
                Effect::Redial => connection.redial(),
                Effect::Remember(token) => claim.remember(token),
                Effect::Stop(stop) => return Ok(stop),
            }
        }
        let now = Instant::now();
        if screen.show(|size| view.page(player, size, now)).await? {
            view.shown(player);
        }
        let frame = player.phase.as_ref().and_then(|phase| phase.next_frame(now));
        let deadline = frame.into_iter().chain(player.deadline()).min();
        match screen.wait(Some(&mut connection), deadline).await {
            Wake::Key(key) => view.press(key, player, Instant::now()),
            Wake::Net(event) => player.hear(event, Instant::now()),
            Wake::Redraw => player.tick(Instant::now()),
        }
    }
}
