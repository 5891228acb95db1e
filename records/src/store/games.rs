//! Reading games back: listing, reporting, resuming and deleting.

use std::sync::Arc;

use quizcast_protocol::Secret;

use super::error::Fault;
use super::journal::Journal;
use super::lock::Lock;
use super::sql::{Purpose, Row, Sql, values};
use super::target::{Header, Target};
use super::{Store, StoreError, Unfinished, Writer, pictures};
use crate::library::id_of;
use crate::{GameId, GameSummary, ListedGame, Report};

/// What [`read_summary`] reads, after the game's number.
pub(super) const SUMMARY: &str =
    "coalesce(name, title), label, started_at, finished_at, players, rounds, questions";

/// That a server is running the room of a game.
const IS_SERVED: &str = "EXISTS (SELECT 1 FROM rooms JOIN servers ON servers.id = owner
    WHERE game = games.id AND expires_at > now_ms())";

impl Store {
    /// Up to `most` of the games that have had a round, the latest first.
    pub fn games(&self, most: u32) -> Result<Vec<GameSummary>, StoreError> {
        Ok(self.listed_games(most)?.into_iter().map(|it| it.game).collect())
    }

    /// The same, each with what kind it is.
    pub fn listed_games(&self, most: u32) -> Result<Vec<ListedGame>, StoreError> {
        self.list("rounds > 0", most)
    }

    /// The latest game of this computer's own that was cut short and is not running now.
    pub fn unfinished(&self) -> Result<Option<GameSummary>, StoreError> {
        let waiting = format!(
            "finished_at IS NULL AND teacher IS NULL AND NOT {IS_SERVED}
             AND NOT (own_pace = 1 AND EXISTS (SELECT 1 FROM rooms WHERE game = games.id))"
        );
        let mut games = self.list(&waiting, u32::MAX)?.into_iter().map(|it| it.game);
        Ok(games.find(|game| !self.database.is_locked(game.id)))
    }

    /// One game, as a list shows it.
    pub fn game(&self, game: GameId) -> Result<GameSummary, StoreError> {
        Ok(self.look_up(game)?.1)
    }

    /// Everything about one game, finished or not.
    pub fn report(&self, game: GameId) -> Result<Report, StoreError> {
        let (mut summary, journal) = self.with(Purpose::Read, |sql| {
            let (row, summary) = self.find(sql, game)?;
            Ok((summary, Journal::read(sql, row)?))
        })?;
        let room = journal.replay_until_now().map_err(|fault| self.database.error(fault))?;
        (summary.finished, summary.players) = (room.progress().finished, room.progress().players);
        let mut report = Report::new(summary, &room.results());
        report.load_pictures(|hash| self.picture(hash))?;
        Ok(report)
    }

    /// The file of a picture in any game, if one has it.
    pub fn picture(&self, hash: &str) -> Result<Option<Arc<[u8]>>, StoreError> {
        self.with(Purpose::Read, |sql| pictures::find(sql, hash))
    }

    /// The finished games of the room that has this host key, the earliest first.
    pub fn finished_in(&self, host_key: &Secret) -> Result<Vec<GameId>, StoreError> {
        let (number, own) = self.scope();
        let query = format!(
            "SELECT {number} FROM games WHERE {own} AND host_key = ?2
             AND finished_at IS NOT NULL AND rounds > 0 ORDER BY id"
        );
        self.with(Purpose::Read, |sql| {
            let rows = sql.rows(&query, values![self.teacher, host_key.expose()])?;
            rows.iter().map(|row| row.number(0).map(GameId)).collect()
        })
    }

    /// The game that the room with this host key has left unfinished, if it has.
    pub fn unfinished_in(&self, host_key: &Secret) -> Result<Option<GameId>, StoreError> {
        let (number, own) = self.scope();
        let query = format!(
            "SELECT {number} FROM games WHERE {own} AND host_key = ?2 AND finished_at IS NULL"
        );
        self.with(Purpose::Read, |sql| {
            let row = sql.first(&query, values![self.teacher, host_key.expose()])?;
            row.map(|row| row.number(0).map(GameId)).transpose()
        })
    }

    /// Sixteen hex digits that tell a game from every other, in any data folder. They are no secret.
    pub fn fingerprint(&self, game: GameId) -> Result<String, StoreError> {
        self.with(Purpose::Read, |sql| {
            let row = self.find(sql, game)?.0;
            Ok(id_of(&format!("{} {row}", Header::read(sql, row)?.host_key.expose())))
        })
    }

    /// Takes over an unfinished game of this computer's own, or work whose students may still want their marks.
    pub fn resume(&self, game: GameId) -> Result<Unfinished, StoreError> {
        self.with(Purpose::Write, |sql| {
            let lock = Lock::File(self.database.lock(game)?);
            let own = "SELECT own_pace FROM games WHERE id = ?1 AND teacher IS NULL";
            let own = sql.first(own, values![game])?.ok_or(StoreError::NoSuchGame(game))?;
            if self.find(sql, game)?.1.finished && !own.flag(0)? {
                return Err(StoreError::Finished(game).into());
            }
            let served = format!("SELECT id FROM games WHERE id = ?1 AND {IS_SERVED}");
            if sql.first(&served, values![game])?.is_some() {
                return Err(StoreError::Running(game).into());
            }
            // A room that the teacher's home had put away is this process's from now on.
            sql.execute("DELETE FROM rooms WHERE game = ?1", values![game])?;
            let (header, journal) = (Header::read(sql, game)?, Journal::read(sql, game)?);
            let target = Target { header, teacher: None, cursor: Some(journal.cursor()), lock };
            Ok(Unfinished {
                room: journal.replay()?,
                writer: Writer { store: self.clone(), target },
            })
        })
    }

    /// Removes a game, unless it is being played. None of its bytes stay in a data folder's database or
    /// its log. A leased room that still has it closes.
    pub fn delete(&self, game: GameId) -> Result<(), StoreError> {
        self.delete_rows(game)?;
        self.scrub()
    }

    /// Rewrites a data folder's database, so that nothing stays of what has been deleted. Every room waits for it.
    #[doc(hidden)]
    pub fn scrub(&self) -> Result<(), StoreError> {
        self.database.backend.scrub().map_err(|fault| self.database.error(fault))
    }

    /// As [`Store::delete`], without the [scrub](Store::scrub).
    #[doc(hidden)]
    pub fn delete_rows(&self, game: GameId) -> Result<(), StoreError> {
        self.with(Purpose::Write, |sql| {
            let (row, GameSummary { finished, .. }) = self.find(sql, game)?;
            // A room that is still showing the podium has no more need of its game.
            let _lock = (!finished).then(|| self.database.lock(row)).transpose()?;
            // The room goes first, which is the order in which an append locks the two.
            let close = "DELETE FROM rooms WHERE game = ?1
                 RETURNING (SELECT servers.id FROM servers WHERE servers.id = owner AND expires_at > now_ms())";
            if sql.first(close, values![row])?.is_some_and(|room| room.has(0)) && !finished {
                return Err(StoreError::Running(game).into());
            }
            sql.execute("DELETE FROM games WHERE id = ?1", values![row])
        })
    }

    /// The column that numbers games for whoever is looking, and the condition, on `?1`, that they may see one.
    pub(super) fn scope(&self) -> (&'static str, &'static str) {
        match self.teacher {
            Some(_) => ("number", "teacher = ?1"),
            None if self.is_own => ("id", "teacher IS NULL AND CAST(?1 AS BIGINT) IS NULL"),
            None => ("id", "CAST(?1 AS BIGINT) IS NULL"),
        }
    }

    fn list(&self, which: &str, most: u32) -> Result<Vec<ListedGame>, StoreError> {
        let (number, own) = self.scope();
        let query = format!(
            "SELECT {number}, {SUMMARY}, own_pace, (SELECT earlier.{number} FROM work
             JOIN games AS earlier ON earlier.id = make_up_of WHERE work.game = games.id) AS make_up_of
             FROM games WHERE {own} AND {which} ORDER BY {number} DESC LIMIT ?2"
        );
        let read = |row: &Row| {
            let (own_pace, make_up_of) = (row.flag(8)?, row.optional_number(9)?.map(GameId));
            Ok(ListedGame { game: read_summary(row)?, own_pace, make_up_of })
        };
        self.with(Purpose::Read, |sql| {
            sql.rows(&query, values![self.teacher, most])?.iter().map(read).collect()
        })
    }

    /// As [`Store::find`], in a transaction of its own.
    pub(super) fn look_up(&self, game: GameId) -> Result<(GameId, GameSummary), StoreError> {
        self.with(Purpose::Read, |sql| self.find(sql, game))
    }

    /// The one way from a number that a caller gave to a game, and to its number in the whole store.
    /// One that ended with no rounds is not recorded, though its room may still need it.
    pub(super) fn find(
        &self,
        sql: &mut dyn Sql,
        game: GameId,
    ) -> Result<(GameId, GameSummary), Fault> {
        let (number, own) = self.scope();
        let query = format!(
            "SELECT {number}, {SUMMARY}, id FROM games
             WHERE {own} AND {number} = ?2 AND (rounds > 0 OR finished_at IS NULL)"
        );
        let row = sql.first(&query, values![self.teacher, game])?;
        let row = row.ok_or(StoreError::NoSuchGame(game))?;
        Ok((GameId(row.number(8)?), read_summary(&row)?))
    }
}

pub(super) fn read_summary(row: &Row) -> Result<GameSummary, Fault> {
    Ok(GameSummary {
        id: GameId(row.number(0)?),
        title: row.parse(1)?,
        label: row.optional(2)?,
        started: row.time(3)?,
        finished: row.has(4),
        players: row.number(5)?,
        rounds: row.number(6)?,
        questions: row.number(7)?,
    })
}
