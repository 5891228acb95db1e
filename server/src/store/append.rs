//! Writing a room's games, one transaction at a time.

use std::net::SocketAddr;

use jiff::Timestamp;
use quizcast_engine::{Event, Progress, Quiz, Room};
use quizcast_protocol::{RoomCode, Secret};
use rusqlite::{Transaction, TransactionBehavior, params};

use super::error::Fault;
use super::lease::Lease;
use super::{GameId, Store, StoreError, database, format, leaderboard};

/// How long a lobby that nobody came back to is kept.
const ABANDONED_MS: i64 = 7 * 24 * 60 * 60 * 1000;

/// What it takes to bring a room back as it was known.
#[derive(Clone, Debug)]
pub(crate) struct Header {
    pub(crate) code: RoomCode,
    pub(crate) host_key: Secret,
    pub(crate) listen: Option<SocketAddr>,
    pub(crate) label: Option<String>,
}

/// Some events of one game, and where they leave it.
#[derive(Debug)]
pub(crate) struct Entry {
    pub(crate) events: Vec<Event>,
    progress: Progress,
    /// The final names and scores, best first, if these events set or changed them.
    scores: Option<Vec<(String, u64)>>,
}

impl Entry {
    /// The events that `room` has just been through.
    pub(crate) fn new(events: Vec<Event>, room: &Room) -> Self {
        let progress = room.progress();
        let arrivals_only = events.iter().all(|event| matches!(event, Event::Joined { .. }));
        let scores = (progress.finished && !arrivals_only).then(|| {
            room.results()
                .players
                .into_iter()
                .map(|player| (player.row.name, player.row.score))
                .collect()
        });
        Self { events, progress, scores }
    }

    /// Adds to a list of entries, which has one for each game.
    pub(crate) fn join(self, entries: &mut Vec<Self>) {
        match entries.last_mut() {
            Some(last) if self.begins().is_none() => {
                last.events.extend(self.events);
                (last.progress, last.scores) = (self.progress, self.scores.or(last.scores.take()));
            }
            _ => entries.push(self),
        }
    }

    fn begins(&self) -> Option<&Quiz> {
        if let Some(Event::Began { quiz, .. }) = self.events.first() { Some(quiz) } else { None }
    }
}

/// Where the next append goes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor {
    pub(super) game: GameId,
    pub(super) sequence: u32,
}

/// The one writer of a room's current game.
#[derive(Debug)]
pub(crate) struct Writer {
    pub(super) store: Store,
    pub(super) header: Header,
    /// None before the first game, and after one that was deleted, or ended with no rounds.
    pub(super) cursor: Option<Cursor>,
    pub(super) lease: Option<Lease>,
}

impl Writer {
    pub(crate) fn new(store: Store, header: Header) -> Self {
        Self { store, header, cursor: None, lease: None }
    }

    pub(crate) fn game(&self) -> Option<GameId> {
        self.cursor.map(|cursor| cursor.game)
    }

    /// Stores all of the entries durably, or none, in which case it can be tried again.
    pub(crate) fn append(&mut self, entries: &[Entry]) -> Result<(), StoreError> {
        let (cursor, lease) = self.store.with(|connection| {
            database::verify(connection)?;
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let (mut cursor, mut lease) = (self.cursor, None);
            for entry in entries {
                if let Some(quiz) = entry.begins() {
                    cursor
                        .map(|earlier| discard_if_unplayed(&transaction, earlier.game))
                        .transpose()?;
                    let game = self.begin(&transaction, quiz)?;
                    // Taken before the game can be seen, so that nobody else resumes it first.
                    (cursor, lease) =
                        (Some(Cursor { game, sequence: 0 }), Some(self.store.lease(game)?));
                }
                cursor =
                    cursor.map(|cursor| write(&transaction, cursor, entry)).transpose()?.flatten();
            }
            transaction.commit()?;
            Ok((cursor, lease))
        })?;
        (self.cursor, self.lease) = (cursor, lease.or(self.lease.take()));
        Ok(())
    }

    /// Forgets a lobby that nobody joined, so that it is never offered as unfinished.
    pub(crate) fn close(self) -> Result<(), StoreError> {
        let forget = "DELETE FROM games WHERE id = ? AND rounds = 0 AND players = 0";
        self.store.with(|connection| Ok(connection.execute(forget, [self.game()]).map(drop)?))
    }

    fn begin(&self, transaction: &Transaction<'_>, quiz: &Quiz) -> Result<GameId, Fault> {
        let now = Timestamp::now().as_millisecond();
        let mut abandoned = transaction.prepare(
            "SELECT id FROM games WHERE finished_at IS NULL AND rounds = 0 AND started_at < ?",
        )?;
        for game in abandoned
            .query_map([now - ABANDONED_MS], |row| row.get(0))?
            .collect::<Result<Vec<_>, _>>()?
        {
            if !self.store.is_running(game) {
                discard_if_unplayed(transaction, game)?;
            }
        }
        let Header { code, host_key, listen, label } = &self.header;
        Ok(transaction.query_row(
            "INSERT INTO games (code, host_key, listen, label, title, questions, scoring, started_at)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
            params![
                code.to_string(),
                host_key.expose(),
                listen.map(|address| address.to_string()),
                label,
                quiz.title(),
                quiz.questions().len() as u32,
                format::word(&format::SCORINGS, quiz.settings().scoring),
                now,
            ],
            |row| row.get(0),
        )?)
    }
}

/// Returns the cursor after the entry, unless the game is no longer recorded.
fn write(
    transaction: &Transaction<'_>,
    cursor: Cursor,
    entry: &Entry,
) -> Result<Option<Cursor>, Fault> {
    let (Cursor { game, sequence }, Progress { players, rounds, finished, .. }) =
        (cursor, entry.progress);
    let events = format::encode(&entry.events)
        .ok_or(Fault::Unavailable("an event has no stored form".into()))?;
    let summarised = transaction
        .prepare_cached("UPDATE games SET players = ?, rounds = ?, finished_at = coalesce(finished_at, ?) WHERE id = ?")?
        .execute(params![players, rounds, finished.then(|| Timestamp::now().as_millisecond()), game])?;
    if summarised == 0 || (finished && discard_if_unplayed(transaction, game)?) {
        return Ok(None);
    }
    let mut append = transaction
        .prepare_cached("INSERT INTO journal VALUES (?, ?, ?) ON CONFLICT DO NOTHING")?;
    if append.execute(params![game, sequence, events])? == 0 {
        return Err(StoreError::Running(game).into());
    }
    if let Some(scores) = &entry.scores {
        leaderboard::record(transaction, game, scores)?;
    }
    Ok(Some(Cursor { game, sequence: sequence + 1 }))
}

/// A game with no rounds is not recorded. Says whether this was one.
fn discard_if_unplayed(transaction: &Transaction<'_>, game: GameId) -> Result<bool, Fault> {
    Ok(transaction.execute("DELETE FROM games WHERE id = ? AND rounds = 0", [game])? > 0)
}
