//! Where a room's appends go, and what one of them does under each kind of lock.

use std::net::SocketAddr;

use quizcast_engine::Quiz;
use quizcast_protocol::{OwnPace, RoomCode, Secret};

use super::database::Database;
use super::entry::Record;
use super::error::{Fault, StoreError};
use super::journal::Cursor;
use super::lock::{FileLock, Lease, Lock};
use super::pictures;
use super::sql::{OWN, Sql, TeacherId, values};
use crate::GameId;

/// How long a lobby that nobody came back to is kept.
const ABANDONED_MS: i64 = 7 * 24 * 60 * 60 * 1000;

/// What it takes to bring a room back as it was known.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Header {
    pub code: RoomCode,
    pub host_key: Secret,
    pub listen: Option<SocketAddr>,
    pub label: Option<String>,
    /// The id of the class whose markbook its games go in.
    pub class: Option<String>,
}

impl Header {
    pub(super) fn read(sql: &mut dyn Sql, game: GameId) -> Result<Self, Fault> {
        let query = "SELECT code, host_key, listen, label,
             (SELECT uid FROM classes JOIN work ON class = classes.id WHERE game = ?1) FROM games WHERE id = ?1";
        let row = sql.one(query, values![game])?;
        Ok(Self {
            code: row.parse(0)?,
            host_key: row.text(1)?.to_owned().into(),
            listen: row.optional(2)?,
            label: row.optional(3)?,
            class: row.optional(4)?,
        })
    }
}

/// A room's current game, and the right to write it.
#[derive(Debug)]
pub(super) struct Target {
    pub(super) header: Header,
    pub(super) teacher: Option<TeacherId>,
    /// None before the first game, and after one that has been deleted.
    pub(super) cursor: Option<Cursor>,
    pub(super) lock: Lock,
}

/// What an append changes in its target, once it is committed.
pub(super) struct Written {
    pub(super) cursor: Option<Cursor>,
    file_lock: Option<FileLock>,
}

impl Target {
    pub(super) fn lease(&self) -> Option<&Lease> {
        if let Lock::Lease(lease) = &self.lock { Some(lease) } else { None }
    }

    /// Appends, unless the lock is lost. `lease_holds` is what [`Lease::fence`] said of a lease.
    pub(super) fn append(
        &self,
        (database, sql): (&Database, &mut dyn Sql),
        lease_holds: bool,
        records: &[Record],
    ) -> Result<Result<Written, StoreError>, Fault> {
        let mut cursor = self.cursor;
        match (&self.lock, cursor) {
            (Lock::Lease(lease), _) if !lease_holds => {
                let stored = lease.already_stored(sql)?.ok_or(StoreError::Deposed);
                return Ok(stored.map(|cursor| Written { cursor: Some(cursor), file_lock: None }));
            }
            (Lock::File(_), Some(Cursor { game, sequence })) => {
                let taken = "SELECT (SELECT 1 FROM journal WHERE game = ?1 AND sequence = ?2) FROM games WHERE id = ?1";
                match sql.first(taken, values![game, sequence])? {
                    Some(row) if row.has(0) => return Ok(Err(StoreError::Running(game))),
                    Some(_) => {}
                    None => cursor = None,
                }
            }
            _ => {}
        }
        self.write((database, sql), cursor, records).map(Ok)
    }

    /// Writes the records, once it is known that it may.
    pub(super) fn write(
        &self,
        (database, sql): (&Database, &mut dyn Sql),
        mut cursor: Option<Cursor>,
        records: &[Record],
    ) -> Result<Written, Fault> {
        let mut file_lock = None;
        for record in records {
            if let Some(quiz) = &record.begins {
                if let Some(why) = database.backend.why_no_new_games() {
                    return Err(StoreError::Refused(why).into());
                }
                let game = self.insert_game(sql, quiz)?;
                pictures::keep(sql, game, quiz)?;
                match &self.lock {
                    Lock::Lease(lease) => lease.move_to(sql, game)?,
                    // Taken before the game can be seen, so that nobody else resumes it first.
                    Lock::File(_) => file_lock = database.lock(game)?,
                }
                if self.teacher.is_none() {
                    discard_abandoned(database, sql)?;
                }
                // A game with no rounds is kept only while it holds the room's seats.
                if let Some(earlier) = cursor.replace(Cursor { game, sequence: 0 }) {
                    let unplayed = "DELETE FROM games WHERE id = ?1 AND rounds = 0";
                    sql.execute(unplayed, values![earlier.game])?;
                }
            }
            cursor.iter_mut().try_for_each(|cursor| cursor.write(sql, record))?;
        }
        Ok(Written { cursor, file_lock })
    }

    pub(super) fn advance(&mut self, written: Written) {
        self.cursor = written.cursor;
        match &mut self.lock {
            Lock::File(lock) => *lock = written.file_lock.or(lock.take()),
            Lock::Lease(lease) => lease.appends += 1,
        }
    }

    fn insert_game(&self, sql: &mut dyn Sql, quiz: &Quiz) -> Result<GameId, Fault> {
        let count =
            "UPDATE teachers SET last_game = last_game + 1 WHERE id = ?1 RETURNING last_game";
        let number = sql.first(count, values![self.teacher])?.map(|row| row.number::<u32>(0));
        let Header { code, host_key, listen, label, class } = &self.header;
        let row = sql.one(
            "INSERT INTO games (code, host_key, listen, label, title, questions, scoring, teacher, number, own_pace, started_at)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, now_ms()) RETURNING id",
            values![
                code.to_string().as_str(),
                host_key.expose(),
                listen.map(|address| address.to_string()).as_deref(),
                label.as_deref(),
                quiz.title(),
                quiz.questions().len() as u32,
                serde_json::json!(quiz.settings().scoring).as_str(),
                self.teacher,
                number.transpose()?,
                quiz.own_pace().is_some(),
            ],
        )?;
        let game = GameId(row.number(0)?);
        let file = format!(
            "INSERT INTO work (game, class, counts, for_some, make_up_of)
             SELECT CAST(?2 AS BIGINT), id, CAST(?4 AS BIGINT), CAST(?5 AS BIGINT),
             (SELECT id FROM games WHERE {OWN} AND coalesce(number, id) = ?6) FROM classes WHERE {OWN} AND uid = ?3"
        );
        if let Some(class) = class {
            let make_up = quiz.own_pace().and_then(|terms| terms.make_up);
            // Each student of a review has other questions, so its marks do not compare.
            let is_review = quiz.own_pace().is_some_and(|terms| !terms.own_questions.is_empty());
            let for_some = quiz.own_pace().is_some_and(OwnPace::is_for_some);
            sql.execute(
                &file,
                values![self.teacher, game, class.as_str(), !is_review, for_some, make_up],
            )?;
        }
        Ok(game)
    }
}

/// Deletes old games with no rounds that are this computer's own, and whose process and room have gone.
fn discard_abandoned(database: &Database, sql: &mut dyn Sql) -> Result<(), Fault> {
    let abandoned =
        "SELECT id FROM games WHERE rounds = 0 AND teacher IS NULL AND started_at < now_ms() - ?1
         AND NOT EXISTS (SELECT 1 FROM rooms WHERE game = games.id)";
    for row in sql.rows(abandoned, values![ABANDONED_MS])? {
        let game = GameId(row.number(0)?);
        if !database.is_locked(game) {
            sql.execute("DELETE FROM games WHERE id = ?1", values![game])?;
        }
    }
    Ok(())
}
