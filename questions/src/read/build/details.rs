//! What a question may have besides its choices: points, level, category, time limit and so on.
//!
//! A value that makes no sense is left out with a warning, and the question still plays.

use std::collections::BTreeMap;
use std::error::Error;

use crate::read::draft::{Detail, Draft, Hints};
use crate::read::note::quote;
use crate::read::words::number::{Quantity, whole};
use crate::read::words::{self, Word};
use crate::read::{Findings, Spot};
use crate::{Invalid, Level, Points, Question};

/// A detail that is wrong throughout gets this many warnings, and then a count.
const WARNINGS_EACH: usize = 3;

/// Why a value was left out.
type Why = Box<dyn Error>;

pub(super) struct Details {
    columns: Vec<(Detail, usize)>,
    /// Levels are numbered 1 to 3, not on some longer scale.
    numbered_levels: bool,
    /// Some points are written plainly, so "1.000" among them is a thousand and not 1 to three places.
    plain_points: bool,
    /// The unit of a time limit written with none.
    unit_seconds: f64,
    /// By what they are about and, for a picture or a formula, by their cause.
    complaints: BTreeMap<(Detail, String), Vec<(Spot, String)>>,
}

impl Details {
    pub(super) fn new(drafts: &[Draft], hints: &Hints) -> Self {
        let quantities =
            |detail| drafts.iter().filter_map(move |draft| Quantity::parse(draft.detail(detail)?));
        let unit_seconds = hints.timing.split(|c: char| !c.is_alphabetic()).find_map(time_unit);
        Self {
            columns: hints.columns.clone(),
            numbered_levels: quantities(Detail::Level)
                .all(|level| (1.0..=3.0).contains(&level.number)),
            plain_points: quantities(Detail::Points).any(|points| !points.grouped),
            unit_seconds: unit_seconds.unwrap_or(1.0),
            complaints: BTreeMap::new(),
        }
    }

    pub(super) fn apply(&mut self, draft: &Draft, question: &mut Question) {
        for (detail, text) in &draft.details {
            if draft.says_nothing(text) {
                continue;
            }
            if let Err(why) = self.set(*detail, text, question) {
                self.complain(draft, *detail, format!("{} was left out: {why}", quote(text)));
            }
        }
    }

    pub(super) fn complain(&mut self, draft: &Draft, about: Detail, reason: String) {
        let column = self.columns.iter().find(|(its, _)| *its == about);
        let at = Spot { column: column.map_or(0, |&(_, column)| column), ..draft.at };
        let has_causes = matches!(about, Detail::Picture | Detail::Formula);
        let cause = reason.split_once(": ").filter(|_| has_causes).map_or("", |(_, cause)| cause);
        self.complaints.entry((about, cause.into())).or_default().push((at, reason));
    }

    fn set(&self, detail: Detail, text: &str, question: &mut Question) -> Result<(), Why> {
        match detail {
            Detail::Points => question.set_points(self.points(text)?),
            Detail::Seconds => question.set_seconds(self.seconds(text)?)?,
            Detail::Category => question.set_category(text)?,
            Detail::Level => question.set_level(self.level(text)?),
            Detail::Shuffle => match words::tick(text) {
                Some(true) => question.require_shuffle(),
                Some(false) => {}
                None => return Err("shuffle is yes or no".into()),
            },
            Detail::Explanation | Detail::Picture | Detail::Alt | Detail::Formula => {}
            Detail::Kind => {}
        }
        Ok(())
    }

    fn points(&self, cell: &str) -> Result<Points, Invalid> {
        let points = Quantity::parse(cell).filter(|points| self.plain_points || !points.grouped);
        let Quantity { number, unit, .. } = points.ok_or(Invalid::Points)?;
        let fits = matches!(words::meanings(&unit)[..], [] | [Word::Detail(Detail::Points)]);
        Points::new(whole(number).filter(|_| fits).ok_or(Invalid::Points)?)
    }

    fn level(&self, cell: &str) -> Result<Level, &'static str> {
        let numbered = || {
            let number = whole(Quantity::parse(cell).filter(|_| self.numbered_levels)?.number)?;
            Level::ALL.get(number.checked_sub(1)? as usize).copied()
        };
        words::level(cell).or_else(numbered).ok_or("a level is easy, medium or hard")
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
            let more = complaints.len().saturating_sub(WARNINGS_EACH);
            complaints.truncate(WARNINGS_EACH);
            if let Some((_, reason)) = complaints.last_mut().filter(|_| more > 0) {
                *reason += &format!(" (and so were {more} more like it)");
            }
            complaints.into_iter().for_each(|(at, reason)| findings.warn(at, reason));
        }
    }
}

/// How many seconds a unit of time is.
fn time_unit(word: &str) -> Option<f64> {
    match words::fold(word).as_str() {
        "ms" | "millis" | "milliseconds" => Some(0.001),
        "m" | "min" | "mins" | "minute" | "minutes" | "minuten" | "minutos" => Some(60.0),
        "s" | "sec" | "secs" | "second" | "seconds" | "secondes" | "segundos" | "sekunden" => {
            Some(1.0)
        }
        _ => None,
    }
}
