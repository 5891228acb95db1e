//! A report as a workbook.

use quizcast_protocol::Outcome;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::{Report, Sheet, Value};

const WIDEST_COLUMN_PIXELS: u32 = 420;

impl Report {
    /// A sheet of students, with their answers shaded, and a sheet of questions.
    pub fn to_xlsx(&self) -> Result<Vec<u8>, XlsxError> {
        let right = Format::new().set_background_color(0xD7F2DD).set_bold();
        let wrong = Format::new().set_background_color(0xFBDDDB).set_italic();
        let partial = Format::new().set_background_color(0xFFF0C2);
        let students = self.students_sheet();
        let first_answer = students.header.iter().position(|heading| heading == "q1");
        let shade = |row: usize, column: usize| {
            let answers = &self.players.get(row)?.answers;
            match answers.get(column.checked_sub(first_answer?)?)?.outcome {
                Outcome::Correct => Some(&right),
                Outcome::Partial => Some(&partial),
                Outcome::Wrong | Outcome::Timeout => Some(&wrong),
                _ => None,
            }
        };
        let mut workbook = Workbook::new();
        add_sheet(&mut workbook, "Students", &students, shade)?;
        add_sheet(&mut workbook, "Questions", &self.questions_sheet(), |_, _| None)?;
        if !self.teams.is_empty() {
            add_sheet(&mut workbook, "Teams", &self.teams_sheet(), |_, _| None)?;
        }
        let game = Sheet::of_games_in(std::slice::from_ref(&self.game), &self.zone);
        add_sheet(&mut workbook, "Game", &game, |_, _| None)?;
        if self.has_other_kinds() {
            add_sheet(&mut workbook, "Responses", &self.responses_sheet(), |_, _| None)?;
        }
        workbook.save_to_buffer()
    }
}

impl Sheet {
    /// A workbook that has only this.
    pub(crate) fn to_xlsx(&self, name: &str) -> Result<Vec<u8>, XlsxError> {
        let mut workbook = Workbook::new();
        add_sheet(&mut workbook, name, self, |_, _| None)?;
        workbook.save_to_buffer()
    }
}

fn add_sheet<'a>(
    workbook: &mut Workbook,
    name: &str,
    sheet: &Sheet,
    shade: impl Fn(usize, usize) -> Option<&'a Format>,
) -> Result<(), XlsxError> {
    let worksheet = workbook.add_worksheet().set_name(name)?;
    worksheet.write_row_with_format(0, 0, &sheet.header, &Format::new().set_bold())?;
    // In any other cell, Excel makes a number of an id such as 00123 or 12E4 once it is edited.
    let as_text = Format::new().set_num_format("@");
    for (row, values) in sheet.rows.iter().enumerate() {
        for (column, value) in values.iter().enumerate() {
            let (y, x) = (row as u32 + 1, column as u16);
            let is_id = sheet.header[column] == "id" && matches!(value, Value::Text(_));
            match (value, shade(row, column).or(is_id.then_some(&as_text))) {
                (Value::Text(text), Some(format)) => {
                    worksheet.write_string_with_format(y, x, text, format)?
                }
                (Value::Text(text), None) => worksheet.write_string(y, x, text)?,
                (Value::Number(number), Some(format)) => {
                    worksheet.write_number_with_format(y, x, *number, format)?
                }
                (Value::Number(number), None) => worksheet.write_number(y, x, *number)?,
                (Value::Flag(flag), _) => worksheet.write_boolean(y, x, *flag)?,
                (Value::Empty, _) => continue,
            };
        }
    }
    worksheet.set_freeze_panes(1, 2)?.set_autofit_max_width(WIDEST_COLUMN_PIXELS).autofit();
    Ok(())
}
