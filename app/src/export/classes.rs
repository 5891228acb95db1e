//! Markbooks, classes and class lists, as tables for an 80-column terminal.

use std::collections::HashSet;

use quizcast_protocol::whole_percent;
use quizcast_records::{Class, ClassList, ListedStudent, Markbook, MarkbookColumn, MarkbookRow};

use super::columns::{full_table, table};
use crate::text::{day, printable};

/// How many marks fit on a line beside a name.
const MARKS_ACROSS: usize = 10;

/// The last line of a markbook.
pub(super) const MARKS_LEGEND: &str =
    "Marks are percents, in which every question counts the same.   . absent\n";

/// The work by number, and then the students' marks under those numbers.
pub fn markbook(Markbook { work, students, .. }: &Markbook) -> String {
    let mark = |mark: Option<f64>| mark.map_or(".".into(), |it| whole_percent(it).to_string());
    let listed = |(piece, number): (&MarkbookColumn, u32)| {
        let notes = [
            (piece.own_pace, "own pace"),
            (!piece.finished, "unfinished"),
            (!piece.counts, "not in the mean"),
        ];
        let notes = Vec::from_iter(notes.iter().filter(|it| it.0).map(|it| it.1)).join(", ");
        let (game, title) = (piece.game.to_string(), piece.title.clone());
        vec![number.to_string(), day(piece.started), title, game, mark(piece.mean), notes]
    };
    let mut seen = HashSet::new();
    let shared: HashSet<_> =
        students.iter().map(|it| &it.name).filter(|&it| !seen.insert(it)).collect();
    let header = [">#", "Day", "Work", ">Game", ">Mean", ""];
    let mut parts = Vec::from_iter(
        (!work.is_empty()).then(|| table(&header, work.iter().zip(1..).map(listed))),
    );
    for first in (0..work.len().max(1)).step_by(MARKS_ACROSS) {
        let columns = first..work.len().min(first + MARKS_ACROSS);
        let numbers = Vec::from_iter(columns.clone().map(|column| format!(">{}", column + 1)));
        let header = ["Name", ">Mean"].into_iter().chain(numbers.iter().map(String::as_str));
        let row = |row: &MarkbookRow| {
            let marks = row.marks.iter().take(columns.end).skip(first).map(|&it| mark(it));
            let id = row.id.as_ref().filter(|_| shared.contains(&row.name));
            let name = id.map_or(row.name.clone(), |id| format!("{} ({id})", row.name));
            [name, mark(row.mean)].into_iter().chain(marks).collect()
        };
        parts.push(full_table(&Vec::from_iter(header), students.iter().map(row)));
    }
    parts.push(MARKS_LEGEND.into());
    parts.join("\n")
}

/// A line for each: its name, a tab, and how many students it has.
pub fn classes(classes: &[Class]) -> String {
    let line = |class: &Class| format!("{}\t{}\n", printable(&class.name), class.present().count());
    classes.iter().map(line).collect()
}

/// The students of a class list, in the columns that any of them has something in.
pub fn class_list(class: &ClassList) -> String {
    let header = ["Name", "Family name", "Id", "Team", "Extra time"];
    let rows =
        Vec::from_iter(class.students.iter().map(|ListedStudent { entry, family, .. }| {
            let extra_time = (!entry.extra_time.is_none()).then(|| entry.extra_time.to_string());
            [
                Some(entry.name.clone()),
                family.clone(),
                entry.id.clone(),
                entry.team.clone(),
                extra_time,
            ]
        }));
    let used =
        Vec::from_iter((0..header.len()).filter(|&at| rows.iter().any(|row| row[at].is_some())));
    let cells = |row: &[Option<String>; 5]| {
        used.iter().map(|&at| row[at].clone().unwrap_or_default()).collect()
    };
    full_table(&Vec::from_iter(used.iter().map(|&at| header[at])), rows.iter().map(cells))
}
