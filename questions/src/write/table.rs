//! A bank as a table: CSV or xlsx. No cell of either comes alive as a formula.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::{WriteError, settings};
use crate::Question;
use crate::read::{guard, letter};

const NUMBERS: [&str; 2] = ["points", "seconds"];

/// Each column that any question fills, as its heading and then its cells.
fn columns(questions: &[Question]) -> Vec<Vec<String>> {
    let column = |heading: &str, cell: &dyn Fn(&Question) -> Option<String>| {
        let cells = questions.iter().map(|question| cell(question).unwrap_or_default());
        Vec::from_iter([heading.to_owned()].into_iter().chain(cells))
    };
    // These headings stop the reader from tidying text that only looks like HTML, a label or a filler.
    let is_touchy = |text: &str| {
        text.contains(['<', '&'])
            || text.chars().take(14).any(|c| ".):、".contains(c)) && text.len() > 2
    };
    let is_short = |text: &str| text.len() < 5;
    let needs_plain = questions.iter().any(|it| {
        it.choices().first().map(String::as_str).into_iter().chain([it.prompt()]).any(is_touchy)
            || it
                .choices()
                .iter()
                .map(String::as_str)
                .chain(it.explanation())
                .chain(it.category())
                .any(|text| text.contains(['<', '&']))
            || it.explanation().into_iter().chain(it.category()).any(is_short)
    });
    let has_letters = questions
        .iter()
        .flat_map(Question::choices)
        .any(|it| it.trim_end_matches('.').len() == 1 && it.starts_with(char::is_alphabetic));

    let prompt = if needs_plain { "question (plain text)" } else { "question" };
    let mut columns = vec![column(prompt, &|it| Some(it.prompt().into()))];
    for place in 0..6 {
        columns.push(column(&letter(place).to_string(), &|it| it.choices().get(place).cloned()));
    }
    let key = if has_letters { "answer (letter)" } else { "answer" };
    columns.push(column(key, &|it| Some(letter(it.correct()).into())));
    for (at, (name, _)) in questions.first().map(settings).into_iter().flatten().enumerate() {
        columns.push(column(name, &|it| settings(it)[at].1.take()));
    }
    columns.push(column("category", &|it| it.category().map(Into::into)));
    columns.push(column("explanation", &|it| it.explanation().map(Into::into)));
    columns.retain(|column| column[1..].iter().any(|cell| !cell.is_empty()));
    columns
}

pub(super) fn csv(questions: &[Question]) -> Result<Vec<u8>, WriteError> {
    let columns = columns(questions);
    let mut builder = csv::WriterBuilder::new();
    // Where a spreadsheet splits at semicolons, an unquoted "x;=1+1" would hold a formula.
    builder.quote_style(csv::QuoteStyle::NonNumeric).terminator(csv::Terminator::CRLF);
    let mut bytes = format!(
        "\u{feff}{}\r\n",
        Vec::from_iter(columns.iter().map(|it| it[0].as_str())).join(",")
    )
    .into_bytes();
    let mut writer = builder.from_writer(&mut bytes);
    for row in 1..=questions.len() {
        let cells = columns.iter().map(|column| guard(&column[row]).into_owned());
        writer.write_record(cells).map_err(WriteError::new)?;
    }
    writer.flush().map_err(WriteError::new)?;
    drop(writer);
    Ok(bytes)
}

pub(super) fn xlsx(questions: &[Question]) -> Result<Vec<u8>, WriteError> {
    workbook(&columns(questions)).map_err(WriteError::new)
}

fn workbook(columns: &[Vec<String>]) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet().set_name("Questions")?.set_freeze_panes(1, 0)?;
    // As text, what is typed in later stays as typed: "1/2" doesn't turn into a date.
    let text = Format::new().set_num_format("@");
    for (at, column) in (0..).zip(columns) {
        let is_number = NUMBERS.contains(&column[0].as_str());
        let widest = column.iter().map(|cell| cell.chars().count()).max().unwrap_or(0);
        sheet.set_column_width(at, widest.clamp(8, 60) as f64 + 2.0)?;
        if !is_number {
            sheet.set_column_format(at, &text)?;
        }
        sheet.write_string_with_format(0, at, &column[0], &Format::new().set_bold())?;
        for (row, cell) in (0..).zip(column).skip(1).filter(|(_, cell)| !cell.is_empty()) {
            match cell.parse::<u32>() {
                Ok(number) if is_number => sheet.write_number(row, at, number)?,
                _ => sheet.write_string(row, at, cell)?,
            };
        }
    }
    book.save_to_buffer()
}
