//! A class's marks: a row a student, and a column a piece of work.

mod difficulty;
mod export;

use std::collections::HashMap;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{Class, ClassStudent, GameId};
pub use difficulty::{Difficulty, HardCategory, HardQuestion};
pub use export::{MarksFile, MarksFormat};

/// It serializes to what `marks --format json` prints.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Markbook {
    /// The oldest first.
    pub work: Vec<MarkbookColumn>,
    /// In the order of the class.
    pub students: Vec<MarkbookRow>,
}

/// A column of a markbook.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MarkbookColumn {
    /// What its game is called.
    pub title: String,
    /// Its game.
    pub game: GameId,
    /// When that began.
    pub started: Timestamp,
    /// Whether that is over.
    pub finished: bool,
    /// Whether it is in the students' means.
    pub counts: bool,
    /// Whether each student did it at their own pace.
    #[serde(default)]
    pub own_pace: bool,
    /// The mean of its column.
    pub mean: Option<f64>,
}

/// One student's marks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MarkbookRow {
    /// Their name.
    pub name: String,
    /// What the school knows them by.
    pub id: Option<String>,
    /// Their percent in each piece of work, or nothing where they were absent.
    pub marks: Vec<Option<f64>>,
    /// The mean of those that count.
    pub mean: Option<f64>,
    /// Which student of the class they are.
    pub student: u32,
}

impl Markbook {
    /// Each piece of work comes with its students' percents, in hundredths.
    pub(crate) fn new(
        class: &Class,
        with_leavers: bool,
        all: Vec<(MarkbookColumn, Vec<(u32, u32)>)>,
    ) -> Self {
        let row = |student: &ClassStudent| MarkbookRow {
            name: student.name.clone(),
            id: student.id.clone(),
            marks: vec![None; all.len()],
            mean: None,
            student: student.student,
        };
        let shown = class.students.iter().filter(|student| with_leavers || !student.has_left);
        let mut students = Vec::from_iter(shown.map(row));
        let rows: HashMap<u32, usize> = students.iter().map(|row| row.student).zip(0..).collect();
        let mut work = Vec::new();
        for (column, (piece, marks)) in all.into_iter().enumerate() {
            for (student, hundredths) in marks {
                if let Some(&row) = rows.get(&student) {
                    students[row].marks[column] = Some(f64::from(hundredths) / 100.0);
                }
            }
            work.push(MarkbookColumn {
                mean: mean(students.iter().map(|row| row.marks[column])),
                ..piece
            });
        }
        for row in &mut students {
            let counted = row.marks.iter().zip(&work).filter(|(_, piece)| piece.counts);
            row.mean = mean(counted.map(|(mark, _)| *mark));
        }
        Self { work, students }
    }
}

fn mean(marks: impl Iterator<Item = Option<f64>>) -> Option<f64> {
    crate::report::mean(marks.flatten()).map(crate::report::to_hundredths)
}
