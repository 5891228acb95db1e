//! Who may open rooms on a school's server. Only the hash of a key is kept.

use jiff::Timestamp;
use quizcast_protocol::Secret;

use super::error::Fault;
use super::sql::{Purpose, Row, Sql, Value, values};
use super::{Store, StoreError};
use crate::secret;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TeacherId(pub(crate) i64);

impl From<TeacherId> for Value {
    fn from(teacher: TeacherId) -> Self {
        teacher.0.into()
    }
}

impl TeacherId {
    pub(super) fn next_game(self, sql: &mut dyn Sql) -> Result<u32, Fault> {
        let count =
            "UPDATE teachers SET last_game = last_game + 1 WHERE id = ?1 RETURNING last_game";
        sql.one(count, values![self])?.number(0)
    }

    /// Locks the teacher's row until the commit, so that two servers cannot both give them their last room.
    pub(super) fn hold(self, sql: &mut dyn Sql) -> Result<(), Fault> {
        let hold = "UPDATE teachers SET last_game = last_game WHERE id = ?1 AND key_sha256 IS NOT NULL RETURNING id";
        sql.first(hold, values![self])?.map(drop).ok_or(StoreError::Deposed.into())
    }
}

/// Someone who has a key.
#[derive(Clone, Debug, PartialEq)]
pub struct Teacher {
    pub(crate) id: TeacherId,
    /// What they were added as.
    pub name: String,
    /// When they got their key.
    pub added: Timestamp,
}

impl Teacher {
    fn read(row: &Row) -> Result<Self, Fault> {
        Ok(Self { id: TeacherId(row.number(0)?), name: row.parse(1)?, added: row.time(2)? })
    }
}

impl Store {
    /// Adds a teacher, and returns their key. One who was removed gets their games back.
    pub fn add_teacher(&self, name: &str) -> Result<Secret, StoreError> {
        let key = secret::generate();
        let add = "INSERT INTO teachers (name, key_sha256, added_at) VALUES (?1, ?2, now_ms())
             ON CONFLICT (name) DO UPDATE SET key_sha256 = excluded.key_sha256, added_at = excluded.added_at
             WHERE teachers.key_sha256 IS NULL RETURNING id";
        let added =
            self.with(Purpose::Write, |sql| sql.first(add, values![name, hash(&key).as_str()]))?;
        added.map(|_| key).ok_or_else(|| StoreError::TeacherExists(name.into()))
    }

    /// The teachers, by name.
    pub fn teachers(&self) -> Result<Vec<Teacher>, StoreError> {
        let all = "SELECT id, name, added_at FROM teachers WHERE key_sha256 IS NOT NULL ORDER BY lower(name)";
        self.with(Purpose::Read, |sql| {
            sql.rows(all, values![])?.iter().map(Teacher::read).collect()
        })
    }

    /// Withdraws a teacher's key and closes their rooms. Their games stay, unless they go `with_games`.
    pub fn remove_teacher(&self, name: &str, with_games: bool) -> Result<(), StoreError> {
        let remove = if with_games {
            "DELETE FROM teachers WHERE name = ?1 RETURNING id"
        } else {
            "UPDATE teachers SET key_sha256 = NULL WHERE name = ?1 AND key_sha256 IS NOT NULL RETURNING id"
        };
        self.with(Purpose::Write, |sql| {
            let removed = sql.first(remove, values![name])?;
            let removed = removed.ok_or_else(|| StoreError::NoSuchTeacher(name.into()))?;
            sql.execute("DELETE FROM rooms WHERE teacher = ?1", removed.0)
        })
    }

    pub(crate) fn teacher_with(&self, key: &Secret) -> Result<Option<Teacher>, StoreError> {
        let find = "SELECT id, name, added_at FROM teachers WHERE key_sha256 = ?1";
        self.with(Purpose::Read, |sql| {
            sql.first(find, values![hash(key).as_str()])?.as_ref().map(Teacher::read).transpose()
        })
    }
}

/// A key is 128 random bits, so there is nothing for a salt or a slow hash to protect.
fn hash(key: &Secret) -> String {
    hex::encode(secret::hash(key).0)
}
