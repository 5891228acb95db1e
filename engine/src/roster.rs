//! Who has a seat, under what name, and what brings them back to it.

use std::collections::{BTreeMap, BTreeSet};

use quizcast_protocol::{ErrorCode, Refusal, Seat};

use crate::sheet::Sheet;
use crate::{Credential, name};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Player {
    pub(crate) name: String,
    pub(crate) credential: Credential,
    pub(crate) sheet: Sheet,
    /// False for someone who came after the end, and is waiting for the next game.
    pub(crate) in_game: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Roster {
    players: BTreeMap<Seat, Player>,
    identities: BTreeSet<String>,
    /// A removed player's entry stays, so that one who was offline at the time is told why.
    credentials: BTreeMap<Credential, Seat>,
    last_seat: Seat,
}

impl Roster {
    /// An empty roster that gives out seats after `last_seat`.
    pub(crate) fn after(last_seat: Seat) -> Self {
        Self { last_seat, ..Self::default() }
    }

    pub(crate) fn last_seat(&self) -> Seat {
        self.last_seat
    }

    pub(crate) fn len(&self) -> u32 {
        self.players.len() as u32
    }

    pub(crate) fn get(&self, seat: Seat) -> Option<&Player> {
        self.players.get(&seat)
    }

    pub(crate) fn get_mut(&mut self, seat: Seat) -> Option<&mut Player> {
        self.players.get_mut(&seat)
    }

    /// Every player, in the order that they joined.
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = (Seat, &Player)> {
        self.players.iter().map(|(&seat, player)| (seat, player))
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (Seat, &mut Player)> {
        self.players.iter_mut().map(|(&seat, player)| (seat, player))
    }

    pub(crate) fn has_name(&self, name: &str) -> bool {
        self.identities.contains(&name::identity(name))
    }

    pub(crate) fn seat_of(&self, credential: &Credential) -> Result<Seat, Refusal> {
        match self.credentials.get(credential) {
            Some(seat) if self.players.contains_key(seat) => Ok(*seat),
            Some(_) => Err(removed()),
            None => Err(Refusal::new(
                ErrorCode::BadToken,
                "This room has no seat with that token. Join it afresh.",
            )),
        }
    }

    pub(crate) fn add(&mut self, seat: Seat, player: Player) {
        self.last_seat = self.last_seat.max(seat);
        self.identities.insert(name::identity(&player.name));
        self.credentials.insert(player.credential, seat);
        self.players.insert(seat, player);
    }

    pub(crate) fn remove(&mut self, seat: Seat) -> Option<Player> {
        let player = self.players.remove(&seat)?;
        self.identities.remove(&name::identity(&player.name));
        Some(player)
    }
}

pub(crate) fn removed() -> Refusal {
    Refusal::new(ErrorCode::Removed, "The teacher has removed you from this room.")
}
