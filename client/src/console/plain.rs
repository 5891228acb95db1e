//! The console as plain lines, for a screen reader. Its letters are the console's keys, and words do what its panels do.

mod commands;
mod lists;
mod news;

use tokio::time::Instant;

use self::news::Announcer;
use super::action::{self, Action};
use super::room::Room;
use super::view::ConsoleView;
use crate::form::Stop;
use crate::net::{Connection, Dialer};
use crate::plain::Plain;
use crate::ui::Key;

pub(super) async fn run(
    plain: &mut Plain,
    dialer: Dialer,
    mut room: Room,
    mut view: ConsoleView<'_>,
) -> Stop {
    let (mut connection, mut announcer) = (Connection::open(dialer), Announcer::default());
    loop {
        announcer.tell(&mut room, Instant::now()).iter().for_each(|line| plain.say(line));
        if let Some(stop) = room.flush(&connection) {
            return stop;
        }
        tokio::select! {
            biased;
            event = connection.next() => {
                room.hear(event, Instant::now());
                let was_asking = view.confirm.is_some();
                view.follow(&mut room);
                if was_asking && view.confirm.is_none() {
                    plain.say("The game has moved on before your reply, so nothing was done.");
                }
            }
            line = plain.read(), if room.phase.is_some() => {
                let Some(line) = line else { return Stop::Quit };
                let mut said = obey(&line, &mut room, &mut view);
                said.extend(view.confirm.as_ref().map(|confirm| confirm.sentence()));
                said.iter().for_each(|line| plain.say(line));
            }
        }
    }
}

/// Does what a line says, and gives the reply, if it has one at once.
fn obey(line: &str, room: &mut Room, view: &mut ConsoleView) -> Vec<String> {
    let key = line.to_lowercase().parse().ok().map(Key::Char);
    if view.confirm.is_some() {
        let yes = line.eq_ignore_ascii_case("yes").then_some(Key::Char('y'));
        let key = key.or(yes).unwrap_or(Key::Char('n'));
        let said = (key == Key::Char('n')).then(|| "Nothing was done.".into());
        view.press(key, room, Instant::now());
        return Vec::from_iter(said);
    }
    let Some(key) = key.or(line.is_empty().then_some(Key::Enter)) else {
        return commands::obey(line, room, view).unwrap_or_else(|why| vec![why]);
    };
    let Some(offer) = action::offers(room).into_iter().find(|it| it.is_pressed_by(&key)) else {
        return vec!["That does nothing just now. Type ? for what you can do.".into()];
    };
    // A screen reader is no projector, so nothing here asks before it shows what is private.
    lists::of(offer.action, room, view.library).unwrap_or_else(|| {
        view.act(offer.action, room, Instant::now());
        let is_board = offer.action == Action::FullBoard;
        if is_board { news::phase(room, Instant::now()) } else { Vec::new() }
    })
}
