//! Reading games back: listing, reporting, resuming and deleting.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use jiff::Timestamp;
use quizcast_engine::Room;
use rusqlite::types::{FromSql, FromSqlResult, ToSqlOutput, Type, ValueRef};
use rusqlite::{Connection, OptionalExtension, Row, ToSql};
use serde::Serialize;

use super::append::{Cursor, Header, Writer};
use super::error::Fault;
use super::{Store, StoreError, database, format, leaderboard};
use crate::Report;

const SUMMARY: &str =
    "SELECT id, title, label, started_at, finished_at, players, rounds, questions FROM games";

/// A game's number in its store, never reused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct GameId(pub u32);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl ToSql for GameId {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        self.0.to_sql()
    }
}

impl FromSql for GameId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        u32::column_result(value).map(Self)
    }
}

/// A game as a list shows it.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct GameSummary {
    /// Its number.
    pub id: GameId,
    /// Its quiz's title.
    pub title: String,
    /// What its host called the class.
    pub label: Option<String>,
    /// When its lobby opened.
    pub started: Timestamp,
    /// Whether it is over.
    pub finished: bool,
    /// How many played.
    pub players: u32,
    /// How many rounds were played.
    pub rounds: u32,
    /// How many questions its quiz has.
    pub questions: u32,
}

/// A game that this process may carry on, and no other.
#[derive(Debug)]
pub struct Unfinished {
    pub(crate) room: Room,
    pub(crate) writer: Writer,
}

impl Unfinished {
    /// Where its server was listening.
    pub fn listen(&self) -> Option<SocketAddr> {
        self.writer.header.listen
    }

    pub(crate) fn header(&self) -> &Header {
        &self.writer.header
    }
}

impl Store {
    /// Up to `most` of the games that have had a round, the latest first.
    pub fn games(&self, most: u32) -> Result<Vec<GameSummary>, StoreError> {
        self.summaries("WHERE rounds > 0 ORDER BY id DESC LIMIT ?", most)
    }

    /// The latest game that was cut short and is not running now.
    pub fn unfinished(&self) -> Result<Option<GameSummary>, StoreError> {
        let games =
            self.summaries("WHERE finished_at IS NULL ORDER BY id DESC LIMIT ?", u32::MAX)?;
        Ok(games.into_iter().find(|game| !self.is_running(game.id)))
    }

    /// Everything about one game, finished or not.
    pub fn report(&self, game: GameId) -> Result<Report, StoreError> {
        self.with(|connection| {
            // One snapshot, though the game may be going on.
            let snapshot = connection.transaction()?;
            Ok(Report::new(summary(&snapshot, game)?, &replay(&snapshot, game)?.0.results()))
        })
    }

    /// Takes over an unfinished game.
    pub fn resume(&self, game: GameId) -> Result<Unfinished, StoreError> {
        self.with(|connection| {
            let lease = self.lease(game)?;
            if summary(connection, game)?.finished {
                return Err(StoreError::Finished(game).into());
            }
            database::verify(connection)?;
            let header = connection.query_row(
                "SELECT code, host_key, listen, label FROM games WHERE id = ?",
                [game],
                |row| {
                    Ok(Header {
                        code: parse(&row.get::<_, String>(0)?)?,
                        host_key: row.get::<_, String>(1)?.into(),
                        listen: row
                            .get::<_, Option<String>>(2)?
                            .as_deref()
                            .map(parse)
                            .transpose()?,
                        label: row.get(3)?,
                    })
                },
            )?;
            let (room, cursor) = replay(connection, game)?;
            let writer =
                Writer { store: self.clone(), header, cursor: Some(cursor), lease: Some(lease) };
            Ok(Unfinished { room, writer })
        })
    }

    /// One game, as a list shows it.
    pub fn game(&self, game: GameId) -> Result<GameSummary, StoreError> {
        self.with(|connection| summary(connection, game))
    }

    /// Removes a game, and leaves none of its bytes in the database or its log.
    pub fn delete(&self, game: GameId) -> Result<(), StoreError> {
        self.with(|connection| {
            // A room that is still showing the podium has no more need of its game.
            let _lease = (!summary(connection, game)?.finished).then(|| self.lease(game)).transpose()?;
            database::verify(connection)?;
            let transaction = connection.transaction()?;
            transaction.execute("DELETE FROM games WHERE id = ?", [game])?;
            leaderboard::drop_empty_boards(&transaction)?;
            transaction.commit()?;
            // Deleted rows are zeroed, but moving rows between pages can leave earlier copies behind.
            connection.execute_batch("VACUUM")?;
            if connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))? {
                let why = "the game is deleted, but traces of it stay in the log until other programs close this file";
                return Err(Fault::Unavailable(why.into()));
            }
            Ok(())
        })
    }

    fn summaries(&self, which: &str, most: u32) -> Result<Vec<GameSummary>, StoreError> {
        self.with(|connection| {
            let mut query = connection.prepare(&format!("{SUMMARY} {which}"))?;
            Ok(query.query_map([most], read_summary)?.collect::<Result<_, _>>()?)
        })
    }
}

fn summary(connection: &Connection, game: GameId) -> Result<GameSummary, Fault> {
    let summary = connection.query_row(&format!("{SUMMARY} WHERE id = ?"), [game], read_summary);
    Ok(summary.optional()?.ok_or(StoreError::NoSuchGame(game))?)
}

fn read_summary(row: &Row<'_>) -> rusqlite::Result<GameSummary> {
    Ok(GameSummary {
        id: row.get(0)?,
        title: row.get(1)?,
        label: row.get(2)?,
        started: timestamp(row, 3)?,
        finished: row.get::<_, Option<i64>>(4)?.is_some(),
        players: row.get(5)?,
        rounds: row.get(6)?,
        questions: row.get(7)?,
    })
}

fn replay(connection: &Connection, game: GameId) -> Result<(Room, Cursor), Fault> {
    let mut query = connection
        .prepare("SELECT sequence, events FROM journal WHERE game = ? ORDER BY sequence")?;
    let (mut events, mut sequence) = (Vec::new(), 0);
    for entry in
        query.query_map([game], |row| Ok((row.get::<_, u32>(0)?, row.get::<_, String>(1)?)))?
    {
        let (number, json) = entry?;
        let entry = format::decode(&json).filter(|_| number == sequence);
        events.extend(entry.ok_or_else(|| {
            Fault::Damaged(format!("entry {sequence} of game {game} cannot be read"))
        })?);
        sequence += 1;
    }
    let room =
        Room::replay(events).map_err(|error| Fault::Damaged(format!("in game {game}, {error}")))?;
    Ok((room, Cursor { game, sequence }))
}

pub(super) fn timestamp(row: &Row<'_>, column: usize) -> rusqlite::Result<Timestamp> {
    let millis = row.get(column)?;
    Timestamp::from_millisecond(millis)
        .map_err(|_| rusqlite::Error::IntegralValueOutOfRange(column, millis))
}

fn parse<T: FromStr<Err: std::error::Error + Send + Sync + 'static>>(
    text: &str,
) -> rusqlite::Result<T> {
    text.parse()
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(0, Type::Text, Box::new(error)))
}
