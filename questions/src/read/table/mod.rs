//! Reads questions from a grid of cells whose header names the columns.
//!
//! It knows nothing of the file that the grid came from, and no layout has code of its own:
//! `header` gives each column a role, and `key` decides how the right answers are written.

mod details;
mod header;
mod key;
mod label;
mod number;
mod role;
mod row;
mod words;

pub(super) use header::{HEADER_WITHIN, fit};
pub(super) use row::Row;

use super::reading::quote;
use super::{Findings, ReadError};
use crate::{Answers, Question};
use details::Details;
use header::Header;
use key::Entry;

/// Where a row's right choice is.
#[derive(Clone, Copy)]
enum Layout {
    /// In the key's own cell, beside the wrong ones.
    Apart,
    /// Among the choices, and the key points at it.
    Keyed(Answers),
}

pub(super) fn read(
    rows: &[Row],
    told: Option<Answers>,
    findings: &mut Findings,
) -> Result<(), ReadError> {
    let header = Header::find(rows, findings)?;
    let strays = header.above.iter().filter(|row| is_full(&header, row)).collect::<Vec<_>>();
    for row in &strays {
        skip(&header, row, "it is above the header. Move the header to the top", findings);
    }
    let body: Vec<_> = header.body.iter().filter(|row| is_question(&header, row)).collect();
    if body.is_empty() && strays.is_empty() {
        return Err(ReadError::NoQuestions(header.row.at));
    }

    let width = usual_width(&header, &body);
    let (spilt, body): (Vec<_>, Vec<_>) = body.into_iter().partition(|row| row.cells.len() > width);
    for row in spilt {
        let reason = "it has more cells than the header. \
                      Put double quotes around any text that has a comma or semicolon in it";
        skip(&header, row, reason, findings);
    }

    let entries: Vec<_> = body.iter().map(|row| entry(&header, row)).collect();
    let layout = layout(&header, &entries, told, findings);
    let mut details = Details::new(&header);
    for (row, entry) in body.into_iter().zip(&entries) {
        match question(row.cell(header.prompt), entry, layout) {
            Ok((mut question, guess)) => {
                if let Some(doubt) = guess.or_else(|| slipped(&header, row, width)) {
                    findings.warn(row.at, doubt);
                }
                details.apply(row, &mut question);
                findings.keep(row.at, question);
            }
            Err(reason) => skip(&header, row, &reason, findings),
        }
    }
    details.report(findings);
    Ok(())
}

fn skip(header: &Header, row: &Row, reason: &str, findings: &mut Findings) {
    match row.cell(header.prompt) {
        "" => findings.skip(row.at, reason),
        prompt => findings.skip(row.at, format!("{}: {reason}", quote(prompt))),
    }
}

fn choice_cells<'a>(header: &Header, row: &'a Row) -> impl Iterator<Item = &'a str> {
    header.choices.iter().map(|column| column.map_or("", |column| row.cell(column)))
}

/// Whether it has all that a question needs, which a title doesn't.
fn is_full(header: &Header, row: &Row) -> bool {
    let key = row.cell(header.key);
    let choices = choice_cells(header, row).filter(|cell| !cell.is_empty()).count();
    !row.cell(header.prompt).is_empty()
        && !key.is_empty()
        && (choices > 1 || words::truth(key).is_some())
}

/// Whether anyone meant it as a question: not a numbered blank, a ruled line or the header again.
fn is_question(header: &Header, row: &Row) -> bool {
    let needed = [header.prompt, header.key];
    let is_heading = |column| row.cell(column).eq_ignore_ascii_case(header.row.cell(column));
    // A row with the wrong separator is all in its first cell.
    let is_unsplit = row.width == 1 && row.cell(0).contains([',', ';', '\t']);
    let has_text = needed.iter().any(|&column| !row.cell(column).is_empty())
        || choice_cells(header, row).any(|cell| !cell.is_empty());
    let is_rule = row.cells.iter().all(|cell| cell.chars().all(|c| "-=:`".contains(c)));
    (has_text || is_unsplit) && !is_rule && !needed.into_iter().all(is_heading)
}

/// The header's width, unless nearly every row has the same columns beyond it.
fn usual_width(header: &Header, body: &[&Row]) -> usize {
    let mut widths: Vec<_> = body.iter().map(|row| row.width).collect();
    widths.sort_unstable();
    let median = widths.get(widths.len() / 2).copied().unwrap_or(0);
    let agreeing = widths.iter().filter(|&&width| width == median).count();
    let is_usual = agreeing > 2 && agreeing * 4 >= widths.len() * 3;
    header.row.width.max(if is_usual { median } else { 0 })
}

/// A warning if a separator too many or too few may have put another label in the key's column.
fn slipped(header: &Header, row: &Row, width: usize) -> Option<String> {
    let column = (header.key + row.width).checked_sub(width).filter(|&at| at != header.key)?;
    let (key, other) = (row.cell(header.key), row.cell(column));
    let kind = |cell| label::split(cell).map(|(label, _)| std::mem::discriminant(&label));
    (column != header.prompt && label::is_bare(other) && kind(key) == kind(other)).then(|| {
        format!(
            "the row has {} cells, not {width}. Check that its answer is {}, not {}",
            row.width,
            quote(key),
            quote(other)
        )
    })
}

fn entry<'a>(header: &Header, row: &'a Row) -> Entry<'a> {
    let mut choices: Vec<_> = choice_cells(header, row).collect();
    if !header.choices_are_wrong {
        label::strip_from(&mut choices);
    }
    Entry { at: row.at, key: row.cell(header.key), choices }
}

fn layout(
    header: &Header,
    entries: &[Entry],
    told: Option<Answers>,
    findings: &mut Findings,
) -> Layout {
    if header.choices_are_wrong || told == Some(Answers::Extra) {
        return Layout::Apart;
    }
    let heading = header.row.cell(header.key);
    let keyed: Vec<_> = entries.iter().filter(|e| !e.key.is_empty() && e.has_choices()).collect();
    // Beside a full set of choices, or in a row or two, keys that match nothing are likelier typos.
    let lacks_one = match header.choices[..] {
        [None, ..] => true,
        [_, _] | [_, _, _] => keyed.len() > 2,
        _ => false,
    };
    if told.is_none() && lacks_one && key::are_extra_choices(&keyed) {
        let reason = format!(
            "the answers under {} are not among the choices, so each was added as one more choice. \
             If that is right, name the other columns \"wrong 1\", \"wrong 2\" and so on",
            quote(heading)
        );
        findings.warn(header.row.at, reason);
        return Layout::Apart;
    }
    Layout::Keyed(key::decide(heading, &keyed, told, findings))
}

/// A row's question, with a warning if its key took a guess; or why it can't be played.
fn question(
    prompt: &str,
    entry: &Entry,
    layout: Layout,
) -> Result<(Question, Option<String>), String> {
    let mut choices: Vec<_> = entry.choices.iter().copied().filter(|c| !c.is_empty()).collect();
    let (correct, guess) = match layout {
        _ if prompt.is_empty() => return Err("the question is blank".into()),
        _ if entry.key.is_empty() && choices.is_empty() => {
            return Err("it has no choices and no answer".into());
        }
        _ if entry.key.is_empty() => return Err("no right answer is given".into()),
        _ if choices.is_empty() => {
            let (pair, side) = words::truth(entry.key).ok_or(
                "it has no choices. Give it 2 to 6, each in its own column, or a true or false answer",
            )?;
            choices.extend(pair);
            (side, None)
        }
        Layout::Apart => {
            choices.insert(0, entry.key);
            (0, None)
        }
        Layout::Keyed(_) if choices.len() == 1 => {
            return Err("it has one choice. Give it 2 to 6, each in its own column".into());
        }
        Layout::Keyed(scheme) => {
            let (place, guess) = key::find(scheme, entry)?;
            (entry.choices[..place].iter().filter(|choice| !choice.is_empty()).count(), guess)
        }
    };
    let mut question = Question::new(prompt, choices, correct).map_err(|why| why.to_string())?;
    if matches!(layout, Layout::Apart) && entry.has_choices() {
        question.require_shuffle();
    }
    Ok((question, guess))
}
