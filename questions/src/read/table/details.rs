//! The optional columns: points, level, category, time limit, explanation and picture.
//!
//! A value that makes no sense costs a warning, never the question.

use std::collections::BTreeMap;

use super::Row;
use super::header::Header;
use super::number::{Quantity, whole};
use super::role::Role;
use super::words::{self, Word};
use crate::read::Findings;
use crate::read::reading::quote;
use crate::{Invalid, Level, Place, Points, Question};

const ROLES: [Role; 6] =
    [Role::Points, Role::Level, Role::Category, Role::Seconds, Role::Explanation, Role::Picture];
/// What people and programs write in a cell to say that it is empty.
const NOTHING: [&str; 7] = ["", "-", "–", "—", "n/a", "null", "nan"];
/// A column that is wrong throughout gets this many warnings, and then a count.
const WARNINGS_A_COLUMN: usize = 3;

pub(super) struct Details {
    columns: Vec<(Role, usize)>,
    /// Levels are numbered 1 to 3, not on some longer scale.
    numbered_levels: bool,
    /// Some points are written plainly, so "1.000" among them is a thousand and not 1 to three places.
    plain_points: bool,
    /// The unit of a time limit written with none.
    unit_seconds: f64,
    complaints: BTreeMap<usize, Vec<(Place, String)>>,
}

impl Details {
    pub(super) fn new(header: &Header) -> Self {
        let columns = ROLES.into_iter().filter_map(|role| Some((role, header.column(role)?)));
        let quantities = |role| {
            let cells =
                header.column(role).map(|at| header.body.iter().map(move |row| row.cell(at)));
            cells.into_iter().flatten().filter_map(Quantity::parse)
        };
        let timing = header.column(Role::Seconds).map_or("", |column| header.row.cell(column));
        let unit_seconds = timing.split(|c: char| !c.is_alphabetic()).find_map(time_unit);
        Self {
            columns: columns.collect(),
            numbered_levels: quantities(Role::Level)
                .all(|level| (1.0..=3.0).contains(&level.number)),
            plain_points: quantities(Role::Points).any(|points| !points.grouped),
            unit_seconds: unit_seconds.unwrap_or(1.0),
            complaints: BTreeMap::new(),
        }
    }

    pub(super) fn apply(&mut self, row: &Row, question: &mut Question) {
        for &(role, column) in &self.columns {
            let cell = row.cell(column);
            if NOTHING.iter().any(|nothing| nothing.eq_ignore_ascii_case(cell)) {
                continue;
            }
            if let Err(why) = self.set(role, cell, question) {
                let reason = format!("{} was left out: {why}", quote(cell));
                self.complaints.entry(column).or_default().push((row.at, reason));
            }
        }
    }

    fn set(&self, role: Role, cell: &str, question: &mut Question) -> Result<(), String> {
        let outcome = match role {
            Role::Points => self.points(cell).map(|points| question.set_points(points)),
            Role::Seconds => self.seconds(cell).and_then(|seconds| question.set_seconds(seconds)),
            Role::Category => question.set_category(cell),
            Role::Explanation => question.set_explanation(cell),
            Role::Level => {
                question.set_level(self.level(cell).ok_or("a level is easy, medium or hard")?);
                Ok(())
            }
            _ => return Err("pictures are not shown, so the question plays without it".into()),
        };
        outcome.map_err(|invalid| invalid.to_string())
    }

    fn points(&self, cell: &str) -> Result<Points, Invalid> {
        let points = Quantity::parse(cell)
            .filter(|points| self.plain_points || !points.grouped)
            .filter(|points| matches!(words::meanings(&points.unit)[..], [] | [Word::Points]));
        Points::new(points.and_then(|points| whole(points.number)).ok_or(Invalid::Points)?)
    }

    fn level(&self, cell: &str) -> Option<Level> {
        let numbered = || {
            let number = whole(Quantity::parse(cell).filter(|_| self.numbered_levels)?.number)?;
            Level::ALL.get(number.checked_sub(1)? as usize).copied()
        };
        words::level(cell).or_else(numbered)
    }

    fn seconds(&self, cell: &str) -> Result<u32, Invalid> {
        let seconds = match Quantity::parse(cell).filter(|time| !time.grouped) {
            _ if cell.contains(':') => cell.split(':').try_fold(0.0, |seconds, part| {
                Some(seconds * 60.0 + f64::from(part.parse::<u8>().ok()?))
            }),
            Some(time) if time.unit.is_empty() => Some(time.number * self.unit_seconds),
            Some(time) => time_unit(&time.unit).map(|unit| time.number * unit),
            None => None,
        };
        seconds.and_then(whole).ok_or(Invalid::Seconds)
    }

    pub(super) fn report(self, findings: &mut Findings) {
        for mut complaints in self.complaints.into_values() {
            let more = complaints.len().saturating_sub(WARNINGS_A_COLUMN);
            complaints.truncate(WARNINGS_A_COLUMN);
            if let Some((_, reason)) = complaints.last_mut().filter(|_| more > 0) {
                *reason += &format!(" (and so were {more} more in that column)");
            }
            complaints.into_iter().for_each(|(at, reason)| findings.warn(at, reason));
        }
    }
}

/// How many seconds a unit of time is.
fn time_unit(word: &str) -> Option<f64> {
    match words::plain(word).as_str() {
        "ms" | "millis" | "milliseconds" => Some(0.001),
        "m" | "min" | "mins" | "minute" | "minutes" | "minuten" | "minutos" => Some(60.0),
        "s" | "sec" | "secs" | "second" | "seconds" | "secondes" | "segundos" | "sekunden" => {
            Some(1.0)
        }
        _ => None,
    }
}
