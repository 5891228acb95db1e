//! A markbook as a file: for a spreadsheet, or as a school's gradebook imports it.
//!
//! Canvas's layout follows `gradebook_importer.rb` in its source, Moodle's its
//! `grade/import/csv/classes/load_data.php`, and Brightspace's D2L's article "Importing grades".

use std::collections::HashMap;
use std::error::Error;

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::{Markbook, MarkbookColumn};
use crate::roster::plain_heading;
use crate::{Class, ClassStudent, Sheet, Value};

/// A kind of file that a markbook is written as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is the format of that name in docs/reference/results.md")]
pub enum MarksFormat {
    #[default]
    Json,
    Csv,
    CsvDecimalComma,
    Xlsx,
    Canvas,
    Moodle,
    Brightspace,
}

/// A markbook, written.
#[derive(Debug)]
#[non_exhaustive]
pub struct MarksFile {
    /// Its content.
    pub bytes: Vec<u8>,
    /// The students whom its gradebook will not find, since it goes by ids and they have none.
    pub without_id: Vec<String>,
}

impl Markbook {
    /// The file for its class. Its headings have the dates of that time zone.
    pub fn write(
        &self,
        class: &Class,
        format: MarksFormat,
        zone: &TimeZone,
    ) -> Result<MarksFile, Box<dyn Error + Send + Sync>> {
        let by_number =
            HashMap::<_, _>::from_iter(class.students.iter().map(|it| (it.student, it)));
        let unknown = ClassStudent::default();
        let students = self.students.iter().map(|row| by_number.get(&row.student).copied());
        let students = Vec::from_iter(students.map(|student| student.unwrap_or(&unknown)));
        let headings = self.headings(zone);
        let sheet = match format {
            MarksFormat::Canvas => self.canvas(&students, headings),
            MarksFormat::Moodle => self.moodle(&students, headings),
            MarksFormat::Brightspace => self.brightspace(&students, headings),
            _ => self.plain(headings),
        };
        let bytes = match format {
            MarksFormat::Json => serde_json::to_vec(self)?,
            MarksFormat::Csv => sheet.to_csv()?,
            MarksFormat::CsvDecimalComma => sheet.to_decimal_comma_csv()?,
            MarksFormat::Xlsx => sheet.to_xlsx("Marks")?,
            // A byte-order mark would be read as part of the first heading.
            _ => sheet.to_csv()?.split_off('\u{FEFF}'.len_utf8()),
        };
        let needs_ids = matches!(format, MarksFormat::Moodle | MarksFormat::Brightspace);
        let without_id = students.iter().filter(|student| needs_ids && student.id.is_none());
        Ok(MarksFile { bytes, without_id: without_id.map(|it| it.name.clone()).collect() })
    }

    /// No two are alike, since a gradebook tells columns apart by them. None ends in a number in brackets,
    /// which Canvas takes for an assignment's id.
    fn headings(&self, zone: &TimeZone) -> Vec<String> {
        let mut seen = HashMap::<String, u32>::new();
        let heading = |work: &MarkbookColumn| {
            let heading = format!("{} {}", work.title, zone.to_datetime(work.started).date());
            match seen.entry(heading.clone()).and_modify(|times| *times += 1).or_insert(1) {
                1 => heading,
                times => format!("{heading} #{times}"),
            }
        };
        self.work.iter().map(heading).collect()
    }

    /// A row for each student: the cells that say who they are, and then their marks.
    fn sheet(&self, header: Vec<String>, who: impl Iterator<Item = Vec<String>>) -> Sheet {
        let rows = self.students.iter().zip(who).map(|(row, who)| {
            let who = who.into_iter().map(|cell| Some(cell).filter(|it| !it.is_empty()).into());
            who.chain(row.marks.iter().map(|&mark| mark.into())).collect()
        });
        Sheet { header, rows: rows.collect() }
    }

    fn plain(&self, headings: Vec<String>) -> Sheet {
        let headings = headings.into_iter().zip(&self.work).map(|(heading, work)| {
            if work.counts { heading } else { format!("{heading} (not in the mean)") }
        });
        let header = [texts(["name", "id"]), headings.collect(), texts(["mean"])].concat();
        let who = self.students.iter().map(|it| texts([&it.name, it.id.as_deref().unwrap_or("")]));
        let mut sheet = self.sheet(header, who);
        sheet.rows.iter_mut().zip(&self.students).for_each(|(row, it)| row.push(it.mean.into()));
        sheet
    }

    /// A class that came from Canvas goes back under the columns that it came with.
    fn canvas(&self, students: &[&ClassStudent], headings: Vec<String>) -> Sheet {
        const USUAL: [&str; 5] = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"];
        const OTHERS: [&str; 4] = ["LastName", "FirstName", "Integration ID", "Root Account"];
        let own = students.iter().find_map(|student| {
            let names = student.columns.iter().map(|(heading, _)| heading.as_str());
            let names =
                Vec::from_iter(names.filter(|it| USUAL.contains(it) || OTHERS.contains(it)));
            matches!(
                names[..],
                ["Student", "ID", .., "Section"] | ["LastName", "FirstName", "ID", .., "Section"]
            )
            .then_some(names)
        });
        let names = own.unwrap_or(USUAL.into());
        let who = students.iter().map(|student| {
            let is_from_canvas =
                cell(student, "section").is_some() && cell(student, "id").is_some();
            let ((given, family), (number, address)) = (parts(student), ids(student));
            let each = |name: &&str| match cell(student, &plain_heading(name)) {
                Some(cell) if is_from_canvas => cell,
                _ => match *name {
                    "Student" => &student.name,
                    "LastName" => family,
                    "FirstName" => given,
                    "SIS User ID" => number,
                    "SIS Login ID" => address,
                    _ => "",
                },
            };
            names.iter().map(each).map(Into::into).collect()
        });
        // It drops a column that has the name of one of its totals in it.
        let unreserved = |heading: &String| {
            let words = ["Current ", "Final ", "Override "].iter();
            words.fold(heading.clone(), |text, word| {
                text.replace(word, &word.replace(' ', "\u{A0}"))
            })
        };
        let header = names.iter().map(|&name| name.into()).chain(headings.iter().map(unreserved));
        let mut sheet = self.sheet(header.collect(), who);
        let mut possible = vec![Value::Empty; names.len()];
        possible[0] = Value::Text("    Points Possible".into());
        possible.resize(sheet.header.len(), Value::Number(100.0));
        sheet.rows.insert(0, possible);
        sheet
    }

    /// Its import asks which column tells who a student is, and a new grade item is out of 100.
    fn moodle(&self, students: &[&ClassStudent], headings: Vec<String>) -> Sheet {
        let names = texts(["First name", "Last name", "ID number", "Email address", "Username"]);
        let who = students.iter().map(|student| {
            let ((given, family), (number, address)) = (parts(student), ids(student));
            let listed =
                ["emailaddress", "email", "emailadresse", "direccióndecorreo", "adressedecourriel"];
            let address = listed.iter().find_map(|it| cell(student, it)).unwrap_or(address);
            texts([given, family, number, address, cell(student, "username").unwrap_or("")])
        });
        self.sheet([names, headings].concat(), who)
    }

    /// It takes no names, and wants a last column of `#`.
    fn brightspace(&self, students: &[&ClassStudent], headings: Vec<String>) -> Sheet {
        let has_usernames = students.iter().any(|student| cell(student, "username").is_some());
        let width = 1 + usize::from(has_usernames);
        let graded = |heading: &String| {
            format!("{} Points Grade <Numeric MaxPoints:100>", heading.replace(['<', '>'], ""))
        };
        let names = texts(["OrgDefinedId", "Username"]).into_iter().take(width);
        let header =
            names.chain(headings.iter().map(graded)).chain(["End-of-Line Indicator".into()]);
        let who = students.iter().map(|student| {
            let username = cell(student, "username");
            let id = student.id.as_deref().filter(|id| Some(*id) != username);
            let id = cell(student, "orgdefinedid").or(id);
            texts([id.unwrap_or(""), username.unwrap_or("")])[..width].into()
        });
        let mut sheet = self.sheet(header.collect(), who);
        sheet.rows.iter_mut().for_each(|row| row.push(Value::Text("#".into())));
        sheet
    }
}

fn texts<const N: usize>(cells: [&str; N]) -> Vec<String> {
    cells.map(Into::into).into()
}

/// What their class list had under a heading.
fn cell<'a>(student: &'a ClassStudent, heading: &str) -> Option<&'a str> {
    let found = student.columns.iter().find(|(its, _)| plain_heading(its) == heading);
    found.map(|(_, cell)| cell.as_str())
}

/// Their given and family names. Where no list has told them apart, the last word is the second.
fn parts(student: &ClassStudent) -> (&str, &str) {
    let listed = student.parts.as_ref().map(|(given, family)| (given.as_str(), family.as_str()));
    listed.or(student.name.rsplit_once(' ')).unwrap_or((&student.name, ""))
}

/// Their id, as a number or else as an e-mail address.
fn ids(student: &ClassStudent) -> (&str, &str) {
    let id = student.id.as_deref().unwrap_or_default();
    if id.contains('@') { ("", id) } else { (id, "") }
}
