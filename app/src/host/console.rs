//! The teacher's side of a room: a console, or a wait for a signal.

use std::path::Path;

use anyhow::{Context, Result, bail};
use quizcast_client::{Attach, Mouse, Plain, Screen, stop_signal};
use quizcast_locales::ascii_digits;
use quizcast_protocol::Ssh;
use quizcast_server::RoomCard;

use super::place::Room;
use crate::archive::Archive;
use crate::game::GameOptions;
use crate::library::LocalLibrary;
use crate::room_file;

type Announce = fn(&RoomCard, Option<&Ssh>) -> Result<()>;

/// Where the teacher's console shows.
pub enum Console<'a> {
    /// On this process's terminal, which is taken over once nothing is wrong with the options.
    Terminal,
    /// On a screen that is already open.
    Screen(&'a mut Screen),
    /// In plain lines.
    Plain(&'a mut Plain),
    /// Nowhere. The function says how to reach the room, which then runs until a signal comes.
    Headless(Announce),
}

impl Console<'_> {
    /// Takes over this process's terminal, if that is where it shows, until the screen is dropped.
    pub(super) fn take_terminal(&self) -> Result<Option<Screen>> {
        let screen = matches!(self, Self::Terminal).then(|| Screen::local(Mouse::Selects));
        screen.transpose().context("cannot show the console (--plain shows it as lines of text, and `host --headless` runs without one)")
    }

    /// Runs until the teacher quits, or a signal comes.
    pub(super) async fn run(
        self,
        room: &Room,
        notes: Vec<String>,
        reminder: Option<String>,
        library: &LocalLibrary,
    ) -> Result<()> {
        let Room { card, dialer, local } = room;
        let to = Attach { link: &card.link, key: card.host_key.expose(), known_key: &|_| None };
        let (dialer, key) = (dialer.clone(), card.host_key.clone());
        match self {
            Self::Screen(screen) if local.is_some() => {
                quizcast_client::host(screen, dialer, key, notes, reminder, library).await?;
            }
            Self::Screen(screen) => quizcast_client::attach(screen, to, library).await?,
            Self::Plain(plain) if local.is_some() => {
                quizcast_client::host_plainly(plain, dialer, (key, notes), library).await?;
            }
            Self::Plain(plain) => quizcast_client::attach_plainly(plain, to, library).await?,
            Self::Terminal => bail!("the terminal has not been taken over"),
            Self::Headless(announce) => {
                // Listening first means that a signal sent on reading the announcement is never missed.
                let signalled = stop_signal()?;
                announce(card, local.as_ref().and_then(|local| local.room.ssh()))?;
                signalled.await;
            }
        }
        Ok(())
    }
}

/// Runs the console of a room that is already open. If it is on this computer, it supplies what `link` and `key` lack.
pub async fn attach(
    console: Console<'_>,
    (link, key): (&str, &str),
    game: GameOptions,
    data: &Path,
) -> Result<()> {
    let mut taken = console.take_terminal()?;
    let code = ascii_digits(link).parse().ok();
    let hosted = (link.is_empty() || code.is_some()).then(|| room_file::find(data, code)).flatten();
    let link = hosted.as_ref().map_or(link, |room| &room.link);
    let known_key = |code| Some(room_file::find(data, Some(code))?.host_key.expose().to_owned());
    let to = Attach { link, key, known_key: &known_key };
    // Someone who has never kept anything here is not given a database for attaching.
    let mut library = LocalLibrary::new(game);
    library.archive =
        data.join("quizcast.db").exists().then(|| Archive::open(None, data).ok()).flatten();
    Ok(match taken.as_mut().map_or(console, Console::Screen) {
        Console::Screen(screen) => quizcast_client::attach(screen, to, &library).await,
        Console::Plain(plain) => quizcast_client::attach_plainly(plain, to, &library).await,
        _ => bail!("there is nowhere to show the console"),
    }?)
}
