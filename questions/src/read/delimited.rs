//! Splits CSV and its kin into rows, finding out what separates the cells.
//!
//! Well-formed CSV reads as RFC 4180 has it. A CSV library isn't used because of what it does, with
//! no error, to files typed by hand: it splits `a, "b, c"` in three, drops the quotes from
//! `"Hamlet" is by`, and lets one unclosed quote swallow the questions after it.

use std::borrow::Cow;

use super::table::{self, Row};
use super::{MAX_ROWS, Place, ReadError};

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// The rows that aren't blank, under the separator that gives the best header. Lines end in `\n`.
pub(super) fn rows(text: &str) -> Result<Vec<Row<'_>>, ReadError> {
    let split = |separator| Rows { rest: text, line: 1, separator }.filter(|row| !row.is_blank());
    let fit = |&separator: &char| {
        table::fit(&split(separator).take(table::HEADER_WITHIN).collect::<Vec<_>>())
    };
    // The last of equals wins. Excel's `sep=` line then passes for a title above the header.
    let candidates = SEPARATORS.into_iter().rev().chain(declared(text));
    let separator = candidates.max_by_key(fit).unwrap_or(',');
    let rows: Vec<_> = split(separator).take(MAX_ROWS + 1).collect();
    if rows.len() > MAX_ROWS { Err(ReadError::TooLarge) } else { Ok(rows) }
}

fn declared(text: &str) -> Option<char> {
    let (name, value) = text.lines().next()?.trim_start_matches('"').split_once('=')?;
    value.chars().next().filter(|&c| name.eq_ignore_ascii_case("sep") && c != '"')
}

struct Rows<'a> {
    rest: &'a str,
    line: usize,
    separator: char,
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    fn next(&mut self) -> Option<Row<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let mut row = Row::new(Place::Line(self.line));
        loop {
            row.push(self.quoted().unwrap_or_else(|| self.bare()));
            match self.rest.strip_prefix(self.separator) {
                Some(rest) => self.rest = rest,
                None => break,
            }
        }
        self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        self.line += 1;
        Some(row)
    }
}

impl<'a> Rows<'a> {
    /// A cell in quotes, if they close where the cell ends. Any other quote is just text.
    fn quoted(&mut self) -> Option<Cow<'a, str>> {
        let padding = |c: char| c.is_whitespace() && c != '\n' && c != self.separator;
        let inside = self.rest.trim_start_matches(padding).strip_prefix('"')?;
        let mut end = inside.find('"')?;
        while inside[end..].starts_with("\"\"") {
            end += 2 + inside[end + 2..].find('"')?;
        }
        let after = inside[end + 1..].trim_start_matches(padding);
        if !after.is_empty() && !after.starts_with([self.separator, '\n']) {
            return None;
        }
        let cell = &inside[..end];
        self.rest = after;
        self.line += cell.matches('\n').count();
        Some(if cell.contains('"') { cell.replace("\"\"", "\"").into() } else { cell.into() })
    }

    fn bare(&mut self) -> Cow<'a, str> {
        let end = self.rest.find([self.separator, '\n']).unwrap_or(self.rest.len());
        let (cell, rest) = self.rest.split_at(end);
        self.rest = rest;
        cell.into()
    }
}
