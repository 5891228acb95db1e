//! Letters and numbers that stand for a choice: "B", "(b)", "Option 2", "B. Paris".

use unicode_normalization::UnicodeNormalization;

use super::number::{Quantity, whole};

/// Longer words come before the shorter ones that they start with.
const PREFIXES: [&str; 10] = [
    "option",
    "opt",
    "answer",
    "ans",
    "choice",
    "alternativa",
    "opción",
    "réponse",
    "antwort",
    "letter",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    /// A is 0.
    Letter(usize),
    /// As written.
    Number(usize),
}

/// The label that the cell opens with, and the text after it, which may be empty.
pub(super) fn split(cell: &str) -> Option<(Label, &str)> {
    if let Some(Quantity { number, unit, grouped: false }) = Quantity::parse(cell)
        && let (Some(digit @ ..=9), "") = (whole(number), unit.as_str())
    {
        return Some((Label::Number(digit as usize), ""));
    }
    let cell = cell.trim_start_matches(['(', '[', '*', '"', '\'', '#', ' ']);
    let unprefixed = PREFIXES.iter().find_map(|prefix| {
        let (start, rest) = cell.split_at_checked(prefix.len())?;
        start.eq_ignore_ascii_case(prefix).then_some(rest)
    });
    let cell = unprefixed.map_or(cell, |rest| rest.trim_start_matches([' ', '_', ':', '#', '(']));
    let (name, rest) =
        cell.split_at(cell.find(|c: char| !c.is_alphanumeric()).unwrap_or(cell.len()));
    // NFKC brings the full-width letters of East Asian keyboards down to ASCII.
    let mut name = name.nfkc().map(|c| c.to_ascii_lowercase());
    let label = match (name.next()?, name.next()) {
        (letter @ 'a'..='j', None) => Label::Letter(letter as usize - 'a' as usize),
        (digit @ '0'..='9', None) => Label::Number(digit as usize - '0' as usize),
        _ => return None,
    };
    let text = rest.trim_start_matches(['.', ')', ']', ':', '*', '"', '\'']);
    if text.is_empty() {
        Some((label, ""))
    } else if text.len() < rest.len() && (text.starts_with(' ') || rest.starts_with(')')) {
        Some((label, text.trim_start()))
    } else {
        Some((label, rest.strip_prefix(" - ")?))
    }
}

/// Whether the cell is a label and nothing else.
pub(super) fn is_bare(cell: &str) -> bool {
    matches!(split(cell), Some((_, "")))
}

/// Whether the cell lists several labels: "A, C", "1|4", "B and D", "ACD".
pub(super) fn is_list(cell: &str) -> bool {
    let parts = cell.split([',', ';', '|', '/', '&', '+', ' ']);
    let parts: Vec<_> = parts.filter(|part| !["", "and", "or"].contains(part)).collect();
    match parts[..] {
        [] => false,
        [run] => {
            run.len() > 1
                && run.bytes().all(|letter| matches!(letter, b'A'..=b'F'))
                && run.bytes().is_sorted_by(|one, next| one < next)
        }
        _ => parts.into_iter().all(is_bare),
    }
}

/// Drops the "A. ", "B. " that an author typed into the choices, which a shuffle would expose.
pub(super) fn strip_from(choices: &mut [&str]) {
    let stripped = choices.iter().enumerate().map(|(place, choice)| unlabelled(place, choice));
    if let Some(stripped) = stripped.collect::<Option<Vec<_>>>() {
        choices.copy_from_slice(&stripped);
    }
}

fn unlabelled(place: usize, choice: &str) -> Option<&str> {
    if choice.is_empty() {
        return Some(choice);
    }
    let (label, text) = split(choice).filter(|(_, text)| !text.is_empty())?;
    // "a - b" is algebra, "1: 2" a ratio and "1. Mai" a date.
    let is_label = match (label, choice.strip_suffix(text)?.trim_end().chars().last()?) {
        (Label::Letter(letter), '.' | ')') => letter == place,
        (Label::Number(number), ')') => number == place + 1,
        _ => false,
    };
    is_label.then_some(text)
}
