//! A game's rows of events: adding one, and replaying them all.

use std::time::SystemTime;

use quizcast_engine::{Event, Progress, Room};
use quizcast_protocol::Millis;

use super::entry::Record;
use super::error::Fault;
use super::migrations::VERSION;
use super::pools::Pools;
use super::sql::{Row, Sql, values};
use super::{format, work};
use crate::GameId;

/// Where the next append goes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor {
    pub(super) game: GameId,
    pub(super) sequence: u32,
}

impl Cursor {
    /// Adds a record, brings the game's summary and final scores up to date, and moves past it.
    pub(super) fn write(&mut self, sql: &mut dyn Sql, record: &Record) -> Result<(), Fault> {
        let (game, Progress { players, rounds, finished, own_pace, due, wake_at, .. }) =
            (self.game, record.progress);
        // Most records are answers, which leave the summary as it is.
        sql.execute(
            "UPDATE games SET players = ?2, rounds = ?3 WHERE id = ?1 AND (players <> ?2 OR rounds <> ?3)",
            values![game, players, rounds],
        )?;
        if finished {
            let finish =
                "UPDATE games SET finished_at = now_ms() WHERE id = ?1 AND finished_at IS NULL";
            sql.execute(finish, values![game])?;
        }
        if own_pace {
            sql.execute(
                "UPDATE games SET due_at = ?2, wake_at = ?3, finished_at = CASE WHEN CAST(?4 AS BIGINT) = 1 THEN finished_at END
                 WHERE id = ?1 AND (coalesce(due_at, -1) <> coalesce(CAST(?2 AS BIGINT), -1) OR coalesce(wake_at, -1) <> coalesce(CAST(?3 AS BIGINT), -1)
                 OR CAST(?4 AS BIGINT) = 0 AND finished_at IS NOT NULL)",
                values![game, due.map(|it| it.0), wake_at.map(|it| it.0), finished],
            )?;
        }
        let append =
            "INSERT INTO journal (game, sequence, events, version) VALUES (?1, ?2, ?3, ?4)";
        sql.execute(append, values![game, self.sequence, record.events.as_str(), VERSION])?;
        record.pooled.write(sql, game)?;
        if let Some(scores) = record.scores.as_ref().filter(|_| rounds > 0) {
            sql.execute("DELETE FROM final_scores WHERE game = ?1", values![game])?;
            let rows = scores.iter().zip(0u32..).map(|((name, score), place)| {
                values![game, place, name.as_str(), i64::try_from(*score).unwrap_or(i64::MAX)]
            });
            sql.each("INSERT INTO final_scores VALUES (?1, ?2, ?3, ?4)", rows.collect())?;
        }
        self.sequence += 1;
        record.enrolled.iter().try_for_each(|entry| work::enrol(sql, game, entry))?;
        record.marks.iter().try_for_each(|marks| work::write(sql, game, self.sequence, marks))
    }
}

/// A game's journal, which can be replayed once the transaction is over.
pub(super) struct Journal {
    pub(super) game: GameId,
    pub(super) rows: Vec<Row>,
    pub(super) pools: Pools,
}

impl Journal {
    pub(super) fn read(sql: &mut dyn Sql, game: GameId) -> Result<Self, Fault> {
        let query = "SELECT sequence, events FROM journal WHERE game = ?1 ORDER BY sequence";
        Ok(Self { game, rows: sql.rows(query, values![game])?, pools: Pools::read(sql, game)? })
    }

    pub(super) fn cursor(&self) -> Cursor {
        Cursor { game: self.game, sequence: self.rows.len() as u32 }
    }

    /// The events of each row.
    pub(super) fn entries(&self) -> impl Iterator<Item = Result<Vec<Event>, Fault>> {
        self.rows.iter().zip(0..).map(|(row, sequence)| {
            let number: u32 = row.number(0)?;
            format::decode(row.text(1)?).filter(|_| number == sequence).ok_or_else(|| {
                Fault::Damaged(format!("entry {sequence} of game {} cannot be read", self.game))
            })
        })
    }

    pub(super) fn events(self) -> Result<Vec<Event>, Fault> {
        let mut events = Vec::new();
        for entry in self.entries() {
            events.extend(entry?);
        }
        events.extend(self.pools.events()?);
        Ok(events)
    }

    /// As [`Journal::replay`], with whatever has fallen due since its room last ran handed in.
    pub(super) fn replay_until_now(self) -> Result<Room, Fault> {
        let mut room = self.replay()?;
        room.tick_at(Millis(0), SystemTime::now().into());
        Ok(room)
    }

    pub(super) fn replay(self) -> Result<Room, Fault> {
        let game = self.game;
        let broken = |error| Fault::Damaged(format!("in game {game}, {error}"));
        Room::replay(self.events()?).map_err(broken)
    }
}
