//! Reads questions from a grid of cells whose header names the columns.

mod row;

pub(super) use row::Row;

use super::reading::quote;
use super::{Findings, ReadError};
use crate::{Points, Question};

pub(super) const HEADER_WITHIN: usize = 100;

fn column(header: &Row, names: &[&str]) -> Option<usize> {
    header.cells.iter().position(|cell| names.contains(&cell.to_lowercase().as_str()))
}

pub(super) fn fit(rows: &[Row]) -> bool {
    rows.iter().any(|row| column(row, &["question"]).is_some())
}

pub(super) fn read(rows: &[Row], findings: &mut Findings) -> Result<(), ReadError> {
    let (header, body) = rows.split_first().ok_or(ReadError::NoHeader)?;
    let prompt = column(header, &["question"]).ok_or(ReadError::NoPrompts(header.at))?;
    let key = column(header, &["answer", "ans"]).ok_or(ReadError::NoKey(header.at))?;
    let letters = ["a", "b", "c", "d", "e", "f"];
    for row in body {
        let cell = |name| column(header, &[name]).map(|at| row.cell(at)).filter(|c| !c.is_empty());
        let correct = letters.iter().position(|letter| letter.eq_ignore_ascii_case(row.cell(key)));
        let choices = letters.into_iter().map_while(cell);
        let made = Question::new(row.cell(prompt), choices, correct.unwrap_or(usize::MAX));
        let made = made.and_then(|mut question| {
            if let Some(points) = cell("points").and_then(|text| text.parse().ok()) {
                question.set_points(Points::new(points)?);
            }
            cell("category").map(|text| question.set_category(text)).transpose()?;
            cell("explanation").map(|text| question.set_explanation(text)).transpose()?;
            Ok(question)
        });
        match made {
            Ok(question) => findings.keep(row.at, question),
            Err(invalid) => {
                findings.skip(row.at, format!("{}: {invalid}", quote(row.cell(prompt))))
            }
        }
    }
    Ok(())
}
