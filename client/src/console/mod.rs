//! The teacher's console. Its main view is safe on a projector; the rest is one step away.

mod action;
mod class;
mod confirm;
mod corrections;
mod finished;
mod frame;
mod leaders;
mod lobby;
mod menu;
mod near_miss;
mod plain;
mod question;
mod rekey;
mod room;
mod round;
mod settings;
#[cfg(test)]
mod tests;
mod typed;
mod view;
mod work;

use std::io;

use quizcast_protocol::{RoomCode, Secret};
use tokio::time::Instant;

use self::room::Room;
use self::view::ConsoleView;
use crate::form::{Caller, Form, Stop};
use crate::net::{Connection, Dialer};
use crate::phase::Phase;
use crate::picker::Library;
use crate::plain::Plain;
use crate::ui::text::clean;
use crate::ui::{Screen, Wake, stop_signal};

/// What is known of a running room. The rest is asked for.
pub struct Attach<'a> {
    /// Its link, or part of it.
    pub link: &'a str,
    /// Its host key, or nothing.
    pub key: &'a str,
    /// Finds the key of a room that this computer has hosted.
    pub known_key: &'a (dyn Fn(RoomCode) -> Option<String> + Sync),
}

/// Attaches a console to a room that runs elsewhere and carries on without it.
///
/// # Errors
/// When the terminal fails, or the teacher leaves after failing to get in.
pub async fn attach(screen: &mut Screen, to: Attach<'_>, library: &dyn Library) -> io::Result<()> {
    let mut form = Form::new(Caller::Teacher(to.known_key), to.link, to.key);
    let mut stop = None;
    while let Some(call) = form.fill(screen, stop).await? {
        let dialer = Dialer::tcp(call.address, call.code);
        let room = Room::new(call.who.into(), Vec::new());
        stop = Some(run(screen, dialer, room, ConsoleView::new(library, false)).await?);
    }
    Ok(())
}

/// Runs the console of a room that stops when this returns. `notes` are the warnings about its questions,
/// and a `reminder` shows in the first lobby.
///
/// # Errors
/// When the terminal fails, or the room turns its own console away.
pub async fn host(
    screen: &mut Screen,
    dialer: Dialer,
    key: Secret,
    notes: Vec<String>,
    reminder: Option<String>,
    library: &dyn Library,
) -> io::Result<()> {
    let mut room = Room::new(key, notes);
    room.reminder = reminder;
    let view = ConsoleView::new(library, true).warning_of(&room);
    outcome(run(screen, dialer, room, view).await?)
}

/// As [`attach`], in plain lines.
#[doc(hidden)]
pub async fn attach_plainly(
    plain: &mut Plain,
    to: Attach<'_>,
    library: &dyn Library,
) -> io::Result<()> {
    let mut form = Form::new(Caller::Teacher(to.known_key), to.link, to.key);
    let mut stop = None;
    while let Some(call) = form.ask(plain, stop).await? {
        let dialer = Dialer::tcp(call.address, call.code);
        let room = Room::new(call.who.into(), Vec::new());
        stop = Some(plain::run(plain, dialer, room, ConsoleView::new(library, false)).await);
    }
    Ok(())
}

/// As [`host`], in plain lines, once the warnings and the reminder have been told.
#[doc(hidden)]
pub async fn host_plainly(
    plain: &mut Plain,
    dialer: Dialer,
    (key, notes): (Secret, Vec<String>),
    library: &dyn Library,
) -> io::Result<()> {
    // Ctrl-C quits as it does on a screen, so that the room is put away and the way back is told.
    plain.end_on(stop_signal()?);
    outcome(plain::run(plain, dialer, Room::new(key, notes), ConsoleView::new(library, true)).await)
}

fn outcome(stop: Stop) -> io::Result<()> {
    match stop {
        Stop::Quit | Stop::Back => Ok(()),
        Stop::Unreached(fault) => Err(io::Error::other(fault)),
        Stop::Refused(refusal) => Err(io::Error::other(clean(&refusal.message))),
    }
}

async fn run(
    screen: &mut Screen,
    dialer: Dialer,
    mut room: Room,
    mut view: ConsoleView<'_>,
) -> io::Result<Stop> {
    let mut connection = Connection::open(dialer);
    screen.take_pictures_from(&connection);
    loop {
        if let Some(stop) = room.flush(&connection) {
            return Ok(stop);
        }
        screen.expect_pictures(room.phase.iter().flat_map(Phase::pictures));
        let now = Instant::now();
        screen.show(|size| view.page(&room, size, now)).await?;
        match screen.wait(Some(&mut connection), room.next_frame(now)).await {
            Wake::Key(key) => view.press(key, &mut room, Instant::now()),
            Wake::Net(event) => {
                room.hear(event, Instant::now());
                view.follow(&mut room);
            }
            Wake::Redraw => {}
        }
    }
}
