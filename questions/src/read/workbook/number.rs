//! A number as Excel shows it: 0.25 as "25%" or "1/4", 45000 as a date.

use ssfmt::{DateSystem, FormatOptions, NumberFormat};

/// Excel's own limit.
const MAX_CODE_BYTES: usize = 255;

pub(super) struct Style(Option<NumberFormat>);

impl Style {
    pub(super) const GENERAL: Self = Self(None);

    /// The format with that number, which is built in unless the workbook gives it a `code`.
    pub(super) fn new(id: u32, code: Option<&str>) -> Self {
        let code = match id {
            // These follow the reader's own country, and show the year in full in nearly all.
            14 => Some("m/d/yyyy"),
            22 => Some("m/d/yyyy h:mm"),
            27..=31 | 34..=36 | 50..=58 => Some("yyyy/m/d"),
            _ => code.or(ssfmt::format_code_from_id(id)),
        };
        let code =
            code.filter(|code| code.len() <= MAX_CODE_BYTES && !["@", "General"].contains(code));
        Self(code.and_then(|code| NumberFormat::parse(code).ok()))
    }

    pub(super) fn show(&self, number: f64, from_1904: bool) -> String {
        let date_system = if from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..FormatOptions::default() };
        // Past this no format shows digits that mean anything, and the formatter's sums overflow.
        let format = self.0.as_ref().filter(|_| number.abs() < 1e15);
        let shown = format.and_then(|format| format.try_format(number, &options).ok());
        shown.filter(|shown| !shown.trim().is_empty()).unwrap_or_else(|| general(number))
    }
}

/// To the 15 digits that a spreadsheet keeps, so that 0.1 + 0.2 is 0.3.
fn general(number: f64) -> String {
    let rounded = format!("{number:.14e}").parse().unwrap_or(number);
    if rounded == 0.0 || (1e-9..1e15).contains(&rounded.abs()) {
        rounded.to_string()
    } else {
        format!("{rounded:E}")
    }
}

pub(super) fn truth(is_true: bool) -> &'static str {
    if is_true { "TRUE" } else { "FALSE" }
}
