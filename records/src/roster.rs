//! Reads a class list from any table, as a teacher types it or as a school's system exports it.

mod headings;
mod name;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

use quizcast_protocol::{RosterEntry, make};
use quizcast_questions::{TableRow, read_rows};

pub(crate) use headings::plain as plain_heading;
use headings::{Columns, NameColumns, plain};
use name::{ListedName, is_sentence};

/// Rows that gradebooks put among the students. Canvas has a student of its own.
const NOT_STUDENTS: &str = "pointspossible total totals average classaverage teststudent";
/// Those that Google Classroom puts under its header.
const OF_CLASSROOM: &str = "date points";
const STUDENTS_ROLES: &str = "student pupil learner member attendee presenter";
const NOT_STUDENTS_ROLES: &str = "teacher editingteacher noneditingteacher instructor ta teachingassistant \
    designer observer owner organizer organiser coorganizer manager guardian parent";

const TOO_WIDE: &str =
    "it has more cells than there are headings. Put quotes around a name that has a comma";
const NOT_A_LIST: &str = "it has sentences in it, and so is no class list. \
    Choose a table of students, or a file with a name on each line";

/// What a class list holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ClassList {
    /// In its order.
    pub students: Vec<ListedStudent>,
    /// What was left out or guessed. They may quote the file.
    pub notes: Vec<String>,
}

/// One student of a class list.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ListedStudent {
    /// What a room knows of them.
    pub entry: RosterEntry,
    /// Their given names, if the list tells them from the family name.
    pub given: Option<String>,
    /// Their family name, likewise.
    pub family: Option<String>,
    /// Each heading under which the list says who they are, with their cell as it was written.
    /// The system that it came from needs these in order to take marks back.
    pub columns: Vec<(String, String)>,
}

impl ClassList {
    /// Reads a table file, or says what is wrong with it and on which line.
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let all = read_rows(bytes).map_err(|error| error.to_string())?;
        let sentences = all.iter().filter(|row| is_sentence(&row.cells.join(", "))).count();
        let (columns, rows) = match Columns::find(&all) {
            Ok((columns, rows)) if columns.headings.len() > 1 => (columns, rows),
            _ if sentences * 4 > all.len() => return Err(NOT_A_LIST.into()),
            found => found?,
        };
        let mut notes = Vec::new();
        let listed = students_rows(&columns, rows, &mut notes);
        let id = id_column(&columns, rows, &listed);
        notes.extend(unused_ids(&columns, id, &listed));
        if columns.are_turned() {
            notes.push("each line was read as a family name, a comma and a given name".into());
        }
        let student = |row: &&TableRow| {
            student(&columns, id, row).map_err(|why| format!("line {}: {why}", row.line))
        };
        let mut students = listed.iter().map(student).collect::<Result<Vec<_>, _>>()?;
        let mut seen = HashSet::new();
        // A student may have a row for each section, or for each piece of work.
        students.retain(|ListedStudent { entry, .. }| {
            entry.id.is_none() && !columns.lists_events
                || seen.insert((entry.name.clone(), entry.id.clone()))
        });
        if students.is_empty() {
            return Err("the roster has no students".into());
        }
        // "Red" and "red." are one team, spelt as it first was.
        let mut spellings = HashMap::new();
        for team in students.iter_mut().filter_map(|student| student.entry.team.as_mut()) {
            let loosely = team.trim_end_matches('.').to_lowercase();
            *team = spellings.entry(loosely).or_insert_with(|| team.clone()).clone();
        }
        Ok(Self { students, notes })
    }

    /// Who may play.
    pub fn roster(self) -> Vec<RosterEntry> {
        self.students.into_iter().map(|student| student.entry).collect()
    }
}

/// The students in a table file, or what is wrong with it and on which line.
pub fn read_roster(bytes: &[u8]) -> Result<Vec<RosterEntry>, String> {
    ClassList::read(bytes).map(ClassList::roster)
}

fn cell(row: &TableRow, column: Option<usize>) -> Option<String> {
    let words = Vec::from_iter(row.cells.get(column?)?.split_whitespace());
    (!words.is_empty()).then(|| words.join(" "))
}

fn name(columns: &Columns, row: &TableRow) -> ListedName {
    let cell = |column| cell(row, column).unwrap_or_default();
    let nickname = cell(columns.nickname);
    match columns.name {
        NameColumns::Whole(whole) => ListedName::whole(&cell(Some(whole)), &nickname),
        NameColumns::Apart { given, family } => {
            ListedName::apart(&cell(Some(given)), &cell(Some(family)), &nickname)
        }
    }
}

fn is_among(words: &str, text: &str) -> bool {
    let text = plain(text);
    words.split_whitespace().any(|word| word == text)
}

/// The rows that are students.
fn students_rows<'a>(
    columns: &Columns,
    rows: &'a [TableRow],
    notes: &mut Vec<String>,
) -> Vec<&'a TableRow> {
    // In Teams' report of a meeting, a title and another table follow.
    let starts_another = |rows: &[TableRow]| {
        let header = &rows[1].cells;
        rows[0].cells.len() == 1
            && header.len() > 1
            && header.first() == columns.headings.first()
            && *header != columns.headings
    };
    let rows = &rows[..rows.windows(2).position(starts_another).unwrap_or(rows.len())];
    // Where nobody is called a student, such as in a staff room, all are players.
    let has_role = |row: &TableRow, roles| {
        cell(row, columns.role).is_some_and(|it| it.split(',').all(|role| is_among(roles, role)))
    };
    let has_students = rows.iter().any(|row| has_role(row, STUDENTS_ROLES));
    // Among lines of "Family, Given", one with no comma is a title if it comes before them all.
    let first = rows.iter().find(|row| row.cells.len() > 1).map_or(0, |row| row.line);
    let have_commas = rows.iter().filter(|row| row.cells.len() > 1).count() * 2 > rows.len();
    let is_student = |row: &&TableRow| {
        let name = name(columns, row).whole;
        let why = match cell(row, columns.role) {
            _ if !name.contains(char::is_alphanumeric) || row.cells == columns.headings => {
                return false;
            }
            _ if is_among(NOT_STUDENTS, &name) || is_among(OF_CLASSROOM, &name) => return false,
            _ if columns.are_turned() && have_commas && row.line < first => {
                format!("{name} was taken for a title")
            }
            _ if is_sentence(&name) => "it is a sentence".into(),
            Some(role) if has_students && has_role(row, NOT_STUDENTS_ROLES) => {
                format!("{name} has the role {role}")
            }
            _ => return true,
        };
        notes.push(format!("line {} was left out: {why}", row.line));
        false
    };
    rows.iter().filter(is_student).collect()
}

/// The likeliest column that most students have something in, or else that some have.
fn id_column(columns: &Columns, rows: &[TableRow], listed: &[&TableRow]) -> Option<usize> {
    // Classroom's students have no id but their address, which is needed only to tell two apart.
    let names: HashSet<_> = listed.iter().map(|row| name(columns, row).whole).collect();
    if names.len() == listed.len()
        && rows.iter().take(2).any(|row| is_among(OF_CLASSROOM, &name(columns, row).whole))
    {
        return None;
    }
    let filled = |column: usize| listed.iter().filter_map(|row| cell(row, Some(column))).count();
    let mut ids = columns.ids.iter().copied();
    ids.clone().find(|&it| filled(it) * 2 > listed.len()).or(ids.find(|&it| filled(it) > 0))
}

/// A note on the columns that could have been the id.
fn unused_ids(columns: &Columns, id: Option<usize>, listed: &[&TableRow]) -> Option<String> {
    // The advice would be to do what has been done.
    if id.and_then(|id| columns.headings.get(id)).is_some_and(|it| plain(it) == "studentid") {
        return None;
    }
    let looks_like_one = |column: usize| {
        let cells: HashSet<_> = listed.iter().filter_map(|row| cell(row, Some(column))).collect();
        let is_code = |cell: &String| {
            cell.contains('@')
                || cell.len() > 3
                    && cell.contains(char::is_numeric)
                    && !cell.contains([' ', '.', ',', '/', ':', '%'])
        };
        !cells.is_empty()
            && (columns.ids.contains(&column)
                || cells.len() == listed.len() && cells.iter().all(is_code))
    };
    let unused = columns.headings.iter().enumerate();
    let unused =
        unused.filter(|&(at, _)| Some(at) != id && !columns.uses(at) && looks_like_one(at));
    let unused = Vec::from_iter(unused.map(|(_, heading)| format!("\"{heading}\"")));
    let used = match id.and_then(|id| columns.headings.get(id)) {
        Some(heading) => format!("ids are from \"{heading}\""),
        None => "students have no ids".into(),
    };
    let advice = "To use another column, name it \"student id\"";
    (!unused.is_empty()).then(|| format!("{used}. Not used: {}. {advice}", unused.join(", ")))
}

fn student(columns: &Columns, id: Option<usize>, row: &TableRow) -> Result<ListedStudent, String> {
    if row.cells.len() > columns.width {
        return Err(TOO_WIDE.into());
    }
    let extra_time = cell(row, columns.extra_time).unwrap_or_default();
    let extra_time =
        extra_time.parse().map_err(|why| format!("\"{extra_time}\" cannot be used: {why}"))?;
    let ListedName { whole: name, parts } = name(columns, row);
    // Brightspace puts a # before each id.
    let is_marked = columns.headings.iter().any(|it| it == "OrgDefinedId");
    let id = cell(row, id).and_then(|id| bare(id.trim_start_matches(|c| is_marked && c == '#')));
    let team = cell(row, columns.team);
    let kept = |&at: &usize| {
        (columns.headings[at].clone(), row.cells.get(at).cloned().unwrap_or_default())
    };
    let (given, family) = parts.unzip();
    let entry = make!(RosterEntry { name, id, team, extra_time });
    Ok(ListedStudent { entry, given, family, columns: columns.kept.iter().map(kept).collect() })
}

/// An id without what keeps a spreadsheet from taking it for a number: `'007` or `="007"`.
fn bare(id: &str) -> Option<String> {
    let quoted = id.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    let id = quoted.unwrap_or(id.trim_start_matches('\'')).trim();
    (!id.is_empty()).then(|| id.into())
}
