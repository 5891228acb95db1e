//! The loop of one game, on either kind of terminal.

use std::io;

use tokio::time::Instant;

use super::view::{self, StudentView};
use super::{Session, plain, work};
use crate::form::Stop;
use crate::phase::Phase;
use crate::terminal::Terminal;
use crate::ui::{Screen, Wake};

/// Shows a player their game, until either they or the room stop it.
pub(crate) async fn run_game(terminal: &mut Terminal, session: &mut Session) -> io::Result<Stop> {
    match terminal {
        Terminal::Screen(screen) => on_screen(screen, session).await,
        Terminal::Plain(lines) if session.player.alone => Ok(plain::alone(lines, session).await),
        Terminal::Plain(lines) => Ok(match plain::in_class(lines, session).await {
            Some(stop) => stop,
            None => work::plain::lines(lines, session).await,
        }),
    }
}

pub(super) async fn on_screen(screen: &mut Screen, session: &mut Session) -> io::Result<Stop> {
    let mut view = StudentView::default();
    screen.take_pictures_from(&session.connection);
    loop {
        if let Some(stop) = session.act() {
            return Ok(stop);
        }
        let Session { player, connection, .. } = session;
        screen.expect_pictures(player.phase.iter().flat_map(Phase::pictures));
        let now = Instant::now();
        if !view::is_fleeting(player) && screen.show(|size| view.page(player, size, now)).await? {
            view.shown(player);
        }
        let frame = player.phase.as_ref().and_then(|phase| phase.next_frame(now));
        let deadline =
            frame.into_iter().chain(player.deadline()).chain(player.next_second(now)).min();
        match screen.wait(Some(connection), deadline).await {
            Wake::Key(key) => view.press(key, player, Instant::now()),
            Wake::Net(event) => player.hear(event, Instant::now()),
            Wake::Redraw => player.tick(Instant::now()),
        }
    }
}
