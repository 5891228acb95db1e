//! Finds the header among a table's first rows, and settles which column holds what.

use std::cmp::Reverse;

use super::Row;
use super::role::{Role, role};
use crate::ReadError;
use crate::read::Findings;
use crate::read::reading::quote;

/// The header is among this many of the first rows that aren't blank.
pub(in crate::read) const HEADER_WITHIN: usize = 100;

const BANNER_WITHIN: usize = 3;

/// How many of a header's three parts (questions, choices and key) the best row has.
pub(in crate::read) fn fit(rows: &[Row]) -> usize {
    best(rows).1
}

fn best(rows: &[Row]) -> (usize, usize) {
    let mut best = (0, 0);
    for (at, row) in rows.iter().take(HEADER_WITHIN).enumerate() {
        // Only a banner just above the header is overruled, never a header by one of its questions.
        if best.1 == 2 && at > best.0 + BANNER_WITHIN {
            break;
        }
        let roles = roles(row);
        let count = |wanted: fn(&Role) -> bool| roles.iter().copied().filter(wanted).count();
        let parts = [
            count(|role| matches!(role, Role::Prompt(_))) > 0,
            count(|role| matches!(role, Role::Key | Role::Answer | Role::MaybeKey)) > 0,
            count(|role| matches!(role, Role::Choice(_))) > 1 || roles.contains(&Role::Wrong),
        ];
        match parts.into_iter().filter(|&present| present).count() {
            3 => return (at, 3),
            fit if fit > best.1 => best = (at, fit),
            _ => {}
        }
    }
    best
}

fn roles(header: &Row) -> Vec<Role> {
    let mut roles: Vec<_> = header.cells.iter().map(|heading| role(heading)).collect();
    if roles.contains(&Role::Key) && roles.iter().filter(|&&role| role == Role::Answer).count() > 1
    {
        roles
            .iter_mut()
            .filter(|role| **role == Role::Answer)
            .for_each(|r| *r = Role::Choice(None));
    }
    // A heading merged across several columns is saved in the first of them.
    for column in 1..roles.len() {
        if header.cell(column).is_empty() && roles[column - 1] == Role::Choice(None) {
            roles[column] = Role::Choice(None);
        }
    }
    roles
}

/// A table's header, and its columns by role.
pub(super) struct Header<'a> {
    pub(super) row: &'a Row<'a>,
    pub(super) above: &'a [Row<'a>],
    pub(super) body: &'a [Row<'a>],
    pub(super) prompt: usize,
    pub(super) key: usize,
    /// The column of each choice from A on. A gap is a letter that no heading has.
    pub(super) choices: Vec<Option<usize>>,
    /// The choices are all wrong ones, and the key is the right one's text.
    pub(super) choices_are_wrong: bool,
    roles: Vec<Role>,
}

impl<'a> Header<'a> {
    pub(super) fn find(rows: &'a [Row<'a>], findings: &mut Findings) -> Result<Self, ReadError> {
        let (at, 2..) = best(rows) else { return Err(ReadError::NoHeader) };
        let (above, row, body) = (&rows[..at], &rows[at], &rows[at + 1..]);
        let roles = roles(row);
        let prompt = prompt(&roles, body).ok_or(ReadError::NoPrompts(row.at))?;
        let key = key(row, &roles, body, findings).ok_or(ReadError::NoKey(row.at))?;

        let mut choices = choices(&roles);
        let choices_are_wrong = roles.contains(&Role::Wrong) && choices.len() < 2;
        if choices_are_wrong {
            choices = columns(&roles, Role::Wrong).map(Some).collect();
        } else if choices.iter().skip_while(|column| column.is_none()).any(Option::is_none) {
            let reason = "the choices' headings skip a letter or number, so a choice may be \
                          missing. Name them A, B, C and so on";
            findings.warn(row.at, reason);
        }
        Ok(Self { row, above, body, prompt, key, choices, choices_are_wrong, roles })
    }

    /// The first column with that role.
    pub(super) fn column(&self, role: Role) -> Option<usize> {
        columns(&self.roles, role).next()
    }
}

fn columns(roles: &[Role], role: Role) -> impl Iterator<Item = usize> {
    (0..roles.len()).filter(move |&column| roles[column] == role)
}

fn prompt(roles: &[Role], body: &[Row]) -> Option<usize> {
    // A column named "Question" sometimes holds only the questions' numbers.
    let has_text = |column| {
        let cells = body.iter().map(|row| row.cell(column));
        cells.take(HEADER_WITHIN).any(|cell| cell.trim_start_matches('Q').parse::<f64>().is_err())
    };
    let ranked = roles.iter().enumerate().filter_map(|(column, role)| match role {
        Role::Prompt(rank) => Some((has_text(column), rank, Reverse(column))),
        _ => None,
    });
    ranked.max().map(|(_, _, Reverse(column))| column)
}

fn key(header: &Row, roles: &[Role], body: &[Row], findings: &mut Findings) -> Option<usize> {
    let mut candidates: Vec<_> = columns(roles, Role::Key).collect();
    candidates.extend(columns(roles, Role::Answer));
    if let ([], &[only]) = (&candidates[..], &Vec::from_iter(columns(roles, Role::MaybeKey))[..]) {
        candidates.push(only);
    }
    let first = *candidates.first()?;
    candidates.retain(|&column| body.iter().any(|row| !row.cell(column).is_empty()));
    if let [used, other, ..] = candidates[..] {
        let (used, other) = (quote(header.cell(used)), quote(header.cell(other)));
        let reason = format!(
            "the right answers were taken from {used}, not {other}. \
             If that is wrong, rename or delete the first"
        );
        findings.warn(header.at, reason);
    }
    Some(candidates.first().copied().unwrap_or(first))
}

/// Choices go by their headings, since a key of "B" means column B wherever that has been moved.
fn choices(roles: &[Role]) -> Vec<Option<usize>> {
    let mut found: Vec<_> = (roles.iter().enumerate())
        .filter_map(|(column, role)| match role {
            Role::Choice(label) => Some((column, *label)),
            _ => None,
        })
        .collect();
    if found.iter().filter(|(_, label)| label.is_some()).count() > 1 {
        found.retain(|(_, label)| label.is_some());
    }
    let in_file_order = found.iter().map(|&(column, _)| Some(column)).collect();
    let first = usize::from(found.iter().all(|&(_, label)| label != Some(0)));
    let mut by_label = Vec::new();
    for (column, label) in found {
        let Some(place) = label.map(|label| label - first) else { return in_file_order };
        by_label.resize(by_label.len().max(place + 1), None);
        if by_label[place].replace(column).is_some() {
            return in_file_order;
        }
    }
    by_label
}
