//! Decides how a key column is meant, from all of it, and finds each row's right choice.
//!
//! One row rarely tells: "2" may be the second choice, the third, or the one that reads "2". So
//! every way of meaning it is tried on every row, and the one that explains the most rows wins.
//! Where another way is not ruled out and would change an answer, the author is told.

use std::borrow::Cow;
use std::cmp::Reverse;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::Answers;
use crate::read::draft::{Draft, DraftKey, Hints};
use crate::read::limits::MAX_COLUMNS;
use crate::read::note::{letter, quote};
use crate::read::words::label::{self, Label};
use crate::read::words::truth;
use crate::read::{Findings, Guess, Spot};

/// In the key's heading of templates that take any one of several right answers.
pub(in crate::read) const ANY_ONE_HEADINGS: [&str; 2] = ["choose at least one", "answer #"];

/// One question's key, and its choices from A on. A blank choice keeps its letter.
pub(super) struct Entry<'a> {
    pub(super) at: Spot,
    pub(super) key: &'a str,
    pub(super) choices: &'a [Cow<'a, str>],
}

impl<'a> Entry<'a> {
    pub(super) fn of(draft: &'a Draft) -> Option<Self> {
        let key = draft.written().filter(|_| matches!(draft.key, DraftKey::Written(_)))?;
        draft.has_choices().then(|| Self::new(draft, key))
    }

    fn new(draft: &'a Draft, key: &'a str) -> Self {
        Self { at: draft.at, key, choices: &draft.choices }
    }

    /// What a draft shows of how keys are written. With `lists`, a list such as "0, 2" does too.
    pub(super) fn telling(draft: &'a Draft, lists: bool) -> Option<Self> {
        let whole = Self::of(draft);
        if lists && draft.has_choices() {
            let is_one = |it: &&Self| Answers::GUESSED.iter().any(|way| way.resolve(it).is_some());
            let parts = match &whole {
                Some(entry) if is_one(&entry) => Vec::new(),
                Some(entry) => splits(entry.key).next().unwrap_or_default(),
                None => draft.answers(),
            };
            if parts.len() > 1 && parts.iter().all(|part| part.parse::<u8>().is_ok()) {
                // A list counts once, by the number that says most of where counting starts.
                let telling =
                    parts.into_iter().max_by_key(|part| (*part == "0", part.len(), *part));
                return telling.map(|part| Self::new(draft, part));
            }
        }
        whole.filter(|_| draft.may_be_chosen())
    }
}

impl Answers {
    /// The likeliest first, which settles a tie.
    const GUESSED: [Self; 5] =
        [Self::Text, Self::Letter, Self::FromOne, Self::OneIsTrue, Self::FromZero];

    /// The place of the right choice, if the key makes sense this way.
    fn resolve(self, entry: &Entry) -> Option<usize> {
        if self == Self::Text {
            return by_text(entry.key, entry.choices);
        }
        let (label, text) = label::split(entry.key).or_else(|| label::past_nine(entry.key))?;
        let place = match (self, label) {
            (Self::Letter, Label::Letter(place)) | (Self::FromZero, Label::Number(place)) => place,
            (Self::FromOne, Label::Number(number)) => number.checked_sub(1)?,
            (Self::OneIsTrue, Label::Number(flag @ (0 | 1))) => by_truth(1 - flag, entry.choices)?,
            _ => return None,
        };
        let choice = entry.choices.get(place).filter(|choice| !choice.is_empty())?;
        (text.is_empty() || alike(text, choice)).then_some(place)
    }

    fn describe(self) -> &'static str {
        match self {
            Self::Text => "the text of a choice",
            Self::Letter => "a letter",
            Self::FromOne => "a number counted from 1",
            Self::FromZero => "a number counted from 0",
            Self::OneIsTrue => "1 for true and 0 for false",
            Self::Extra => "one more choice",
        }
    }
}

fn by_text(key: &str, choices: &[Cow<str>]) -> Option<usize> {
    if key.is_empty() {
        return None;
    }
    let exact = choices.iter().position(|choice| choice == key);
    // "co" says nothing where the choices are "Co" and "CO".
    let loose = || the_one(choices, |choice| alike(key, choice));
    exact.or_else(loose).or_else(|| by_truth(truth(key)?.1, choices))
}

/// Of a pair of choices such as Yes and No, the place of the true (0) or the false (1) one.
fn by_truth(side: usize, choices: &[Cow<str>]) -> Option<usize> {
    let is_pair = choices.iter().all(|choice| choice.is_empty() || truth(choice).is_some());
    the_one(choices, |choice| is_pair && truth(choice).is_some_and(|(_, its)| its == side))
}

fn the_one(choices: &[Cow<str>], matches: impl Fn(&str) -> bool) -> Option<usize> {
    choices.iter().positions(|choice| matches(choice)).exactly_one().ok()
}

/// The same but for case, spacing, the style of apostrophe and a full stop at the end.
fn alike(one: &str, other: &str) -> bool {
    fn letters(text: &str) -> impl Iterator<Item = char> {
        let words = text.strip_suffix('.').unwrap_or(text).split_whitespace();
        let spaced = words.flat_map(|word| word.chars().chain([' ']));
        spaced.nfc().flat_map(char::to_lowercase).map(|c| if c == '’' { '\'' } else { c })
    }
    !other.is_empty() && letters(one).eq(letters(other))
}

/// Whether the keys could be further choices, as in `question, option 1, option 2, option 3, answer`.
fn may_be_extra(entries: &[Entry]) -> bool {
    // Beside a full set of choices, or in a row or two, keys that match nothing are likelier typos.
    let lacks_one = entries.iter().all(|entry| entry.choices[0].is_empty())
        || entries.len() > 2 && entries.iter().all(|entry| entry.choices.len() <= 3);
    let is_among = |entry: &Entry, key: &str| by_text(key, entry.choices).is_some();
    let among_choices = entries.iter().filter(|entry| {
        is_among(entry, entry.key)
            || splits(entry.key).any(|parts| parts.into_iter().all(|part| is_among(entry, part)))
    });
    lacks_one && among_choices.count() * 10 <= entries.len()
}

fn are_mostly_labels(entries: &[Entry]) -> bool {
    let is_label = |entry: &&Entry| label::split(entry.key).is_some() || label::is_list(entry.key);
    entries.iter().filter(is_label).count() * 2 >= entries.len()
}

/// How these keys are meant. Each entry has a key and some choices.
pub(super) fn decide(
    entries: &[Entry],
    hints: &Hints,
    told: Option<Answers>,
    findings: &mut Findings,
) -> Answers {
    let support = |scheme: Answers| entries.iter().filter(|e| scheme.resolve(e).is_some()).count();
    let stated = hints.stated;
    match told {
        Some(Answers::Extra) if stated.is_none() => return Answers::Extra,
        Some(told) if support(told) > 0 => return told,
        None if stated.is_none() && !are_mostly_labels(entries) && may_be_extra(entries) => {
            let reason = "the answers are not among the choices, so each was added as one more \
                          choice. If they are misspelt choices, add --answers text";
            let ways = vec![Answers::Extra, Answers::Text];
            findings.guess(entries[0].at, reason, Guess::Answers(ways));
            return Answers::Extra;
        }
        _ => {}
    }
    let mut ranked = Answers::GUESSED.map(|scheme| (scheme, support(scheme)));
    ranked.sort_by_key(|&(scheme, rows)| (Reverse(rows), Some(scheme) != stated.or(hints.likely)));
    let [(scheme, rows), rivals @ ..] = ranked;

    let warning =
        rivals.into_iter().filter(|&(_, rows)| rows > 0).find_map(|(rival, rival_rows)| {
            let only_rival =
                |entry: &Entry| scheme.resolve(entry).is_none() && rival.resolve(entry).is_some();
            let tied = rival_rows == rows && Some(scheme) != stated;
            let open = tied || Some(rival) == stated || entries.iter().any(only_rival);
            entries.iter().filter(|_| open).find_map(|entry| ambiguity(entry, scheme, rival))
        });
    let is_stray = |entry: &Entry| scheme.resolve(entry).is_none() && !label::is_list(entry.key);
    let misfit = |how_many, advice| {
        let read_as = scheme.describe();
        format!("each answer was read as {read_as}, but {how_many} don't fit that. {advice}")
    };
    let has_strays = rows > 0 && scheme != Answers::Letter && entries.iter().any(is_stray);
    let ways = || ranked.iter().filter(|(_, rows)| *rows > 0).map(|(way, _)| *way);
    let or_extra = || Guess::Answers(ways().chain([Answers::Extra]).collect());
    if let Some((at, reason)) = warning {
        findings.guess(at, reason, Guess::Answers(ways().collect()));
    } else if has_strays && stated.is_none() && may_be_extra(entries) {
        let advice = "If each is one more choice, add --answers extra";
        findings.guess(Spot::FILE, misfit("some", advice), or_extra());
    } else if rows > 0 && rows * 2 < entries.len() && scheme != Answers::Text {
        let advice = "Check the ones that play, or say how they are written with --answers";
        findings.guess(Spot::FILE, misfit("most of them", advice), or_extra());
    }
    scheme
}

/// How a heading says that its keys are written: "answer (1-4)", "key, 0-based", "answer letter".
pub(in crate::read) fn stated(heading: &str) -> Option<Answers> {
    let heading = heading.to_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| heading.contains(phrase));
    let digits = heading.trim_start_matches(|c: char| !c.is_ascii_digit());
    let rest = digits.get(1..).unwrap_or_default().trim_start();
    let is_range = ["-", "–", ",", "..", "to ", "based"].iter().any(|mark| rest.starts_with(mark));
    match digits.chars().next() {
        Some('0') if is_range || says(&["from 0"]) => Some(Answers::FromZero),
        Some('1') if is_range || says(&["from 1"]) => Some(Answers::FromOne),
        // The templates that say this number their choices' columns, and mean those numbers.
        _ if says(&ANY_ONE_HEADINGS) => Some(Answers::FromOne),
        _ if says(&["letter"]) => Some(Answers::Letter),
        _ => None,
    }
}

/// A warning that shows both readings, if they give this entry different answers.
fn ambiguity(entry: &Entry, scheme: Answers, rival: Answers) -> Option<(Spot, String)> {
    let (taken, other) = (scheme.resolve(entry)?, rival.resolve(entry)?);
    let reason = || {
        format!(
            "each answer was read as {}, so {} here means {}. As {} it would mean {}. \
             If that is meant, add --answers {rival}",
            scheme.describe(),
            quote(entry.key),
            quote(&entry.choices[taken]),
            rival.describe(),
            quote(&entry.choices[other]),
        )
    };
    (taken != other).then(|| (entry.at, reason()))
}

/// The places that a key names, with a warning if it took a guess; or why it names none.
type Found = Result<(Vec<usize>, Option<String>), String>;

/// What a written key names: one choice if it can, or else several.
pub(super) fn find(scheme: Answers, draft: &Draft, entry: &Entry) -> Found {
    let whole = find_each(scheme, draft, &[entry.key]);
    if whole.is_ok() {
        return whole;
    }
    let mut lists = splits(entry.key).map(|parts| find_each(scheme, draft, &parts));
    match lists.find(Result::is_ok) {
        None if label::is_list(entry.key) && entry.key.contains(" or ") => Err(format!(
            "it has several right answers ({}), but a select-all needs them all. \
             Write one, or put commas between them",
            quote(entry.key)
        )),
        None if label::is_list(entry.key) => Err(format!(
            "it has several right answers ({}), and not all are among its choices",
            quote(entry.key)
        )),
        found => found.unwrap_or(whole),
    }
}

/// What some keys name, all read in one way.
pub(super) fn find_each(scheme: Answers, draft: &Draft, keys: &[&str]) -> Found {
    let resolve = |way: Answers, key: &str| way.resolve(&Entry::new(draft, key));
    // One row may give a text or a letter instead. Not a number, which could count from 0 or 1.
    for way in [scheme, Answers::Text, Answers::Letter] {
        let places = keys.iter().map(|key| resolve(way, key)).collect::<Option<Vec<_>>>();
        let Some(places) = places else { continue };
        let guess = || {
            let (key, way) = (quote(&keys.join(", ")), way.describe());
            let choices = places.iter().map(|&place| quote(&draft.choices[place])).join(", ");
            format!("unlike the others, the answer {key} was read as {way}: {choices}")
        };
        // Several letters are plain enough, however the other rows are written.
        let is_plain = way == scheme || way == Answers::Letter && keys.len() > 1;
        let guess = (!is_plain && keys.iter().all(|key| label::is_bare(key))).then(guess);
        return Ok((places, guess));
    }
    let is_stray =
        |key: &&&str| [scheme, Answers::Letter].iter().all(|&it| resolve(it, key).is_none());
    let key = quote(keys.iter().find(is_stray).or(keys.first()).unwrap_or(&""));
    let last = letter(draft.choices.iter().rposition(|choice| !choice.is_empty()).unwrap_or(0));
    Err(format!(
        "the answer {key} is not one of its choices. Write the right one's letter, A to {last}"
    ))
}

/// The ways in which a key may be a list: "A, C", "1 and 4", "ACD", "Mars; Venus", "B > A > C".
fn splits(key: &str) -> impl Iterator<Item = Vec<&str>> {
    let is_gap = |c: char| c.is_whitespace() || ",;|/&+>→-[]()、，،".contains(c);
    let is_label = |part: &&str| !["", "and", "y", "et", "und", "و"].contains(part);
    let mut labels = Vec::from_iter(key.split(is_gap).filter(is_label));
    match labels[..] {
        // "A-C" may or may not take in B.
        [first, last] if first < last && key.contains('-') && !key.contains('>') => labels.clear(),
        [run] if run.bytes().all(|letter| matches!(letter, b'A'..=b'L')) => {
            // "BAD" and "FACE" are words, unless they are an order of all their letters.
            let sorted = Vec::from_iter(run.bytes().sorted());
            let is_order = sorted.iter().copied().eq((b'A'..=b'L').take(run.len()));
            if is_order || run.bytes().is_sorted_by(|one, next| one < next) {
                labels = (0..run.len()).map(|at| &run[at..=at]).collect();
            }
        }
        _ if labels.iter().all(|it| label::is_bare(it) || label::past_nine(it).is_some()) => {}
        _ => labels.clear(),
    }
    let texts = ["\n", "|", ";", ",", "→", "->", ">", " and "].into_iter();
    let texts = texts.map(move |joint| key.split(joint).map(str::trim).collect());
    [labels].into_iter().chain(texts).filter(|parts| (2..=MAX_COLUMNS).contains(&parts.len()))
}
