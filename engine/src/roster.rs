//! The students who may play, and how what one of them types finds their entry.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use quizcast_locales::{ascii_digits, refusal, wording};
use quizcast_protocol::{ErrorCode, Refusal, RosterEntry};

use crate::name::{identity, is_printable, likeness, tidy_spaces};
use crate::refusals::bad_quiz;
use crate::typed::is_near;

/// A room has a seat for each.
pub(crate) const MAX_STUDENTS: u32 = 50_000;
const MAX_CHARS: usize = 100;
/// A name of more words than this has no shorter forms, since they would be too many.
const MAX_WORDS: usize = 7;

/// A list of students, checked and indexed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster(Arc<Entries>);

#[derive(Debug, Default, PartialEq)]
struct Entries {
    all: Vec<RosterEntry>,
    by_id: Index,
    by_name: Index,
    by_likeness: Index,
    /// By the other ways in which a name or an id may be typed.
    by_shorter: Index,
}

type Index = BTreeMap<String, Vec<usize>>;

impl Roster {
    /// The entries as they are, whatever [`Roster::new`] would say of them.
    pub(crate) fn unchecked(all: Vec<RosterEntry>) -> Self {
        let mut roster = Entries::default();
        for (place, entry) in all.iter().enumerate() {
            if let Some(id) = &entry.id {
                roster.by_id.entry(ascii_digits(&identity(id))).or_default().push(place);
            }
            roster.by_name.entry(identity(&entry.name)).or_default().push(place);
            roster.by_likeness.entry(likeness(&entry.name)).or_default().push(place);
            for shorter in
                shorter_names(&entry.name).into_iter().chain(entry.id.as_deref().and_then(number))
            {
                roster.by_shorter.entry(shorter).or_default().push(place);
            }
        }
        Self(Arc::new(Entries { all, ..roster }))
    }

    /// The entries with their spaces tidied, or why a room would refuse them.
    pub fn new(mut all: Vec<RosterEntry>) -> Result<Self, Refusal> {
        if all.len() > MAX_STUDENTS as usize {
            return Err(bad_quiz("The roster has more students than a room has seats."));
        }
        for (entry, number) in all.iter_mut().zip(1u32..) {
            for text in [&mut entry.name].into_iter().chain(&mut entry.id).chain(&mut entry.team) {
                *text = tidy_spaces(text);
                if text.is_empty() || text.chars().count() > MAX_CHARS || !is_printable(text) {
                    return Err(bad_quiz(format!(
                        "Student {number} on the roster cannot be used. \
                         A name, id or team is 1 to 100 characters, with no control characters."
                    )));
                }
            }
        }
        let roster = Self::unchecked(all);
        let Entries { all, by_id, by_name, .. } = &*roster.0;
        if let Some([first, second, ..]) =
            by_id.values().map(Vec::as_slice).find(|places| places.len() > 1)
        {
            let (id, first, second) = (
                all[*first].id.as_deref().unwrap_or_default(),
                &all[*first].name,
                &all[*second].name,
            );
            return Err(bad_quiz(format!(
                "{first} and {second} have the same id on the roster: {id}."
            )));
        }
        let mut twins = by_name.values().filter(|places| places.len() > 1).flatten();
        if let Some(&place) = twins.find(|&&place| all[place].id.is_none()) {
            let name = &all[place].name;
            return Err(bad_quiz(format!(
                "{name} is on the roster twice. Give each an id, or make the names differ."
            )));
        }
        Ok(roster)
    }

    /// The students, in order.
    pub fn entries(&self) -> &[RosterEntry] {
        &self.0.all
    }

    /// The name at a place, with its id if another student has that name too.
    pub(crate) fn distinct_name(&self, place: usize) -> Option<String> {
        let RosterEntry { name, id, .. } = self.entries().get(place)?;
        let is_shared = self.0.by_name.get(&identity(name)).is_some_and(|all| all.len() > 1);
        Some(id.as_ref().filter(|_| is_shared).map_or(name.clone(), |id| format!("{name} ({id})")))
    }

    /// The places of those whose name this is but for a slip, or is one word of.
    pub(crate) fn alike(&self, typed: &str) -> impl Iterator<Item = usize> {
        let typed = likeness(typed);
        let is_alike =
            move |name: &str| is_near(&typed, name) || name.split(' ').any(|word| word == typed);
        let alike = self.0.by_likeness.iter().filter(move |(name, _)| is_alike(name));
        alike.flat_map(|(_, places)| places.iter().copied())
    }

    pub(crate) fn add(&mut self, entry: RosterEntry) {
        *self = Self::unchecked([self.entries(), &[entry]].concat());
    }

    /// The entry that has this id or name. With no roster, anyone may play and has none.
    /// The refusal of one that nobody has says that they may ask.
    pub fn find(&self, typed: &str) -> Result<Option<usize>, Refusal> {
        let Entries { all, by_id, by_name, by_likeness, by_shorter } = &*self.0;
        if all.is_empty() {
            return Ok(None);
        }
        let typed = tidy_spaces(typed);
        let exact = identity(&typed);
        let found = by_name
            .get(&exact)
            .or_else(|| by_id.get(&ascii_digits(&exact)))
            .or_else(|| by_likeness.get(&likeness(&typed)))
            .or_else(|| by_shorter.get(&number(&typed).unwrap_or_else(|| likeness(&typed))));
        let message = match found.map(Vec::as_slice) {
            Some(&[place]) => return Ok(Some(place)),
            Some(_) => wording!("roster-shared-name"),
            None if by_id.is_empty() => wording!("roster-no-such-name"),
            None => wording!("roster-no-such-student"),
        };
        let mut refusal = refusal(ErrorCode::BadName, message);
        refusal.may_ask = found.is_none();
        Err(refusal)
    }
}

/// An id that is all digits, without the zeros that it opens with.
fn number(id: &str) -> Option<String> {
    let digits = ascii_digits(id);
    let is_number = digits.bytes().all(|byte| byte.is_ascii_digit());
    (is_number && !digits.is_empty()).then(|| digits.trim_start_matches('0').into())
}

/// The likenesses of its first word, or of its nickname in brackets or quotes, with any run of the other words.
fn shorter_names(name: &str) -> BTreeSet<String> {
    let opening = name.split_once(['(', '"', '“']);
    let nicknamed =
        opening.and_then(|(before, rest)| Some((before, rest.split_once([')', '"', '”'])?)));
    let (before, (nickname, after)) = nicknamed.unwrap_or((name, ("", "")));
    let words = Vec::from_iter(before.split_whitespace().chain(after.split_whitespace()));
    let mut names = BTreeSet::new();
    let [first, rest @ ..] = &words[..] else { return names };
    if words.len() > MAX_WORDS || words.len() < 3 && nickname.is_empty() {
        return names;
    }
    let runs = (1..=rest.len()).flat_map(|length| rest.windows(length));
    for run in runs.map(|run| run.join(" ")) {
        let leads = [first.to_string(), nickname.into(), format!("{first} {nickname}")];
        names.extend(
            leads.iter().filter(|it| !it.is_empty()).map(|lead| likeness(&format!("{lead} {run}"))),
        );
    }
    names
}
