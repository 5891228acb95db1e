//! Opening a room, and the rooms that servers hold by lease.

use std::net::SocketAddr;

use quizcast_engine::Room;
use quizcast_protocol::{Command, Millis, Moment, RoomCode, Secret};

use super::correct;
use super::entry::Record;
use super::error::Fault;
use super::games::{SUMMARY, read_summary};
use super::journal::Journal;
use super::lock::{Lease, LeaseId, Lock};
use super::sql::{OWN, Purpose, Sql, values};
use super::target::Target;
use super::{Entry, Header, Peer, ServerId, Store, StoreError, TeacherId, Unfinished, Writer};
use crate::{GameId, GameSummary, secret};

const DAY_MS: i64 = 24 * 60 * 60 * 1000;
/// How long a room that is put away keeps its code, if its live game is finished and otherwise.
/// Work keeps it for as long as it is open.
const KEPT_MS: (i64, i64) = (DAY_MS, 30 * DAY_MS);
/// How long a deleted quiz can be brought back.
const UNDO_MS: i64 = 7 * DAY_MS;
/// How many old games go in one transaction, so that no room waits long behind it.
const SWEPT_AT_ONCE: usize = 50;
const CODES_TO_TRY: usize = 100;

const IS_OPEN_WORK: &str = "own_pace = 1 AND finished_at IS NULL";

/// Who holds a new room, and so which lock it has.
#[derive(Clone, Copy, Debug)]
#[doc(hidden)]
pub enum Owner {
    /// This process, by file locks, under a code that it has free.
    Process { code: RoomCode, listen: Option<SocketAddr> },
    /// A server, by a lease. A teacher who already has `most_rooms` loses the one that has been put
    /// away longest, though not its game, and never work that is still open.
    Server { id: ServerId, most_rooms: u32, listen: Option<SocketAddr> },
}

/// What came of asking for a room.
#[derive(Debug)]
#[doc(hidden)]
pub enum Claim {
    Ours(Box<Unfinished>),
    Theirs(Peer),
    /// It is changing hands. Ask again.
    Unsettled,
    NoSuchRoom,
}

/// A room as its teacher's list shows it.
#[derive(Debug)]
#[doc(hidden)]
pub struct ListedRoom {
    pub code: RoomCode,
    pub host_key: Secret,
    pub game: GameSummary,
    pub own_pace: bool,
    pub due: Option<Moment>,
}

#[doc(hidden)]
impl Store {
    /// Stores the lobby of a new room.
    pub fn open_room(
        &self,
        owner: Owner,
        mut room: Room,
        label: Option<String>,
        class: Option<String>,
    ) -> Result<Unfinished, StoreError> {
        let records = Record::all(&[Entry::new(room.take_events(), &room)])?;
        let target = self.with(Purpose::Write, |sql| {
            let (code, listen, lock) = match owner {
                Owner::Process { code, listen } => (code, listen, Lock::File(None)),
                Owner::Server { id, most_rooms, listen } => {
                    make_space(sql, self.teacher, most_rooms)?;
                    let (room, code) = insert_room(sql, self.teacher, id)?;
                    (
                        code,
                        listen,
                        Lock::Lease(Lease { id: LeaseId { room, epoch: 1 }, appends: 0 }),
                    )
                }
            };
            let (label, class) = (label.clone(), class.clone());
            let header = Header { code, host_key: secret::generate(), listen, label, class };
            let mut target = Target { header, teacher: self.teacher, cursor: None, lock };
            target.advance(target.write((&self.database, sql), None, &records)?);
            Ok(target)
        })?;
        Ok(Unfinished { room, writer: Writer { store: self.clone(), target } })
    }

    /// Takes a room that is put away or is this server's own, or with `from_expired`, one whose owner's time is up.
    pub fn claim(
        &self,
        server: ServerId,
        code: RoomCode,
        from_expired: bool,
    ) -> Result<Claim, StoreError> {
        let find =
            "SELECT servers.id, address, certificate_sha256, expires_at - now_ms(), rooms.id, epoch
             FROM rooms LEFT JOIN servers ON servers.id = owner WHERE code = ?1";
        let found = self.with(Purpose::Read, |sql| {
            let Some(row) = sql.first(find, values![code.to_string().as_str()])? else {
                return Ok(None);
            };
            let owner = row.has(0).then(|| Peer::read(&row)).transpose()?;
            let is_alive = row.optional_number(3)?.is_some_and(|left_ms: i64| left_ms > 0);
            Ok(Some((owner, is_alive, LeaseId { room: row.number(4)?, epoch: row.number(5)? })))
        })?;
        let Some((owner, is_alive, lease)) = found else { return Ok(Claim::NoSuchRoom) };
        match owner.filter(|owner| owner.id != server) {
            Some(owner) if is_alive => Ok(Claim::Theirs(owner)),
            Some(_) if !from_expired => Ok(Claim::Unsettled),
            _ => self.take_over(server, lease),
        }
    }

    /// Takes a room's lease, unless someone has since it was seen.
    fn take_over(&self, server: ServerId, seen: LeaseId) -> Result<Claim, StoreError> {
        let taken = self.with(Purpose::Write, |sql| {
            let row = sql.first(
                "UPDATE rooms SET owner = ?3, epoch = epoch + 1 WHERE id = ?1 AND epoch = ?2
                 RETURNING game, teacher, epoch, appends",
                values![seen.room, seen.epoch, server],
            )?;
            let Some(row) = row else { return Ok(None) };
            let game = GameId(row.number(0)?);
            let teacher = row.optional_number(1)?.map(TeacherId);
            let id = LeaseId { epoch: row.number(2)?, ..seen };
            let lock = Lock::Lease(Lease { id, appends: row.number(3)? });
            let (header, journal) = (Header::read(sql, game)?, Journal::read(sql, game)?);
            Ok(Some((Target { header, teacher, cursor: Some(journal.cursor()), lock }, journal)))
        })?;
        let Some((target, journal)) = taken else { return Ok(Claim::Unsettled) };
        let writer = Writer { store: self.clone(), target };
        match journal.replay() {
            Ok(room) => Ok(Claim::Ours(Box::new(Unfinished { room, writer }))),
            Err(fault) => writer.close().and(Err(self.database.error(fault))),
        }
    }

    /// The teacher's rooms, the latest first.
    pub fn rooms(&self) -> Result<Vec<ListedRoom>, StoreError> {
        let query = format!(
            "SELECT coalesce(number, id), {SUMMARY}, code, host_key, own_pace, due_at FROM games
             WHERE id IN (SELECT game FROM rooms WHERE {OWN}) ORDER BY id DESC"
        );
        self.with(Purpose::Read, |sql| {
            let rows = sql.rows(&query, values![self.teacher])?.into_iter().map(|row| {
                let (code, host_key) = (row.parse(8)?, row.text(9)?.to_owned().into());
                let (own_pace, due) = (row.flag(10)?, row.optional_number(11)?.map(Moment));
                Ok(ListedRoom { code, host_key, game: read_summary(&row)?, own_pace, due })
            });
            rows.collect()
        })
    }

    /// Closes one of the teacher's rooms for good, and says whether they had it. Its games stay, and any work is ended.
    pub fn close_room(&self, code: RoomCode) -> Result<bool, StoreError> {
        let close = &format!("DELETE FROM rooms WHERE {OWN} AND code = ?2 RETURNING game");
        let open_work = &format!("SELECT id FROM games WHERE id = ?1 AND {IS_OPEN_WORK}");
        self.with(Purpose::Write, |sql| {
            let Some(room) = sql.first(close, values![self.teacher, code.to_string().as_str()])?
            else {
                return Ok(false);
            };
            if let Some(game) = sql.first(open_work, room.0)? {
                correct::change(sql, GameId(game.number(0)?), |room| {
                    // It is refused if it has just fallen due.
                    let _ = room.command(Millis(0), Command::End);
                    Ok(())
                })?;
            }
            Ok(true)
        })
    }

    /// Forgets rooms long put away, deleted quizzes, games that had no rounds, and teachers' games that are older than
    /// `keep_days` and not in use. Returns how many games went.
    pub fn sweep(&self, keep_days: Option<u32>) -> Result<usize, StoreError> {
        let old = self.with(Purpose::Write, |sql| {
            sql.execute(
                &format!(
                    "DELETE FROM rooms WHERE owner IS NULL AND (used_at < now_ms() - ?2 OR used_at < now_ms() - ?1
                     AND EXISTS (SELECT 1 FROM games WHERE games.id = game AND finished_at IS NOT NULL AND own_pace = 0))
                     AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = game AND {IS_OPEN_WORK})"
                ),
                values![KEPT_MS.0, KEPT_MS.1],
            )?;
            sql.execute("DELETE FROM quizzes WHERE deleted_at < now_ms() - ?1", values![UNDO_MS])?;
            sql.execute("DELETE FROM servers WHERE expires_at < now_ms() - ?1", values![DAY_MS])?;
            sql.rows(
                "SELECT games.id FROM games LEFT JOIN rooms ON game = games.id
                 WHERE games.teacher IS NOT NULL AND owner IS NULL AND (wake_at IS NULL OR rooms.id IS NULL)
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

fn make_space(sql: &mut dyn Sql, teacher: Option<TeacherId>, most: u32) -> Result<(), Fault> {
    // This locks the teacher's row until the commit, so that two servers cannot both give them their last room.
    let hold = "UPDATE teachers SET last_game = last_game WHERE id = ?1 AND key_sha256 IS NOT NULL RETURNING id";
    if teacher.is_some() {
        sql.first(hold, values![teacher])?.ok_or(StoreError::Deposed)?;
    }
    let spare = format!(
        "owner IS NULL AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = game AND {IS_OPEN_WORK})"
    );
    let count = &format!(
        "SELECT count(*), count(CASE WHEN NOT ({spare}) THEN 1 END) FROM rooms WHERE {OWN}"
    );
    let row = sql.one(count, values![teacher])?;
    let (all, in_use): (u32, u32) = (row.number(0)?, row.number(1)?);
    if in_use >= most {
        return Err(StoreError::TooManyRooms(most).into());
    }
    sql.execute(
        &format!(
            "DELETE FROM rooms WHERE id IN
         (SELECT id FROM rooms WHERE {OWN} AND {spare} ORDER BY used_at, id LIMIT ?2)"
        ),
        values![teacher, (all + 1).saturating_sub(most)],
    )
}

fn insert_room(
    sql: &mut dyn Sql,
    teacher: Option<TeacherId>,
    owner: ServerId,
) -> Result<(i64, RoomCode), Fault> {
    let insert = "INSERT INTO rooms (code, teacher, owner, appends, used_at) VALUES (?1, ?2, ?3, 1, now_ms())
         ON CONFLICT DO NOTHING RETURNING id";
    for _ in 0..CODES_TO_TRY {
        let code = RoomCode::from_random(rand::random());
        if let Some(row) = sql.first(insert, values![code.to_string().as_str(), teacher, owner])? {
            return Ok((row.number(0)?, code));
        }
    }
    Err(Fault::Unavailable("nearly every room code is taken".into()))
}
