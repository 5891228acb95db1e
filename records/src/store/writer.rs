//! A running room's hold on the store.

use std::net::SocketAddr;

use quizcast_engine::{Event, Room};
use quizcast_protocol::{Command, RoomCode};

use super::entry::{Entry, Record};
use super::error::{Fault, StoreError};
use super::journal::Journal;
use super::lock::{LeaseId, Lock};
use super::queue::Outcome;
use super::sql::{Purpose, values};
use super::target::Target;
use super::{Header, Store, shared_corrections};
use crate::GameId;

/// A game that this process may carry on, and no other.
#[derive(Debug)]
pub struct Unfinished {
    #[doc(hidden)]
    pub room: Room,
    #[doc(hidden)]
    pub writer: Writer,
}

impl Unfinished {
    /// Where its server was listening.
    pub fn listen(&self) -> Option<SocketAddr> {
        self.writer.header().listen
    }

    /// Its room's code.
    pub fn code(&self) -> RoomCode {
        self.writer.header().code
    }
}

/// The one writer of a room's current game.
#[derive(Debug)]
pub struct Writer {
    pub(super) store: Store,
    pub(super) target: Target,
}

#[doc(hidden)]
impl Writer {
    /// The writer of a room that has no game yet, and will lock each one's file.
    pub fn new(store: &Store, header: Header) -> Self {
        let target =
            Target { header, teacher: store.teacher, cursor: None, lock: Lock::File(None) };
        Self { store: store.clone(), target }
    }

    pub fn header(&self) -> &Header {
        &self.target.header
    }

    pub fn lease(&self) -> Option<LeaseId> {
        self.target.lease().map(|lease| lease.id)
    }

    /// Stores all of the entries durably, or none. After a failure the same entries can be tried
    /// again: if they were stored after all, they are not stored twice.
    pub fn append(&mut self, entries: &[Entry]) -> Outcome {
        let batch = &mut [(&mut self.target, &Record::all(entries)?[..])];
        self.store.queue.commit(&self.store.database, batch).into_iter().collect()
    }

    /// As [`Writer::append`], off the runtime and in one commit with whatever else is waiting.
    pub async fn append_together(self, entries: &[Entry]) -> (Self, Outcome) {
        let records = match Record::all(entries) {
            Ok(records) => records,
            Err(error) => return (self, Err(error)),
        };
        let Self { store, target } = self;
        let (target, outcome) = store.queue.append(&store.database, target, records).await;
        (Self { store, target }, outcome)
    }

    /// Makes the corrections among these stored entries in the games that share its column in a markbook.
    pub async fn share_corrections(&self, entries: &[Entry]) -> Outcome {
        let command = |event: &Event| match *event {
            Event::Voided { round } => Some(Command::Void { round }),
            Event::Rekeyed { round, ref correct } => {
                Some(Command::Rekey { round, correct: correct.clone() })
            }
            Event::Ruled { round, ref text, right } => {
                Some(Command::Accept { round, text: text.clone(), right })
            }
            _ => None,
        };
        let commands = Vec::from_iter(entries.iter().flat_map(|it| &it.events).filter_map(command));
        let Some(game) = self.game().filter(|_| !commands.is_empty()) else { return Ok(()) };
        let share = move |store: &Store| {
            let others = store.with(Purpose::Read, |sql| shared_corrections::others(sql, game))?;
            let each = |other| {
                store.with(Purpose::Write, |sql| {
                    store.share_corrections(sql, (game, other), &commands)
                })
            };
            // One that is being played must not keep it from the rest.
            Vec::from_iter(others.into_iter().map(each)).into_iter().collect()
        };
        self.store.call(share).await
    }

    /// The room as it is stored, without whatever has yet to be appended.
    pub async fn stored_room(&self) -> Result<Room, StoreError> {
        let game = self.game();
        let replay = move |store: &Store| {
            store.with(Purpose::Read, |sql| {
                let unrecorded = || Fault::Unavailable("the game is not recorded".into());
                Journal::read(sql, game.ok_or_else(unrecorded)?)?.replay()
            })
        };
        self.store.call(replay).await
    }

    /// Gives up the lock, and returns the game if it is kept. No file lock's room comes back to a
    /// lobby that nobody joined, or to a game that ended with no rounds, so those are not.
    pub fn close(self) -> Result<Option<GameId>, StoreError> {
        let forget = "DELETE FROM games WHERE id = ?1 AND rounds = 0
             AND (players = 0 OR finished_at IS NOT NULL) RETURNING id";
        let forgotten = self.store.with(Purpose::Write, |sql| match self.target.lease() {
            Some(lease) => lease.release(sql).map(|()| None),
            None => sql.first(forget, values![self.game()]),
        })?;
        Ok(self.game().filter(|_| forgotten.is_none()))
    }

    /// Where it writes.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Its teacher's view of the store, and the id of its class.
    pub fn class(&self) -> Option<(Store, String)> {
        let store = Store { teacher: self.target.teacher, ..self.store.clone() };
        Some((store, self.header().class.clone()?))
    }

    fn game(&self) -> Option<GameId> {
        self.target.cursor.map(|cursor| cursor.game)
    }
}
