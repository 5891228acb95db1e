//! Reads questions from a grid of cells.
//!
//! It knows nothing of the file that the grid came from, and no vendor has code of its own:
//! `header` gives each column a role, `guess` fills in for headings that are missing, and
//! `columns` settles where the choices and the key are.

mod columns;
mod delimited;
mod guess;
mod header;
mod kinds;
mod packed;
mod pictures;
mod row;

use std::borrow::Cow;

use itertools::Itertools;

pub(crate) use delimited::escape_formula;
pub(super) use delimited::{rows, separator};
pub(super) use row::{Budget, Row};

use super::draft::{Detail, Draft, DraftKey, Drafts, Hints};
use super::html::{self, Spaces};
use super::limits::{HEADER_WITHIN, MAX_COLUMNS};
use super::note::quote;
use super::words::role::{OF_RESULTS, Role};
use super::words::{self, label};
use super::{Answers, Findings, ReadError, Reader, build};
use columns::{Choices, Columns, Keys};
use header::Table;
use kinds::KindColumns;
use packed::Packing;
use pictures::PictureColumns;
pub(super) use pictures::Placed;

pub(super) fn read(
    rows: &[Row],
    placed: &[Placed],
    reader: &Reader,
    findings: &mut Findings,
) -> Result<(), ReadError> {
    let is_of_results = |cell: &Cow<str>| OF_RESULTS.iter().any(|it| it.eq_ignore_ascii_case(cell));
    if reader.columns.is_none()
        && rows.iter().take(HEADER_WITHIN).any(|row| row.cells.iter().any(is_of_results))
    {
        return Err(ReadError::Results);
    }
    let table = Table::new(rows, reader.columns.as_deref());
    let mut columns = Columns::find(&table, reader.kinds.is_some(), findings)?;
    let kinds = KindColumns::take(&table, &mut columns);
    let mut pictures = PictureColumns::new(&table, &columns, placed);
    let mut drafts = Drafts { hints: hints(&table, &columns), ..Drafts::default() };
    for row in table.above.iter().filter(|row| is_full(&columns, row)) {
        let why = "it is above the header. Move the header to the top";
        drafts.push(refused(&columns, row, why))?;
    }

    let body: Vec<_> = table
        .body
        .iter()
        .filter(|row| is_question(&table, &columns, row) || pictures.are_all_of(&columns, row))
        .collect();
    let width = usual(body.iter().map(|row| row.width)).max(table.header.width);
    let heading = table.header.cell(columns.prompt).to_lowercase();
    let (is_plain, is_html) = (heading.contains("plain text"), heading.contains("html"));
    let goes_on = |last: &&Row, row: &&Row| {
        matches!(columns.choices, Choices::Rows(_))
            && ["", last.cell(columns.prompt)].contains(&row.cell(columns.prompt))
    };
    for group in body.chunk_by(goes_on) {
        let row = group[0];
        let mut draft = if width > 0 && row.cells.len() > width {
            let why = "it has more cells than the header. \
                       Put double quotes around any text that has a comma or semicolon in it";
            refused(&columns, row, why)
        } else {
            draft(&table, &columns, group)
        };
        kinds.apply(row, &mut draft);
        if is_html && !html::is_block(&draft.prompt) {
            draft.prompt = draft.keep_text(html::render(&draft.prompt, Spaces::Keep));
        }
        draft.verbatim = is_plain;
        draft.warning = shifted_key(&columns, row, width);
        for &(detail, column) in drafts.hints.columns.iter().filter(|it| it.0 != Detail::Picture) {
            draft.set(detail, row.cell(column));
        }
        pictures.apply(&columns, group, &mut draft);
        drafts.push(draft)?;
    }
    if drafts.list.is_empty() {
        return Err(ReadError::NoQuestions(findings.place(table.header.at(0))));
    }
    if let Choices::Packed(_, Packing::Separated(separator)) = columns.choices {
        warn_of_odd_splits(&mut drafts.list, separator);
    }
    pictures.report(findings);
    build::questions(drafts, reader, findings);
    Ok(())
}

fn hints(table: &Table, columns: &Columns) -> Hints {
    let details = columns.roles.iter().zip(0..).filter_map(|(role, column)| match role {
        Role::Detail(detail) => Some((*detail, column)),
        _ => None,
    });
    let details: Vec<_> = details.unique_by(|&(detail, _)| detail).collect();
    let timing = details.iter().find(|&&(detail, _)| detail == Detail::Seconds);
    let heading = table.header.cell(columns.key()).to_lowercase();
    let stated = |row: &Row| build::stated(row.cell(columns.key()));
    Hints {
        stated: stated(&table.header).or_else(|| stated(&table.advice)),
        is_any_one_right: build::ANY_ONE_HEADINGS.iter().any(|it| heading.contains(it)),
        likely: columns.roles.contains(&Role::Choice(Some(0))).then_some(Answers::FromZero),
        timing: timing.map_or("", |&(_, column)| table.header.cell(column)).into(),
        columns: details,
    }
}

fn refused<'a>(columns: &Columns, row: &'a Row, why: &'static str) -> Draft<'a> {
    Draft::refused(row.at(columns.prompt), row.cell(columns.prompt), why)
}

/// The draft of one question, which has several rows only if it has a row for each choice.
fn draft<'a>(table: &Table, columns: &Columns, rows: &[&'a Row]) -> Draft<'a> {
    let row = rows[0];
    let mut draft = Draft::new(row.at(columns.key()), row.cell(columns.prompt));
    draft.choices = rows.iter().flat_map(|row| choices(columns, row)).take(MAX_COLUMNS).collect();
    match &columns.keys {
        Keys::None => {}
        Keys::Stars => draft.take_marks(columns::unstarred),
        Keys::Ticks(ticks) => draft.key = ticked(rows, ticks),
        Keys::Written(keys) | Keys::Apart(keys) => {
            let written = keys.iter().map(|&key| row.cell(key)).filter(|key| !key.is_empty());
            let written = written.unique().collect_vec();
            let key = written.first().copied().unwrap_or_default();
            let is_apart = matches!(columns.keys, Keys::Apart(_));
            let is_text = draft.choices.iter().any(|choice| choice.eq_ignore_ascii_case(key));
            draft.key = match headed(table, columns, key) {
                _ if written.len() > 1 => {
                    draft.several(written.into_iter().map(Cow::from).collect(), is_apart)
                }
                _ if is_apart => DraftKey::Apart(key.into()),
                Some(place) if !is_text => DraftKey::Marked(vec![place]),
                _ => DraftKey::Written(key.into()),
            };
        }
    }
    draft
}

/// The key from a tick for each choice, whether they run across one row or down several.
fn ticked(rows: &[&Row], columns: &[usize]) -> DraftKey<'static> {
    let ticks = rows.iter().cartesian_product(columns).map(|(row, &at)| words::tick(row.cell(at)));
    match ticks.collect::<Option<Vec<_>>>() {
        Some(ticks) => {
            DraftKey::Marked(ticks.iter().take(MAX_COLUMNS).positions(|&it| it).collect())
        }
        None => DraftKey::Refused(
            "it is not clear which choice is ticked. Mark the right one with an x",
        ),
    }
}

/// The place of the choice whose heading the key repeats: "option_2".
fn headed(table: &Table, columns: &Columns, key: &str) -> Option<usize> {
    let Choices::Columns(slots) = &columns.choices else { return None };
    let is_named = |slot: &Option<usize>| {
        slot.is_some_and(|at| table.header.cell(at).eq_ignore_ascii_case(key))
    };
    slots.iter().position(is_named).filter(|_| key.len() > 3)
}

fn choices<'a>(columns: &Columns, row: &'a Row) -> Vec<Cow<'a, str>> {
    match &columns.choices {
        Choices::Columns(slots) => {
            slots.iter().map(|slot| slot.map_or("", |column| row.cell(column)).into()).collect()
        }
        Choices::Packed(column, packing) => packing.split(row.cell(*column)),
        Choices::Rows(column) => vec![row.cell(*column).into()],
    }
}

/// Whether it has all that a question needs, which a title doesn't.
fn is_full(columns: &Columns, row: &Row) -> bool {
    let key = row.cell(columns.key());
    let choices = choices(columns, row).iter().filter(|cell| !cell.is_empty()).count();
    !row.cell(columns.prompt).is_empty()
        && !key.is_empty()
        && (choices > 1 || words::truth(key).is_some())
}

/// Whether anyone meant it as a question: not a numbered blank, a ruled line or the header again.
fn is_question(table: &Table, columns: &Columns, row: &Row) -> bool {
    let needed = [columns.prompt, columns.key()];
    let is_heading = |column| row.cell(column).eq_ignore_ascii_case(table.header.cell(column));
    // A row with the wrong separator is all in its first cell.
    let is_unsplit = row.width == 1 && row.cell(0).contains([',', ';', '\t']);
    let has_text = needed.iter().any(|&column| !row.cell(column).is_empty())
        || choices(columns, row).iter().any(|cell| !cell.is_empty());
    let is_rule = row.cells.iter().all(|cell| cell.chars().all(|c| "-=:`".contains(c)));
    let is_header = !row.cell(columns.prompt).is_empty() && needed.into_iter().all(is_heading);
    (has_text || is_unsplit) && !is_rule && !is_header
}

/// The size that nearly all have, or 0 if there is none.
fn usual(sizes: impl Iterator<Item = usize>) -> usize {
    let sizes = sizes.sorted().collect_vec();
    let median = sizes.get(sizes.len() / 2).copied().unwrap_or(0);
    let agreeing = sizes.iter().filter(|&&size| size == median).count();
    if agreeing > 2 && agreeing * 4 >= sizes.len() * 3 { median } else { 0 }
}

/// A warning if a separator too many or too few may have put another label in the key's column.
fn shifted_key(columns: &Columns, row: &Row, width: usize) -> Option<String> {
    let column =
        (columns.key() + row.width).checked_sub(width).filter(|&at| at != columns.key())?;
    let (key, other) = (row.cell(columns.key()), row.cell(column));
    let kind = |cell| label::split(cell).map(|(label, _)| std::mem::discriminant(&label));
    (column != columns.prompt && label::is_bare(other) && kind(key) == kind(other)).then(|| {
        format!(
            "the row has {} cells, not {width}. Check that its answer is {}, not {}",
            row.width,
            quote(key),
            quote(other)
        )
    })
}

/// A choice with the separator in it splits in two, which moves every letter after it.
fn warn_of_odd_splits(drafts: &mut [Draft], separator: char) {
    let sizes =
        drafts.iter().map(|it| it.choices.len()).filter(|&it| it > 1).sorted().collect_vec();
    let Some(&usual) = sizes.get(sizes.len().saturating_sub(1) / 2) else { return };
    for draft in drafts.iter_mut().filter(|draft| draft.choices.len() > usual && separator != '|') {
        let count = draft.choices.len();
        draft.warning = Some(format!(
            "its choices were split at each {separator:?} into {count}, where most have {usual}. \
             If one was cut in two, give each choice its own column"
        ));
    }
}
