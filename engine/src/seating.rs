//! Who has a seat, under what name, and what brings them back to it.

use std::collections::{BTreeMap, BTreeSet};

use quizcast_locales::{refusal, wording};
use quizcast_protocol::{ErrorCode, Refusal, Seat};

use crate::name::identity;
use crate::notices::{Change, Notices};
use crate::refusals::removed;
use crate::sheet::Sheet;
use crate::{Credential, Profile};

/// When a player came.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Arrival {
    InTime,
    Late,
    /// They are no part of this game, and are waiting for the next.
    AfterTheEnd,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Player {
    pub(crate) name: String,
    pub(crate) credential: Credential,
    pub(crate) profile: Profile,
    pub(crate) arrival: Arrival,
    pub(crate) sheet: Sheet,
    pub(crate) notices: Notices,
}

impl Player {
    pub(crate) fn is_in_game(&self) -> bool {
        self.arrival != Arrival::AfterTheEnd
    }

    pub(crate) fn shown_name(&self, seat: Seat) -> String {
        self.profile.shown_name(seat, &self.name)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Seating {
    players: BTreeMap<Seat, Player>,
    /// With the seat, since two students on a roster may share a name.
    names: BTreeSet<(String, Seat)>,
    claimed: BTreeMap<usize, Seat>,
    flagged: BTreeSet<Seat>,
    /// Players who are out of the room, and still in the results of its finished game.
    dismissed: BTreeSet<Seat>,
    /// An entry outlives its use, so that a player who was offline at the time is told what happened.
    credentials: BTreeMap<Credential, Seat>,
    offers: BTreeMap<Credential, Seat>,
    last_seat: Seat,
}

impl Seating {
    /// No players yet, and seats to give out after `last_seat`.
    pub(crate) fn after(last_seat: Seat) -> Self {
        Self { last_seat, ..Self::default() }
    }

    pub(crate) fn last_seat(&self) -> Seat {
        self.last_seat
    }

    /// How many are in the room.
    pub(crate) fn len(&self) -> u32 {
        (self.players.len() - self.dismissed.len()) as u32
    }

    pub(crate) fn flagged(&self) -> u32 {
        self.flagged.len() as u32
    }

    pub(crate) fn get(&self, seat: Seat) -> Option<&Player> {
        self.players.get(&seat)
    }

    /// The player in a seat, unless they have been dismissed.
    pub(crate) fn in_room(&self, seat: Seat) -> Option<&Player> {
        self.get(seat).filter(|_| !self.dismissed.contains(&seat))
    }

    pub(crate) fn get_mut(&mut self, seat: Seat) -> Option<&mut Player> {
        self.players.get_mut(&seat)
    }

    /// Every player, in the order that they joined.
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = (Seat, &Player)> {
        self.players.iter().map(|(&seat, player)| (seat, player))
    }

    /// The same, without those who have been dismissed.
    pub(crate) fn iter_in_room(&self) -> impl Iterator<Item = (Seat, &Player)> {
        self.iter_in_room_from(Seat(0))
    }

    pub(crate) fn iter_in_room_from(&self, first: Seat) -> impl Iterator<Item = (Seat, &Player)> {
        let players = self.players.range(first..).map(|(&seat, player)| (seat, player));
        players.filter(|(seat, _)| !self.dismissed.contains(seat))
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (Seat, &mut Player)> {
        self.players.iter_mut().map(|(&seat, player)| (seat, player))
    }

    /// The seats of those who go by this name.
    pub(crate) fn named(&self, name: &str) -> impl Iterator<Item = Seat> {
        let name = identity(name);
        self.names.range((name.clone(), Seat(0))..=(name, Seat(u32::MAX))).map(|&(_, seat)| seat)
    }

    /// Whether someone has claimed this entry of the roster.
    pub(crate) fn has_entry(&self, entry: usize) -> bool {
        self.claimed.contains_key(&entry)
    }

    pub(crate) fn seat_of_entry(&self, entry: usize) -> Option<Seat> {
        self.claimed.get(&entry).copied()
    }

    pub(crate) fn seat_of(&self, credential: &Credential) -> Result<Seat, Refusal> {
        let Some(&seat) = self.credentials.get(credential) else {
            return Err(refusal(ErrorCode::BadToken, wording!("no-such-token")));
        };
        if self.in_room(seat).ok_or_else(removed)?.credential != *credential {
            return Err(refusal(ErrorCode::Replaced, wording!("seat-moved")));
        }
        Ok(seat)
    }

    pub(crate) fn offered(&self, code: &Credential) -> Option<Seat> {
        self.offers.get(code).copied().filter(|&seat| self.in_room(seat).is_some())
    }

    pub(crate) fn add(&mut self, seat: Seat, player: Player) {
        self.last_seat = self.last_seat.max(seat);
        self.names.insert((identity(&player.name), seat));
        self.claimed.extend(player.profile.entry.map(|entry| (entry, seat)));
        self.flagged.extend(player.profile.flagged.then_some(seat));
        self.credentials.insert(player.credential, seat);
        self.players.insert(seat, player);
    }

    /// Frees a player's name and their entry on the roster, and keeps their marks.
    pub(crate) fn dismiss(&mut self, seat: Seat) -> Option<()> {
        let player = self.players.get(&seat)?;
        if self.dismissed.insert(seat) {
            self.names.remove(&(identity(&player.name), seat));
            player.profile.entry.map(|entry| self.claimed.remove(&entry));
            self.flagged.remove(&seat);
        }
        Some(())
    }

    pub(crate) fn remove(&mut self, seat: Seat) -> Option<Player> {
        self.dismiss(seat)?;
        self.dismissed.remove(&seat);
        self.players.remove(&seat)
    }

    pub(crate) fn rename(&mut self, seat: Seat, name: &str) -> Option<()> {
        let mut player = self.remove(seat)?;
        if player.name != name {
            player.notices.add(Change::Renamed);
        }
        (player.name, player.profile.flagged) = (name.into(), false);
        self.add(seat, player);
        Some(())
    }

    /// Makes `code` the one offer on a seat.
    pub(crate) fn offer(&mut self, seat: Seat, code: Credential) {
        self.offers.retain(|_, offered| *offered != seat);
        self.offers.insert(code, seat);
    }

    pub(crate) fn hand_over(&mut self, seat: Seat, credential: Credential) -> Option<()> {
        self.offers.retain(|_, offered| *offered != seat);
        self.credentials.insert(credential, seat);
        self.get_mut(seat)?.credential = credential;
        Some(())
    }
}
