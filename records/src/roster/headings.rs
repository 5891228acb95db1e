//! Finds a class list's columns by their headings.

use std::cmp::Reverse;
use std::collections::HashSet;

use quizcast_questions::TableRow;

const HEADER_WITHIN: usize = 30;

// Each list has the likeliest heading first, written as `plain` leaves it.
const NAME: &str = "studentname fullname name names student students pupilname pupil learner displayname \
    lastfirst lastnamefirstname firstnamelastname firstnamesurname nombrecompleto alumno estudiante nombre \
    nomcomplet élève eleve nom schüler schülername aluno nome naam uczeń 姓名 氏名 имя фио";
const GIVEN: &str = "firstname givenname givennames forename first studentfirstname legalfirstname prénom prenom \
    vorname voornaam imię الاسمالأول";
const FAMILY: &str = "lastname surname familyname last studentlastname legallastname nachname apellidos apellido \
    nomdefamille sobrenome cognome achternaam nazwisko фамилия اسمالعائلة";
const NICKNAME: &str = "nickname preferredname preferredfirstname knownas goesby";
/// The school's number comes before a system's own, which is often a bare "ID" that no student has seen.
const ID: &str = "studentid idnumber studentnumber studentnum studentno sisuserid sisid orgdefinedid pupilid \
    rollnumber rollno admissionnumber idnummer númerodeid numérodidentification matricule matrícula matricula \
    matrikelnummer 学号 学籍番号 sisloginid id userid username email emailaddress emailadresse";
/// What else a gradebook needs in order to take marks back.
const ALSO_KEPT: &str =
    "section integrationid rootaccount participantid direccióndecorreo adressedecourriel";
const TEAM: &str = "team teamname équipe equipe equipo squadra mannschaft";
const EXTRA: &str = "extratime extendedtime additionaltime timefactor timemultiplier timeextension extratimefactor extra \
    tierstemps tiempoextra zeitzuschlag";
const ROLE: &str = "role roles rolle rol rôle";
/// Teams lists a student again each time that they join or leave.
const EVENT: &str = "useraction jointime";

const NO_HEADINGS: &str = "its columns have no headings. \
    Add a first row with `name`, or `first name` and `last name`, and any of `id`, `team` and `extra time`";

#[derive(Clone, Copy)]
pub(super) enum NameColumns {
    Whole(usize),
    Apart { given: usize, family: usize },
}

pub(super) struct Columns {
    /// Empty if it has no header.
    pub(super) headings: Vec<String>,
    pub(super) name: NameColumns,
    pub(super) nickname: Option<usize>,
    /// From the likeliest to the least.
    pub(super) ids: Vec<usize>,
    pub(super) team: Option<usize>,
    pub(super) extra_time: Option<usize>,
    pub(super) role: Option<usize>,
    /// Those that say who a student is.
    pub(super) kept: Vec<usize>,
    pub(super) lists_events: bool,
    pub(super) width: usize,
}

impl Columns {
    /// The columns of a table, and its rows below the header.
    pub(super) fn find(rows: &[TableRow]) -> Result<(Self, &[TableRow]), String> {
        let headers = rows.iter().take(HEADER_WITHIN).enumerate();
        let headers = headers.filter_map(|(place, row)| Some((place, Self::named(row)?)));
        // A title can have a word like "Students" in it, and so can a row under the header.
        let merit = |(place, columns): &(usize, Self)| {
            (columns.known(), (columns.width > 1).then_some(Reverse(*place)))
        };
        match headers.max_by_key(merit) {
            Some((place, columns)) => Ok((columns, &rows[place + 1..])),
            None => Ok((Self::unnamed(rows)?, rows)),
        }
    }

    fn of(name: NameColumns, width: usize) -> Self {
        let (headings, ids, kept) = Default::default();
        let [nickname, team, extra_time, role] = [None; 4];
        Self {
            headings,
            name,
            nickname,
            ids,
            team,
            extra_time,
            role,
            kept,
            lists_events: false,
            width,
        }
    }

    fn named(header: &TableRow) -> Option<Self> {
        let headings = Vec::from_iter(header.cells.iter().map(|cell| plain(cell)));
        let all = |words: &str| {
            let place = |word| headings.iter().position(|heading| heading == word);
            Vec::from_iter(words.split_whitespace().filter_map(place))
        };
        let find = |words| all(words).first().copied();
        // Beside one half of a name, "Nom" or "Nombre" is the other half.
        let name = match (find(GIVEN), find(NAME), find(FAMILY)) {
            (Some(given), _, Some(family))
            | (Some(given), Some(family), None)
            | (None, Some(given), Some(family)) => NameColumns::Apart { given, family },
            (given, whole, family) => NameColumns::Whole(whole.or(given).or(family)?),
        };
        let mut kept = [NAME, GIVEN, FAMILY, ID, ALSO_KEPT].map(all).concat();
        kept.sort_unstable();
        Some(Self {
            headings: header.cells.clone(),
            nickname: find(NICKNAME),
            ids: all(ID),
            team: find(TEAM),
            extra_time: find(EXTRA),
            role: find(ROLE),
            kept,
            lists_events: find(EVENT).is_some(),
            ..Self::of(name, headings.len())
        })
    }

    /// With no header, only these leave no doubt: names, names beside numbered ids, and "Family, Given".
    fn unnamed(rows: &[TableRow]) -> Result<Self, String> {
        let cells = |column: usize| rows.iter().map(move |row| row.cells.get(column));
        let numbered =
            |column| cells(column).all(|it| it.is_some_and(|it| it.contains(char::is_numeric)));
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        // Teams are few, where given names are many.
        let are_names = rows.iter().filter(|row| row.is_spaced).count() * 2
            > cells(1).flatten().count()
            && HashSet::<_>::from_iter(cells(1).flatten()).len() * 2 > cells(1).flatten().count();
        let (name, id) = match (width, numbered(0), numbered(1)) {
            (..=1, ..) => (NameColumns::Whole(0), None),
            (2, true, false) => (NameColumns::Whole(1), Some(0)),
            (2, false, true) => (NameColumns::Whole(0), Some(1)),
            (2, false, false) if are_names => (NameColumns::Apart { given: 1, family: 0 }, None),
            _ => return Err(NO_HEADINGS.into()),
        };
        Ok(Self { ids: Vec::from_iter(id), ..Self::of(name, width) })
    }

    /// Whether they are those of bare "Family, Given" lines.
    pub(super) fn are_turned(&self) -> bool {
        self.headings.is_empty() && matches!(self.name, NameColumns::Apart { .. })
    }

    fn known(&self) -> usize {
        let names = if matches!(self.name, NameColumns::Whole(_)) { 1 } else { 2 };
        names + [self.ids.first().copied(), self.team, self.extra_time].iter().flatten().count()
    }

    /// Whether the name, the team, the extra time or the role is in that column.
    pub(super) fn uses(&self, column: usize) -> bool {
        let names = match self.name {
            NameColumns::Whole(whole) => [whole; 2],
            NameColumns::Apart { given, family } => [given, family],
        };
        names.contains(&column) || [self.team, self.extra_time, self.role].contains(&Some(column))
    }
}

/// A heading without its case, its punctuation or a remark in brackets.
pub(crate) fn plain(heading: &str) -> String {
    let heading = heading.split('(').next().unwrap_or_default();
    heading.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}
