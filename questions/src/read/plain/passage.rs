//! A text or a figure that stands between questions, and that those after it are about.

use crate::read::markup;
use crate::read::words::{Word, fold, meanings};

/// Anything shorter is an instruction, such as "Choose the best answer".
const SHORTEST_BYTES: usize = 120;
const MAX_IN_RANGE: u32 = 20;
/// Anything longer makes each of its questions too long to play, as this much of it does.
const LONGEST_BYTES: usize = 24_000;

pub(super) struct Passage {
    pub(super) text: String,
    /// The number of the last question that needs it.
    pub(super) last: u32,
}

impl Passage {
    /// The one in the text before question `number`. At the `top` of a file, a lone figure is a logo.
    pub(super) fn before(number: u32, text: &str, is_top: bool) -> Option<Self> {
        let mut lines = text.lines();
        let last = lines.find_map(|line| range(line).filter(|(first, _)| *first == number));
        let rest = Vec::from_iter(lines).join("\n");
        let (mut text, last) = match last {
            Some((_, last)) if rest.len() >= SHORTEST_BYTES || has_figure(&rest) => (rest, last),
            None if has_figure(text) && !is_top => (text.into(), number),
            _ => return None,
        };
        text.truncate(text.floor_char_boundary(LONGEST_BYTES));
        Some(Self { text, last })
    }
}

/// The first and the last of the questions that a line such as "Read this for questions 4 to 6" names.
pub(super) fn range(line: &str) -> Option<(u32, u32)> {
    let line = markup::words(line);
    let words =
        Vec::from_iter(line.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()));
    let is_question = |word: &str| fold(word) == "cau" || meanings(word) == [Word::Question];
    // "Quiz 1: 15 questions" names none, since the word has to come just before the numbers.
    let start = (1..words.len()).find(|&at| {
        words[at].parse::<u32>().is_ok()
            && words[at.saturating_sub(2)..at].iter().any(|it| is_question(it))
    })?;
    let mut numbers = words[start..].iter().take(6).filter_map(|it| it.parse::<u32>().ok());
    let first = numbers.next()?;
    // They may be listed one by one.
    let second = numbers.next()?;
    let last = numbers
        .fold(second, |last, next| if next.checked_sub(last) == Some(1) { next } else { last });
    last.checked_sub(first).filter(|more| (1..MAX_IN_RANGE).contains(more)).map(|_| (first, last))
}

/// Whether it has one of the characters that stand for a picture, or for what can't be shown.
fn has_figure(text: &str) -> bool {
    text.contains(|c| ('\u{FDD0}'..='\u{FDEF}').contains(&c))
}

pub(super) fn is_figure(line: &str) -> bool {
    has_figure(line) && !markup::words(line).contains(char::is_alphanumeric)
}
