//! Telling an earlier report, which a new one may replace, from anything else.
//!
//! A report that has been given another column or sheet is the teacher's own work, and is not one.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use calamine::{Data, Reader, Xlsx};
use quizcast_questions::read_rows;
use quizcast_records::{GameSummary, Markbook, Report};

use super::classes::MARKS_LEGEND;
use super::table::LEGEND;

/// No report is this long.
const MOST_BYTES: u64 = 1 << 30;

/// The fixed headings of each kind of sheet, in every release.
const HEADERS: [&str; 5] = [
    "rank,name,score,correct,wrong,timeout,missed,absent,percent,percent_attended,out,\
     id,team,came,late,extra_time,revivals",
    "number,prompt,correct,points,percent_correct,median_seconds,discrimination,\
     key_may_be_wrong,strongest_chose,void,rekeyed,gain",
    "rank,team,score,players",
    "id,started,title,label,players,rounds,questions,finished",
    "number,kind,letter,response,count,right,near",
];
/// What has been added since the first release, after a student's answers and after a question's choices.
const ADDED: [&str; 2] = [
    ",partial,unscored",
    ",kind,anonymous,key_in_words,mean_mark,answered,partial,mistake,mistake_count,\
     lowest,median,highest,too_low,too_high,responses",
];

/// A markbook's headings that are not of a piece of work, in any of its formats.
const BESIDE_MARKS: &str = "name,id,mean,Student,LastName,FirstName,ID,SIS User ID,SIS Login ID,Integration ID,\
    Root Account,Section,First name,Last name,ID number,Email address,Username,OrgDefinedId,End-of-Line Indicator";

/// Whether `quizcast results` or `quizcast marks` wrote the file, in any format and whatever its name.
pub(super) fn is_report(file: &Path) -> bool {
    let is_known = |bytes: Vec<u8>| match str::from_utf8(&bytes) {
        Ok(text) => [is_table, is_csv, is_marks_csv, is_html, is_json].iter().any(|is| is(text)),
        Err(_) => is_workbook(&bytes) == Some(true),
    };
    file.metadata().is_ok_and(|file| file.len() <= MOST_BYTES) && fs::read(file).is_ok_and(is_known)
}

fn is_table(text: &str) -> bool {
    let headings = text.lines().next().unwrap_or_default().split_whitespace();
    headings.eq(["Game", "Started", "Quiz", "Label", "Players", "Asked"])
        || text.starts_with("Game ") && text.ends_with(LEGEND)
        || text.ends_with(MARKS_LEGEND)
}

fn is_csv(text: &str) -> bool {
    let mut lines = text.lines().map(|line| line.trim_start_matches('\u{FEFF}'));
    let is_header = |line: &str| is_header(&line.replace(';', ","));
    // A second header is that of another report, put under the first.
    lines.next().is_some_and(is_header) && !lines.any(is_header)
}

fn is_marks_csv(text: &str) -> bool {
    let header = text.lines().next().unwrap_or_default();
    read_rows(format!("{header}\n{header}").as_bytes())
        .is_ok_and(|rows| rows.first().is_some_and(|row| is_marks(&row.cells)))
}

/// The heading of each piece of work has its date, as those in a gradebook's own export do not.
fn is_marks(headings: &[String]) -> bool {
    let is_dated = |it: &&String| {
        it.split(' ').any(|word| word.parse::<jiff::civil::Date>().is_ok() && word.contains('-'))
    };
    let (work, others): (Vec<_>, Vec<_>) = headings.iter().partition(is_dated);
    others.iter().all(|heading| BESIDE_MARKS.split(',').any(|known| known == *heading))
        && (!work.is_empty() || headings == ["name", "id", "mean"])
}

fn is_html(text: &str) -> bool {
    let signs =
        [" · quizcast results</title>", r#"<meta name="generator" content="quizcast results">"#];
    text.starts_with("<!doctype html>") && signs.iter().any(|sign| text.contains(sign))
}

fn is_json(text: &str) -> bool {
    serde_json::from_str::<Report>(text).is_ok()
        || serde_json::from_str::<Vec<GameSummary>>(text).is_ok()
        || serde_json::from_str::<Markbook>(text).is_ok()
}

fn is_workbook(bytes: &[u8]) -> Option<bool> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).ok()?;
    let names = workbook.sheet_names();
    let is_optional = |name: &&String| *name == "Teams" || *name == "Responses";
    let has_marks = names == ["Marks"];
    let mut is_ours = has_marks
        || names.iter().filter(|name| !is_optional(name)).eq(["Students", "Questions", "Game"]);
    for name in names {
        let (mut cells, mut headings) = (workbook.worksheet_cells_reader(&name).ok()?, Vec::new());
        while let Some(cell) = cells.next_cell().ok()? {
            match cell.get_position() {
                (0, _) => headings.push(Data::from(cell.get_value().clone()).to_string()),
                (_, column) => is_ours &= (column as usize) < headings.len(),
            }
        }
        is_ours &= if has_marks { is_marks(&headings) } else { is_header(&headings.join(",")) };
    }
    Some(is_ours)
}

/// After the fixed headings come only those of questions (`q1`) or of choices (`A`, `votes_A`),
/// then perhaps those that were added, and then those of marks (`q1_mark`).
fn is_header(line: &str) -> bool {
    let is_question = |it: &str| it.strip_prefix('q').is_some_and(|it| it.parse::<u32>().is_ok());
    let is_choice = |it: &str| matches!(it.trim_start_matches("votes_").as_bytes(), [b'A'..=b'Z']);
    let Some(rest) = HEADERS.iter().find_map(|fixed| line.strip_prefix(fixed)) else {
        return false;
    };
    let (rest, marks) = ADDED.iter().find_map(|added| rest.split_once(added)).unwrap_or((rest, ""));
    rest.split(',').all(|it| it.is_empty() || is_question(it) || is_choice(it))
        && marks
            .split(',')
            .all(|it| it.is_empty() || it.strip_suffix("_mark").is_some_and(is_question))
}
