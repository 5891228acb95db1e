//! Settles which column holds what: by its heading where it has one, else by what is in it.

use super::header::{self, Table, with_role};
use super::packed::Packing;
use super::{Row, guess};
use crate::Kind;
use crate::read::limits::HEADER_WITHIN;
use crate::read::note::{letter, quote};
use crate::read::words::kind::Stated;
use crate::read::words::role::Role;
use crate::read::words::{self, Word};
use crate::read::{Findings, ReadError};

/// Where a question's choices are.
pub(super) enum Choices {
    /// In these columns, from A on. A gap is a letter that no heading has.
    Columns(Vec<Option<usize>>),
    /// All in one cell of this column.
    Packed(usize, Packing),
    /// In this column, a row each.
    Rows(usize),
}

/// How its right choice is told.
pub(super) enum Keys {
    /// By what is written in one of these columns.
    Written(Vec<usize>),
    /// By its text in one of these columns, and the choices are the wrong ones.
    Apart(Vec<usize>),
    /// By a tick in the column that goes with it.
    Ticks(Vec<usize>),
    /// By a star before or after it.
    Stars,
    /// It isn't: the questions are of kinds that need no key.
    None,
}

pub(super) struct Columns {
    pub(super) prompt: usize,
    pub(super) choices: Choices,
    pub(super) keys: Keys,
    pub(super) roles: Vec<Role>,
}

impl Columns {
    /// With `any_kind`, a table of polls and the like needs no column for the key.
    pub(super) fn find(
        table: &Table,
        any_kind: bool,
        findings: &mut Findings,
    ) -> Result<Self, ReadError> {
        let sample: Vec<_> =
            table.body.iter().filter(|row| row.filled() > 1).take(HEADER_WITHIN).collect();
        let mut roles = header::roles(&table.header);
        let is_guess = guess::complete(&mut roles, table, &sample);
        let at = table.header.at(0);
        let place = findings.place(at);
        let missing = |error: fn(_) -> ReadError| match table.header.is_blank() {
            true => ReadError::Unrecognised,
            false if sample.is_empty() => ReadError::NoQuestions(place.clone()),
            false => error(place.clone()),
        };
        let prompt =
            header::prompt(&roles, &sample).ok_or_else(|| missing(ReadError::NoPrompts))?;
        let (choices, are_wrong) = choices(&mut roles, table, &sample, prompt);
        let keys = keys(&roles, &choices, table, &sample, findings);
        let keys =
            keys.or_else(|| (any_kind && needs_no_key(&roles, &sample)).then_some(Keys::None));
        let keys = match keys.ok_or_else(|| missing(ReadError::NoKey))? {
            Keys::Written(columns) if are_wrong => Keys::Apart(columns),
            keys => keys,
        };
        let columns = Self { prompt, choices, keys, roles };
        if is_guess {
            let cause = if table.header.is_blank() {
                "no header was found"
            } else {
                "some headings are unknown"
            };
            let reason = format!(
                "{cause}, so the columns were read as --columns {}. \
                 If that is wrong, give that flag or a header row with the right names",
                columns.describe()
            );
            let names = columns.describe().split(',').map(Into::into).collect();
            findings.guess(at, reason, crate::read::Guess::Columns(names));
        } else if let Choices::Columns(choices) = &columns.choices
            && choices.iter().skip_while(|column| column.is_none()).any(Option::is_none)
        {
            let reason = "the choices' headings skip a letter or number, so a choice may be \
                          missing. Name them A, B, C and so on in the file";
            findings.warn(at, reason);
        }
        Ok(columns)
    }

    /// The column that a note about a row points at.
    pub(super) fn key(&self) -> usize {
        match &self.keys {
            Keys::Written(columns) | Keys::Apart(columns) | Keys::Ticks(columns) => columns[0],
            Keys::Stars | Keys::None => self.prompt,
        }
    }

    /// Headings that would give these columns.
    fn describe(&self) -> String {
        let name = |(column, role): (usize, &Role)| match (role, &self.choices) {
            _ if column == self.prompt => "question".into(),
            (Role::Key | Role::Answer | Role::MaybeKey, _) => "answer".into(),
            (Role::Choice(_), Choices::Columns(choices)) => {
                choices.iter().position(|&it| it == Some(column)).map_or('_', letter).to_string()
            }
            (Role::Choice(_), _) => "choices".into(),
            (Role::Wrong, _) => "wrong".into(),
            (Role::Kind, _) => "type".into(),
            (Role::Detail(detail), _) => format!("{detail:?}").to_lowercase(),
            _ => "_".into(),
        };
        let names: Vec<String> = self.roles.iter().enumerate().map(name).collect();
        names.join(",").trim_end_matches(",_").into()
    }
}

/// The choices, and whether they are all wrong ones. A column of "Answers" may turn out to be them.
fn choices(roles: &mut [Role], table: &Table, sample: &[&Row], prompt: usize) -> (Choices, bool) {
    let labelled = labelled(roles);
    if labelled.len() > 1 {
        return (Choices::Columns(labelled), false);
    }
    let wrong = with_role(roles, &[Role::Wrong]);
    if let [only] = wrong[..]
        && let Some(packing) = Packing::of(only, sample)
        && (packing != Packing::Separated(',') || table.header.cell(only).ends_with(['s', 'S']))
    {
        return (Choices::Packed(only, packing), true);
    } else if !wrong.is_empty() {
        return (Choices::Columns(wrong.into_iter().map(Some).collect()), true);
    }

    let key = with_role(roles, &[Role::Key, Role::MaybeKey]).first().copied();
    let beside_key = with_role(roles, &[Role::Answer]).first().copied().filter(|_| key.is_some());
    let Some(column) = labelled.iter().flatten().next().copied().or(beside_key) else {
        return (Choices::Columns(labelled), false);
    };
    let goes_on = |pair: &&[Row]| ["", pair[0].cell(prompt)].contains(&pair[1].cell(prompt));
    let is_long = key.is_some_and(|key| are_ticks(&[key], sample))
        && table.body.windows(2).filter(goes_on).count() * 3 >= table.body.len();
    let choices = match Packing::of(column, sample) {
        _ if is_long => Choices::Rows(column),
        Some(packing) => Choices::Packed(column, packing),
        None => return (Choices::Columns(labelled), false),
    };
    roles[column] = Role::Choice(None);
    (choices, false)
}

/// Choices go by their headings, since a key of "B" means column B wherever that has been moved.
fn labelled(roles: &[Role]) -> Vec<Option<usize>> {
    let choice = |(column, role): (usize, &Role)| match role {
        Role::Choice(label) => Some((column, *label)),
        _ => None,
    };
    let mut found: Vec<_> = roles.iter().enumerate().filter_map(choice).collect();
    if found.iter().filter(|(_, label)| label.is_some()).count() > 1 {
        found.retain(|(_, label)| label.is_some());
    }
    let in_file_order = found.iter().map(|&(column, _)| Some(column)).collect();
    let first = usize::from(found.iter().all(|&(_, label)| label != Some(0)));
    let mut by_label = Vec::new();
    for (column, label) in found {
        let Some(place) = label.map(|label| label - first) else { return in_file_order };
        by_label.resize(by_label.len().max(place + 1), None);
        if by_label[place].replace(column).is_some() {
            return in_file_order;
        }
    }
    by_label
}

fn needs_no_key(roles: &[Role], sample: &[&Row]) -> bool {
    let is_keyless = |stated: Stated| {
        stated.anonymous
            || matches!(stated.kind, Some(Kind::Order | Kind::Match | Kind::Poll | Kind::Open))
    };
    let names = |column| sample.iter().filter_map(move |row| Stated::by(row.cell(column)));
    with_role(roles, &[Role::Kind]).into_iter().flat_map(names).any(is_keyless)
}

fn are_ticks(columns: &[usize], sample: &[&Row]) -> bool {
    guess::most(sample, |row| columns.iter().all(|&column| words::tick(row.cell(column)).is_some()))
}

fn keys(
    roles: &[Role],
    choices: &Choices,
    table: &Table,
    sample: &[&Row],
    findings: &mut Findings,
) -> Option<Keys> {
    let mut all = with_role(roles, &[Role::Key, Role::MaybeKey]);
    let slots = match choices {
        Choices::Columns(slots) => &slots[..],
        Choices::Packed(..) => &[],
        Choices::Rows(_) => return Some(Keys::Ticks(vec![*all.first()?])),
    };
    all.sort_unstable();
    if slots.len() > 1 && all.len() == slots.len() && are_ticks(&all, sample) {
        // Ticks come in the file's order, and go with the choices in the file's order.
        let rank = |slot| slots.iter().filter(|&other| other < slot).count();
        return Some(Keys::Ticks(slots.iter().map(|slot| all[rank(slot)]).collect()));
    }

    let heading = |column| table.header.cell(column);
    let is_used = |&column: &usize| table.body.iter().any(|row| !row.cell(column).is_empty());
    let mut named = with_role(roles, &[Role::Key, Role::Answer]);
    let Some(&first) = named.first() else {
        // "Correct 1" and "Correct 2" are one key, in a row that fills only one of them.
        let is_numbered =
            |&column: &usize| matches!(words::meanings(heading(column))[..], [.., Word::Label(_)]);
        return match all[..] {
            [] => are_starred(slots, sample).then_some(Keys::Stars),
            [_] => Some(Keys::Written(all)),
            _ => (all.iter().all(is_numbered) && !are_ticks(&all, sample))
                .then_some(Keys::Written(all)),
        };
    };
    if named.iter().all(|&column| heading(column).is_empty() || heading(column) == heading(first)) {
        return Some(Keys::Written(named));
    }
    named.retain(is_used);
    if let [used, other, ..] = named[..] {
        let reason = format!(
            "the right answers were taken from {}, not {}. \
             If that is wrong, rename the first in the file",
            quote(heading(used)),
            quote(heading(other))
        );
        findings.warn(table.header.at(used), reason);
    }
    Some(Keys::Written(vec![named.first().copied().unwrap_or(first)]))
}

/// The choice without the star that marks it as right, if it has one.
pub(super) fn unstarred(cell: &str) -> Option<&str> {
    let text = cell.strip_prefix('*').or(cell.strip_suffix('*'))?.trim();
    Some(text).filter(|text| !text.is_empty() && !text.ends_with('*'))
}

fn are_starred(slots: &[Option<usize>], sample: &[&Row]) -> bool {
    // A star on every choice, as in `int*` and `char*`, marks none.
    let is_marked = |row: &Row| {
        let cells = || slots.iter().flatten().map(|&at| row.cell(at)).filter(|it| !it.is_empty());
        (1..cells().count()).contains(&cells().filter_map(unstarred).count())
    };
    sample.len() > 1 && guess::most(sample, is_marked)
}
