//! Keeping a game's row in its class's markbook up to date.

use quizcast_protocol::RosterEntry;

use super::error::Fault;
use super::sql::{Row, Sql, json, values};
use crate::work::{GameMarks, Seats};
use crate::{Class, GameId};

/// What [`read_class`] reads.
pub(super) const CLASS: &str = "uid, name, students, requires_codes";

pub(super) fn read_class(row: &Row) -> Result<Class, Fault> {
    let requires_codes = row.flag(3)?;
    Ok(Class { id: row.parse(0)?, name: row.parse(1)?, students: row.json(2)?, requires_codes })
}

/// Records what the first `rows` of a game's journal come to, if it has a class and has not gone further.
pub(super) fn write(
    sql: &mut dyn Sql,
    game: GameId,
    rows: u32,
    marks: &GameMarks,
) -> Result<(), Fault> {
    // This locks the row, so that no change to its seats is lost.
    let hold = "UPDATE work SET journal_rows = ?2 WHERE game = ?1 AND journal_rows <= ?2 RETURNING seats, class";
    let Some(work) = sql.first(hold, values![game, rows])? else { return Ok(()) };
    let class = format!("SELECT {CLASS} FROM classes WHERE id = ?1");
    let class = read_class(&sql.one(&class, values![work.number::<i64>(1)?])?)?;
    let mut seats: Seats = work.json(0)?;
    let percents = marks.for_class(&class, &mut seats);
    sql.execute(
        "UPDATE work SET marks = ?2, seats = ?3, questions = ?4 WHERE game = ?1",
        values![game, json(&percents)?, json(&seats)?, json(&marks.questions)?],
    )
}

/// Adds a student whom a game's room has let in to its class, if it has one.
pub(super) fn enrol(sql: &mut dyn Sql, game: GameId, entry: &RosterEntry) -> Result<(), Fault> {
    let hold = format!(
        "UPDATE classes SET name = name WHERE id = (SELECT class FROM work WHERE game = ?1) RETURNING {CLASS}, id"
    );
    let Some(row) = sql.first(&hold, values![game])? else { return Ok(()) };
    let mut class = read_class(&row)?;
    class.enrol(entry);
    let students = values![row.number::<i64>(4)?, json(&class.students)?];
    sql.execute("UPDATE classes SET students = ?2 WHERE id = ?1", students)
}
