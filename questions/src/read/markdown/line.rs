//! What each line of Markdown is, taken on its own.

/// More lines than this around one question are dropped, oldest first.
pub(super) const MAX_LINES: usize = 2_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Blank,
    /// With its level.
    Heading(usize),
    /// With whether it is ticked.
    Box(bool),
    Code,
    Quote,
    /// A comment such as `<!-- points: 5 -->`.
    Comment,
    Indented,
    Text,
}

#[derive(Clone, Copy)]
pub(super) struct MdLine<'a> {
    pub(super) number: usize,
    pub(super) shape: Shape,
    /// Without the mark of a heading, a box or a comment.
    pub(super) text: &'a str,
}

impl<'a> MdLine<'a> {
    /// The text of a quote. Spaces after the first are kept, since they may indent code.
    pub(super) fn unquoted(&self) -> &'a str {
        let text = self.text.trim_start_matches('>');
        text.strip_prefix([' ', '\t']).unwrap_or(text)
    }
}

pub(super) fn lines(text: &str) -> impl Iterator<Item = MdLine<'_>> {
    let front_matter = text.strip_prefix("---\n").and_then(|rest| rest.split_once("\n---"));
    let front_matter = front_matter.filter(|(matter, _)| !matter.contains("[ ]"));
    let above = front_matter.map_or(0, |(matter, _)| matter.lines().count() + 2);
    let mut in_code = false;
    (1..).zip(text.lines()).skip(above).map(move |(number, line)| {
        let bare = line.trim();
        let is_fence = |text: &str| {
            (text.starts_with("```") || text.starts_with("~~~"))
                && !text.trim_start_matches('`').contains('`')
        };
        let level = bare.bytes().take_while(|&byte| byte == b'#').count();
        let comment = bare.strip_prefix("<!--").and_then(|rest| rest.strip_suffix("-->"));
        let (shape, text) = match ticked(bare) {
            // A box ends code whose fence was never closed.
            Some((is_ticked, text)) => {
                in_code = is_fence(text);
                (Shape::Box(is_ticked), text)
            }
            None if is_fence(bare) => {
                in_code = !in_code;
                (Shape::Code, line)
            }
            None if in_code => (Shape::Code, line),
            None if bare.chars().all(|c| "-=*_ ".contains(c)) => (Shape::Blank, ""),
            None if super::images::definition(bare).is_some() => (Shape::Blank, ""),
            None if let Some(comment) = comment => (Shape::Comment, comment.trim()),
            None if level > 0 && bare[level..].starts_with(' ') => {
                (Shape::Heading(level), bare[level..].trim())
            }
            None if bare.starts_with('>') => (Shape::Quote, bare),
            None if line.starts_with([' ', '\t']) => (Shape::Indented, line),
            None => (Shape::Text, line),
        };
        MdLine { number, shape, text }
    })
}

/// Whether the box that the line opens with is ticked, and the text after it.
fn ticked(line: &str) -> Option<(bool, &str)> {
    let item = line
        .trim_start_matches(|c: char| c.is_ascii_digit())
        .strip_prefix(['-', '*', '+', '.', ')'])?;
    let (tick, text) =
        item.trim_start_matches([' ', '\t', '\\']).strip_prefix('[')?.split_once(']')?;
    let tick = tick.trim_end_matches('\\');
    let is_ticked = ["x", "X", "✓", "✔"].contains(&tick.trim());
    ((is_ticked || tick.trim().is_empty()) && !text.starts_with('('))
        .then_some((is_ticked, text.trim()))
}
