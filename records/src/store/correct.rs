//! Correcting a stored game that no room is playing.

use quizcast_engine::Room;
use quizcast_protocol::{Command, Millis};

use super::entry::Record;
use super::error::Fault;
use super::journal::Journal;
use super::shared_corrections::{self, StoredGame};
use super::sql::{Purpose, Sql, values};
use super::{Entry, Store, StoreError};
use crate::GameId;

impl Store {
    /// Voids or re-keys rounds and rules on typed answers, as the game's host could have: all, or none.
    /// The games that share its column in a markbook are corrected too.
    pub fn correct(&self, game: GameId, commands: &[Command]) -> Result<(), StoreError> {
        let is_correction = |command: &Command| {
            matches!(command, Command::Void { .. } | Command::Rekey { .. } | Command::Accept { .. })
        };
        if commands.is_empty() || !commands.iter().all(is_correction) {
            let why = "a stored game can only be voided, re-keyed, or have a typed answer accepted";
            return Err(StoreError::Refused(why.into()));
        }
        self.with(Purpose::Write, |sql| {
            let (row, summary) = self.find(sql, game)?;
            let stored = StoredGame { row, number: game, finished: summary.finished };
            self.take_and_change(sql, stored, |room| {
                let mut all = commands.iter().map(|it| room.command(Millis(0), it.clone()));
                all.try_for_each(|done| {
                    done.map_err(|refusal| StoreError::Refused(refusal.message))
                })
            })?;
            let others = shared_corrections::others(sql, row)?;
            others
                .into_iter()
                .try_for_each(|other| self.share_corrections(sql, (row, other), commands))
        })
    }

    /// As [`change`], unless it is being played. A room that is showing the podium, or has work at its
    /// students' own pace, loses its lease and comes back with the change.
    pub(super) fn take_and_change(
        &self,
        sql: &mut dyn Sql,
        StoredGame { row, number, finished }: StoredGame,
        correct: impl FnOnce(&mut Room) -> Result<(), StoreError>,
    ) -> Result<(), Fault> {
        let _lock = self.database.lock(row)?;
        let depose = "UPDATE rooms SET epoch = epoch + 1 WHERE game = ?1 RETURNING owner";
        let is_running = sql.first(depose, values![row])?.is_some_and(|room| room.has(0));
        sql.execute("UPDATE rooms SET owner = NULL WHERE game = ?1", values![row])?;
        change(sql, row, |room| {
            if is_running && !finished && !room.progress().own_pace {
                return Err(StoreError::Running(number));
            }
            correct(room)
        })
    }
}

/// Replays a game that no room is playing, and stores what is then done to it.
pub(super) fn change(
    sql: &mut dyn Sql,
    game: GameId,
    change: impl FnOnce(&mut Room) -> Result<(), StoreError>,
) -> Result<(), Fault> {
    let journal = Journal::read(sql, game)?;
    let (mut cursor, mut room) = (journal.cursor(), journal.replay_until_now()?);
    change(&mut room)?;
    let records = Record::all(&[Entry::new(room.take_events(), &room)])?;
    records.iter().try_for_each(|record| cursor.write(sql, record))
}
