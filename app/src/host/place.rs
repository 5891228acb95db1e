//! Where a room is opened, which is all that differs between a laptop and a school's server.

use std::path::Path;

use anyhow::{Context, Result};
use quizcast_client::Dialer;
use quizcast_engine::Quiz;
use quizcast_server::RoomCard;

use super::laptop::{Laptop, NO_QUIZ, Running};
use super::options::HostOptions;
use crate::archive::Archive;
use crate::remote::Remote;

pub(super) enum Place {
    Laptop(Box<Laptop>),
    School { remote: Remote, resumed: Option<Box<RoomCard>> },
}

/// An open room, wherever it is.
pub(super) struct Room {
    pub(super) card: RoomCard,
    pub(super) dialer: Dialer,
    /// None on a school's server, where the room outlives its console.
    pub(super) local: Option<Running>,
}

impl Place {
    /// The place whose games `archive` holds, with any game to resume found there.
    pub(super) fn prepare(options: &HostOptions, archive: Archive, data: &Path) -> Result<Self> {
        Ok(match archive {
            Archive::Local(store) => Self::Laptop(Laptop::claim(options, store, data)?.into()),
            Archive::School(remote) => {
                let resumed = options.resume.map(|game| remote.room_to_resume(game)).transpose()?;
                Self::School { remote, resumed: resumed.map(Box::new) }
            }
        })
    }

    /// None where SSH is not to be had.
    pub(super) fn has_ssh(&self) -> Option<bool> {
        if let Self::Laptop(laptop) = self { Some(laptop.has_ssh()) } else { None }
    }

    pub(super) fn set_ssh(&mut self, on: bool) -> Result<()> {
        if let Self::Laptop(laptop) = self { laptop.set_ssh(on) } else { Ok(()) }
    }

    /// Opens a room with a quiz, or with none, the room of the game to resume. `class` is an id.
    pub(super) fn open(
        self,
        quiz: Option<Quiz>,
        label: Option<String>,
        class: Option<String>,
    ) -> Result<Room> {
        match self {
            Self::Laptop(laptop) => {
                let running = laptop.open(quiz, label, class)?;
                let room = running.room.clone();
                let card = RoomCard {
                    link: room.link().unwrap_or_default().into(),
                    ws: room.ws().unwrap_or_default(),
                    code: room.code(),
                    host_key: room.host_key().clone(),
                    game: None,
                };
                let dialer = crate::dial::local(&room);
                Ok(Room { card, dialer, local: Some(running) })
            }
            Self::School { remote, resumed } => {
                let open = || remote.open_room(&quiz.context(NO_QUIZ)?, label, class);
                let card = resumed.map_or_else(open, |card| Ok(*card))?;
                let dialer =
                    Dialer::to_link(&card.link).context("the server gave no link to the room")?;
                Ok(Room { card, dialer, local: None })
            }
        }
    }
}
