//! Games, reports and questions in each format, and saving them without losing a teacher's own file.

mod classes;
mod columns;
mod earlier;
mod responses;
mod table;

use std::path::Path;

use anyhow::{Context, bail};
use quizcast_locales::Language;
use quizcast_questions::{Bank, Reader, Target, Written, write};
use quizcast_records::{ListedGame, Report, Sheet};

pub use self::classes::{class_list, classes, markbook};
pub use self::table::board;
use crate::{data, file, text};

/// What a report is written as.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    /// Text for a terminal.
    Table,
    /// One sheet.
    Csv,
    /// The same, with decimal commas and semicolons.
    DecimalCommaCsv,
    /// A workbook.
    Xlsx,
    /// A page.
    Html,
    /// One line of JSON.
    Json,
}

/// Writes questions to a file. One that exists is replaced only with `force`.
pub fn save_questions(
    bank: &Bank,
    target: Target,
    path: &Path,
    force: bool,
    data: &Path,
) -> anyhow::Result<Written> {
    let failure = |why: &str| anyhow::Error::msg(text::about(&path.to_string_lossy(), why));
    let written = write(bank, target).map_err(|why| failure(&why.to_string()))?;
    data::refuse_own(data, path)?;
    if !force && path.exists() {
        bail!(failure("there is already a file of that name. Choose another, or add --force"));
    }
    let advice = "Check its folder, and that no other program has it open";
    file::write(path, &written.bytes)
        .map_err(|error| failure(&format!("it can't be written: {error}. {advice}")))?;
    Ok(written)
}

/// Writes a backup, which has students' names and marks, for its owner only. A file is replaced only with `force`.
pub fn save_backup(backup: &[u8], path: &Path, force: bool, data: &Path) -> anyhow::Result<()> {
    data::refuse_own(data, path)?;
    if !force && path.is_file() {
        bail!(
            "there is already a file called {}. Choose another name, or add --force",
            path.display()
        );
    }
    file::write_private(path, backup).with_context(|| format!("cannot write {}", path.display()))
}

/// Writes a report to a file that [`refuse_loss`] has passed.
pub fn save_report(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    file::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

/// Fails if a report may not replace the file. A pipe or a device is never read.
pub fn refuse_loss(file: &Path, force: bool, data: &Path) -> anyhow::Result<()> {
    data::refuse_own(data, file)?;
    let has_content = file.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    if force || !has_content || earlier::is_report(file) {
        return Ok(());
    }
    let why = match Reader::every_kind().read_file(file) {
        Ok(reading) if !reading.bank.questions().is_empty() => "holds questions",
        _ => "is not a report as quizcast writes them",
    };
    bail!("{} {why}, and is left as it is. Choose another name, or add --force", file.display())
}

/// One game's report. In CSV a row is a student, unless it is `by_question`. Only the page is translated.
/// The commands that the table suggests end in `flags`.
pub fn report(
    report: &Report,
    format: Format,
    by_question: bool,
    language: Language,
    flags: &str,
) -> anyhow::Result<Vec<u8>> {
    let sheet = || if by_question { report.questions_sheet() } else { report.students_sheet() };
    Ok(match format {
        Format::Table => table::report(report, flags).into(),
        Format::Csv => sheet().to_csv()?,
        Format::DecimalCommaCsv => sheet().to_decimal_comma_csv()?,
        Format::Xlsx => report.to_xlsx()?,
        Format::Html => report.to_html_in(language)?.into(),
        Format::Json => text::json(report)?.into(),
    })
}

/// A list of games.
pub fn games(games: &[ListedGame], format: Format) -> anyhow::Result<Vec<u8>> {
    let sheet = || Sheet::of_games(&Vec::from_iter(games.iter().map(|it| it.game.clone())));
    Ok(match format {
        Format::Table => table::games(games).into(),
        Format::Csv => sheet().to_csv()?,
        Format::DecimalCommaCsv => sheet().to_decimal_comma_csv()?,
        Format::Json => text::json(&games)?.into(),
        Format::Xlsx | Format::Html => {
            bail!("that format is for one game. Name it by its id, or as `last`")
        }
    })
}
