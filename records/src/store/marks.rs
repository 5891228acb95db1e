//! Markbooks: which games are in them, and what is read from them.

use jiff::Timestamp;
use quizcast_engine::Room;
use serde::{Deserialize, Serialize};

use super::error::{Fault, LibraryError};
use super::journal::Journal;
use super::sql::{Purpose, Row, json, values};
use super::{Store, StoreError, work};
use crate::work::{GameMarks, Seats};
use crate::{Class, Difficulty, GameId, Markbook, MarkbookColumn};

const MAX_TITLE_CHARS: usize = 200;

/// Where a game is filed. In a change, what is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Filing {
    /// What it is called. A blank one is its quiz's title.
    pub title: Option<String>,
    /// The id of its class, or a blank for none.
    pub class: Option<String>,
    /// Whether it is in the mean.
    pub counts: Option<bool>,
    /// The student in each seat, where that is settled, or null for nobody of the class.
    pub seats: Seats,
}

impl Store {
    /// A class and its marks, with or without the rows of those who have left.
    pub fn markbook(
        &self,
        id: &str,
        with_leavers: bool,
    ) -> Result<(Class, Markbook), LibraryError> {
        let columns = "marks, coalesce(name, title), finished_at, counts,
             (SELECT coalesce(number, id) FROM games AS earlier WHERE earlier.id = make_up_of), own_pace";
        let (class, read) = self.read_work(id, (columns, "1 = 1"), |game, started, row| {
            let (title, finished, counts) = (row.parse(3)?, row.has(4), row.flag(5)?);
            let (make_up_of, own_pace) = (row.optional_number(6)?.map(GameId), row.flag(7)?);
            let column =
                MarkbookColumn { title, game, started, finished, counts, own_pace, mean: None };
            Ok((column, row.json::<Vec<(u32, u32)>>(2)?, make_up_of))
        })?;
        let mut all = Vec::<(MarkbookColumn, Vec<_>)>::new();
        for (column, marks, make_up_of) in read {
            match make_up_of.and_then(|game| all.iter_mut().rfind(|it| it.0.game == game)) {
                // Of a student's marks the last stands, so one from the game itself does.
                Some((_, earlier)) => _ = earlier.splice(..0, marks),
                None => all.push((column, marks)),
            }
        }
        let markbook = Markbook::new(&class, with_leavers, all);
        Ok((class, markbook))
    }

    /// What a class finds hard.
    pub fn difficulty(&self, id: &str) -> Result<Difficulty, LibraryError> {
        let read = |game, started, row: &Row| Ok((game, started, row.json(2)?));
        Ok(Difficulty::new(self.read_work(id, ("work.questions", "for_some = 0"), read)?.1))
    }

    /// Where a game is filed.
    pub fn filing(&self, game: GameId) -> Result<Filing, StoreError> {
        let (row, summary) = self.look_up(game)?;
        self.catch_up("game", row.into())?;
        let find = "SELECT uid, counts, seats FROM work JOIN classes ON id = class WHERE game = ?1";
        self.with(Purpose::Read, |sql| {
            let title = Some(summary.title.clone());
            let Some(work) = sql.first(find, values![row])? else {
                return Ok(Filing { title, ..Filing::default() });
            };
            let (class, counts) = (work.optional(0)?, Some(work.flag(1)?));
            Ok(Filing { title, class, counts, seats: work.json(2)? })
        })
    }

    /// Renames a game, moves it to a class, says who its players were, or leaves it out of the mean.
    pub fn file_game(&self, game: GameId, change: &Filing) -> Result<Filing, LibraryError> {
        self.with_library(Purpose::Write, |sql| {
            let row = self.find(sql, game)?.0;
            if let Some(title) = &change.title {
                let name = String::from_iter(title.trim().chars().take(MAX_TITLE_CHARS));
                sql.execute(
                    "UPDATE games SET name = nullif(?2, '') WHERE id = ?1",
                    values![row, &*name],
                )?;
            }
            if change.class.as_deref() == Some("") {
                sql.execute("DELETE FROM work WHERE game = ?1", values![row])?;
                sql.execute("UPDATE games SET label = NULL WHERE id = ?1", values![row])?;
            } else if let Some(id) = &change.class {
                let (class, Class { name, .. }) = self.find_class(sql, id)?;
                sql.execute(
                    "DELETE FROM work WHERE game = ?1 AND class <> ?2",
                    values![row, class],
                )?;
                let file = "INSERT INTO work (game, class) VALUES (?1, ?2) ON CONFLICT DO NOTHING";
                sql.execute(file, values![row, class])?;
                sql.execute("UPDATE games SET label = ?2 WHERE id = ?1", values![row, &*name])?;
            }
            let hold =
                "UPDATE work SET counts = coalesce(?2, counts) WHERE game = ?1 RETURNING seats";
            let Some(work) = sql.first(hold, values![row, change.counts])? else {
                return Ok(());
            };
            let mut seats: Seats = work.json(0)?;
            seats.extend(&change.seats);
            let settle = "UPDATE work SET seats = ?2, journal_rows = 0 WHERE game = ?1";
            sql.execute(settle, values![row, json(&seats)?])
        })?;
        Ok(self.filing(game)?)
    }

    /// Reads those of a class's games that have a marked question, the oldest first. The `columns` follow two others.
    pub(super) fn read_work<T>(
        &self,
        id: &str,
        (columns, which): (&str, &str),
        read: impl Fn(GameId, Timestamp, &Row) -> Result<T, Fault>,
    ) -> Result<(Class, Vec<T>), LibraryError> {
        let (row, class) = self.with_library(Purpose::Read, |sql| self.find_class(sql, id))?;
        self.catch_up("class", row)?;
        let all = format!(
            "SELECT coalesce(number, id), started_at, {columns} FROM work JOIN games ON id = game
             WHERE class = ?1 AND work.questions <> '[]' AND {which} ORDER BY started_at, id"
        );
        let work = self.with(Purpose::Read, |sql| {
            let rows = sql.rows(&all, values![row])?;
            rows.iter().map(|row| read(GameId(row.number(0)?), row.time(1)?, row)).collect()
        })?;
        Ok((class, work))
    }

    /// Sums up those games that have gone on since they last were, among the work that has this `value` in `column`.
    fn catch_up(&self, column: &str, value: i64) -> Result<(), StoreError> {
        let behind = format!(
            "SELECT game FROM work JOIN games ON id = game WHERE {column} = ?1 AND rounds > 0
             AND (wake_at <= now_ms() OR EXISTS (SELECT 1 FROM journal WHERE journal.game = work.game AND sequence = journal_rows))"
        );
        let games: Vec<u32> = self.with(Purpose::Read, |sql| {
            sql.rows(&behind, values![value])?.iter().map(|row| row.number(0)).collect()
        })?;
        games.into_iter().try_for_each(|game| self.sum_up(GameId(game)))
    }

    /// Brings the markbook's row for a game up to date with its journal.
    pub(super) fn sum_up(&self, row: GameId) -> Result<(), StoreError> {
        let (rows, room) = self.replayed(row)?;
        let marks = GameMarks::of(&room.results());
        self.with(Purpose::Write, |sql| work::write(sql, row, rows, &marks))
    }

    /// How many rows a game's journal has, and what they come to.
    pub(super) fn replayed(&self, row: GameId) -> Result<(u32, Room), StoreError> {
        let journal = self.with(Purpose::Read, |sql| Journal::read(sql, row))?;
        let rows = journal.cursor().sequence;
        Ok((rows, journal.replay_until_now().map_err(|fault| self.database.error(fault))?))
    }
}
