//! A school's rooms, and the lease that gives each one owner.
//!
//! A room names its owner and counts its changes of owner in an epoch. Time only decides when another
//! server may take it. What keeps a former owner from writing is the epoch, which every append checks.

use quizcast_engine::Room;
use quizcast_protocol::{RoomCode, Secret};
use tokio_util::sync::CancellationToken;

use super::append::{Cursor, Tenure};
use super::error::Fault;
use super::games::{History, SUMMARY, read_summary};
use super::sql::{Purpose, Sql, values};
use super::{
    Entry, GameId, GameSummary, Header, Peer, ServerId, Store, StoreError, TeacherId, Unfinished,
    Writer,
};
use crate::secret;

const DAY_MS: i64 = 24 * 60 * 60 * 1000;
/// How long a room that is put away keeps its code, if its game is finished and if it is not.
const KEPT_MS: (i64, i64) = (DAY_MS, 30 * DAY_MS);
/// How many old games go in one transaction, so that no room waits long behind it.
const SWEPT_AT_ONCE: usize = 50;
const CODES_TO_TRY: usize = 100;

/// One server's right to write one room.
#[derive(Debug)]
pub(crate) struct Lease {
    pub(crate) room: i64,
    pub(crate) epoch: i64,
    /// Cancelled once an append finds that the lease is lost.
    pub(crate) over: CancellationToken,
    pub(super) teacher: TeacherId,
    pub(super) appends: i64,
}

impl Lease {
    /// Says which of these leases may append. Their rooms stay locked until the commit, so none can change hands first.
    pub(super) fn fence<'a>(
        sql: &mut dyn Sql,
        leases: impl Iterator<Item = &'a Self>,
    ) -> Result<Vec<bool>, Fault> {
        let passed = sql.each(
            "UPDATE rooms SET appends = appends + 1, used_at = now_ms()
             WHERE id = ?1 AND epoch = ?2 AND appends = ?3 RETURNING id",
            leases.map(|lease| values![lease.room, lease.epoch, lease.appends]).collect(),
        )?;
        Ok(passed.iter().map(|rows| !rows.is_empty()).collect())
    }

    /// Where the room has got to, if the lease holds and it was only the reply to its last commit that was lost.
    pub(super) fn already_stored(&self, sql: &mut dyn Sql) -> Result<Option<Cursor>, Fault> {
        let row = sql.first(
            "SELECT game, (SELECT count(*) FROM journal WHERE journal.game = rooms.game) FROM rooms
             WHERE id = ?1 AND epoch = ?2 AND appends = ?3",
            values![self.room, self.epoch, self.appends + 1],
        )?;
        row.map(|row| Ok(Cursor { game: GameId(row.number(0)?), sequence: row.number(1)? }))
            .transpose()
    }

    pub(super) fn move_to(&self, sql: &mut dyn Sql, game: GameId) -> Result<(), Fault> {
        sql.execute("UPDATE rooms SET game = ?2 WHERE id = ?1", values![self.room, game])
    }

    pub(super) fn release(&self, sql: &mut dyn Sql) -> Result<(), Fault> {
        sql.execute(
            "UPDATE rooms SET owner = NULL, epoch = epoch + 1 WHERE id = ?1 AND epoch = ?2",
            values![self.room, self.epoch],
        )
    }
}

/// What came of asking for a room.
#[derive(Debug)]
pub(crate) enum Claim {
    Ours(Box<Unfinished>),
    Theirs(Peer),
    /// It is changing hands. Ask again.
    Unsettled,
    NoSuchRoom,
}

/// A room as its teacher's list shows it.
#[derive(Debug)]
pub(crate) struct Listed {
    pub(crate) code: RoomCode,
    pub(crate) host_key: Secret,
    pub(crate) game: GameSummary,
}

impl Store {
    /// Opens a room under a code of its own. A teacher who already has `most` loses the one that has
    /// been put away longest, though not its game.
    pub(crate) fn open_room(
        &self,
        (owner, over): (ServerId, CancellationToken),
        (teacher, most): (TeacherId, u32),
        mut room: Room,
        label: Option<String>,
    ) -> Result<Unfinished, StoreError> {
        let entry = Entry::new(room.take_events(), &room);
        let records = [entry.encode().map_err(|fault| self.name(fault))?];
        let writer = self.with(Purpose::Write, |sql| {
            teacher.hold(sql)?;
            make_space(sql, teacher, most)?;
            let (id, code) = insert_room(sql, teacher, owner)?;
            let lease = Lease { room: id, epoch: 1, over: over.clone(), teacher, appends: 0 };
            let header =
                Header { code, host_key: secret::generate(), listen: None, label: label.clone() };
            let mut writer =
                Writer { store: self.clone(), header, cursor: None, tenure: Tenure::Lease(lease) };
            writer.cursor = writer.write(sql, None, &records)?.cursor;
            Ok(writer)
        })?;
        Ok(Unfinished { room, writer })
    }

    /// Takes a room that is put away or is this server's own, or with `from_expired`, one whose owner's time is up.
    pub(crate) fn claim(
        &self,
        (server, over): (ServerId, CancellationToken),
        code: RoomCode,
        from_expired: bool,
    ) -> Result<Claim, StoreError> {
        let found = self.with(Purpose::Read, |sql| {
            let row = sql.first(
                "SELECT servers.id, address, certificate_sha256, expires_at - now_ms(), rooms.id, epoch
                 FROM rooms LEFT JOIN servers ON servers.id = owner WHERE code = ?1",
                values![code.to_string().as_str()],
            )?;
            let Some(row) = row else { return Ok(Err(Claim::NoSuchRoom)) };
            Ok(match row.has(0).then(|| Peer::read(&row)).transpose()? {
                Some(owner) if owner.id != server && row.number::<i64>(3)? > 0 => {
                    Err(Claim::Theirs(owner))
                }
                Some(owner) if owner.id != server && !from_expired => Err(Claim::Unsettled),
                _ => Ok((row.number::<i64>(4)?, row.number::<i64>(5)?)),
            })
        })?;
        let (room, epoch) = match found {
            Ok(free) => free,
            Err(claim) => return Ok(claim),
        };
        let taken = self.with(Purpose::Write, |sql| {
            let row = sql.first(
                "UPDATE rooms SET owner = ?3, epoch = epoch + 1 WHERE id = ?1 AND epoch = ?2
                 RETURNING game, teacher, appends",
                values![room, epoch, server],
            )?;
            let Some(row) = row else { return Ok(None) };
            let (game, teacher) = (GameId(row.number(0)?), TeacherId(row.number(1)?));
            let appends = row.number(2)?;
            let lease = Lease { room, epoch: epoch + 1, over: over.clone(), teacher, appends };
            Ok(Some((lease, Header::read(sql, game)?, History::read(sql, game)?)))
        })?;
        let Some((lease, header, history)) = taken else { return Ok(Claim::Unsettled) };
        let (cursor, tenure) = (Some(history.cursor()), Tenure::Lease(lease));
        let writer = Writer { store: self.clone(), header, cursor, tenure };
        match history.replay() {
            Ok(room) => Ok(Claim::Ours(Box::new(Unfinished { room, writer }))),
            Err(fault) => writer.close().and(Err(self.name(fault))),
        }
    }

    /// The teacher's rooms, the latest first.
    pub(crate) fn rooms(&self) -> Result<Vec<Listed>, StoreError> {
        let query = format!(
            "SELECT number, {SUMMARY}, rooms.code, host_key FROM rooms JOIN games ON games.id = game
             WHERE rooms.teacher = ?1 ORDER BY number DESC"
        );
        self.with(Purpose::Read, |sql| {
            let rows = sql.rows(&query, values![self.teacher])?.into_iter().map(|row| {
                let (code, host_key) = (row.parse(8)?, row.text(9)?.to_owned().into());
                Ok(Listed { code, host_key, game: read_summary(&row)? })
            });
            rows.collect()
        })
    }

    /// Closes one of the teacher's rooms for good, and says whether they had it. Its games stay.
    pub(crate) fn close_room(&self, code: RoomCode) -> Result<bool, StoreError> {
        let close = "DELETE FROM rooms WHERE teacher = ?1 AND code = ?2 RETURNING id";
        self.with(Purpose::Write, |sql| {
            Ok(sql.first(close, values![self.teacher, code.to_string().as_str()])?.is_some())
        })
    }

    /// Forgets rooms long put away, games that had no rounds, and teachers' games that are older than
    /// `keep_days` and not in use. Returns how many games went.
    pub(crate) fn sweep(&self, keep_days: Option<u32>) -> Result<usize, StoreError> {
        let old = self.with(Purpose::Write, |sql| {
            sql.execute(
                "DELETE FROM rooms WHERE owner IS NULL AND (used_at < now_ms() - ?2 OR used_at < now_ms() - ?1
                 AND EXISTS (SELECT 1 FROM games WHERE games.id = game AND finished_at IS NOT NULL))",
                values![KEPT_MS.0, KEPT_MS.1],
            )?;
            sql.execute("DELETE FROM servers WHERE expires_at < now_ms() - ?1", values![DAY_MS])?;
            sql.rows(
                "SELECT games.id FROM games LEFT JOIN rooms ON game = games.id
                 WHERE games.teacher IS NOT NULL AND owner IS NULL
                 AND (rounds = 0 AND rooms.id IS NULL OR coalesce(finished_at, used_at, started_at) < now_ms() - ?1)",
                values![keep_days.map(|days| i64::from(days) * DAY_MS)],
            )
        })?;
        let delete = "DELETE FROM games WHERE id = ?1
             AND NOT EXISTS (SELECT 1 FROM rooms WHERE game = ?1 AND owner IS NOT NULL)";
        for games in old.chunks(SWEPT_AT_ONCE) {
            let games = || games.iter().map(|row| row.0.clone()).collect();
            self.with(Purpose::Write, |sql| sql.each(delete, games()))?;
        }
        Ok(old.len())
    }
}

fn make_space(sql: &mut dyn Sql, teacher: TeacherId, most: u32) -> Result<(), Fault> {
    let count = "SELECT count(*), count(owner) FROM rooms WHERE teacher = ?1";
    let row = sql.one(count, values![teacher])?;
    let (all, in_use): (u32, u32) = (row.number(0)?, row.number(1)?);
    if in_use >= most {
        return Err(StoreError::TooManyRooms(most).into());
    }
    sql.execute(
        "DELETE FROM rooms WHERE id IN
         (SELECT id FROM rooms WHERE teacher = ?1 AND owner IS NULL ORDER BY used_at, id LIMIT ?2)",
        values![teacher, (all + 1).saturating_sub(most)],
    )
}

fn insert_room(
    sql: &mut dyn Sql,
    teacher: TeacherId,
    owner: ServerId,
) -> Result<(i64, RoomCode), Fault> {
    let insert = "INSERT INTO rooms (code, teacher, owner, used_at) VALUES (?1, ?2, ?3, now_ms())
         ON CONFLICT DO NOTHING RETURNING id";
    for _ in 0..CODES_TO_TRY {
        let code = RoomCode::from_random(rand::random());
        if let Some(row) = sql.first(insert, values![code.to_string().as_str(), teacher, owner])? {
            return Ok((row.number(0)?, code));
        }
    }
    Err(Fault::Unavailable("nearly every room code is taken".into()))
}
