//! The lines of a text, each taken with those around it.

use itertools::Itertools;

use super::line::{Line, classify};

/// A line that isn't blank.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) number: usize,
    pub(super) raw: &'a str,
    pub(super) line: Line<'a>,
    pub(super) after_blank: bool,
    /// It goes on with a block of code, or closes one.
    pub(super) is_code: bool,
}

pub(super) fn sources(text: &str) -> impl Iterator<Item = Source<'_>> {
    let has_code = has_code(text);
    let (mut after_blank, mut in_code, mut indent) = (true, false, 0);
    (1..).zip(text.lines()).filter_map(move |(number, raw)| {
        let (is_code, spaces) = (in_code, raw.len() - raw.trim_start_matches(' ').len());
        in_code ^= has_code && is_fence(raw);
        if !is_code {
            // Code is indented as far as its fence, to keep it with its question.
            indent = if in_code { spaces } else { 0 };
        }
        let is_blank = raw.trim().is_empty() || is_fence(raw);
        let after_blank = std::mem::replace(&mut after_blank, is_blank && !in_code) && !in_code;
        let may_head = after_blank && (raw.starts_with("##") || number == 1 && raw.contains('?'));
        let line = match is_code || in_code {
            true => Some(Line::Text),
            false => (!is_blank).then(|| match classify(raw.trim()) {
                Line::Text if may_head => heading(raw).map_or(Line::Text, Line::Heading),
                line => line,
            }),
        };
        let raw = raw[indent.min(spaces)..].trim_end();
        line.map(|line| Source { number, raw, line, after_blank, is_code })
    })
}

fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```")
}

/// Whether its fences hold code. They don't if they are around the questions, or one is never closed.
fn has_code(text: &str) -> bool {
    let fences = text.lines().filter(|line| is_fence(line)).count();
    if fences == 0 || fences % 2 == 1 {
        return false;
    }
    let [outside, inside] = [0, 1]
        .map(|first| text.split("```").skip(first).step_by(2).flat_map(str::lines).map(str::trim));
    let is_choice = |line: &str| matches!(classify(line), Line::Choice { .. });
    let is_answer = |line: &str| matches!(classify(line), Line::Answer(_));
    let asks = |line: &str| line.ends_with('?') || matches!(classify(line), Line::Numbered(..));
    outside.clone().any(is_choice)
        || outside.clone().any(asks)
            && outside.clone().any(is_answer)
            && !inside.clone().any(is_choice)
}

/// The text of one of Markdown's headings.
fn heading(line: &str) -> Option<&str> {
    line.strip_prefix('#')?.trim_start_matches('#').strip_prefix(' ').map(str::trim)
}

/// The same, with no letters on the choices if every one is "a)", as text2qti allows.
pub(super) fn relettered(text: &str) -> impl Iterator<Item = Source<'_>> {
    let places = || {
        sources(text).map(|it| if let Line::Choice { place, .. } = it.line { place } else { None })
    };
    let is_all_a = places().flatten().all(|place| place == 0)
        && places().tuple_windows().any(|(one, next)| one.is_some() && next == one);
    sources(text).map(move |source| match source.line {
        Line::Choice { text, is_marked, .. } if is_all_a => {
            Source { line: Line::Choice { place: None, text, is_marked }, ..source }
        }
        _ => source,
    })
}
