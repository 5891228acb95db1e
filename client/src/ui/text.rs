//! Makes text safe for a terminal, measures it in columns, and arranges it in lines.

use std::borrow::Cow;

use ratatui::buffer::CellWidth;
use ratatui::style::Style;
use textwrap::WordSeparator;
use unicode_segmentation::UnicodeSegmentation;

use crate::language::language;

pub(crate) type Line = ratatui::text::Line<'static>;
pub(crate) type Span = ratatui::text::Span<'static>;

/// Text as one line that cannot command a terminal or turn its neighbours around.
pub(crate) fn clean(text: &str) -> Cow<'_, str> {
    let safe = |c: char| match c {
        '\n' | '\t' | '\u{2028}' | '\u{2029}' => Some(' '),
        '\r' | '\u{61c}' | '\u{200e}' | '\u{200f}' => None,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}' => None,
        _ if c.is_control() => Some(char::REPLACEMENT_CHARACTER),
        _ => Some(c),
    };
    if text.chars().all(|c| safe(c) == Some(c)) {
        return text.into();
    }
    text.chars().filter_map(safe).collect()
}

/// The columns that text takes once drawn.
pub(crate) fn width(text: &str) -> usize {
    clean(text).graphemes(true).map(|grapheme| usize::from(grapheme.cell_width())).sum()
}

pub(crate) fn line_width(line: &Line) -> usize {
    line.iter().map(|span| width(&span.content)).sum()
}

pub(crate) fn widest(lines: &[Line]) -> usize {
    lines.iter().map(line_width).max().unwrap_or(0)
}

pub(crate) fn span(text: impl Into<String>, style: Style) -> Span {
    Span::styled(text.into(), style)
}

pub(crate) fn line(text: impl Into<String>, style: Style) -> Line {
    span(text, style).into()
}

pub(crate) fn blank() -> Line {
    Line::default()
}

pub(crate) fn gap(columns: usize) -> Span {
    " ".repeat(columns).into()
}

/// One line after another, on the same row.
pub(crate) fn then(first: impl Into<Line>, second: impl Into<Line>) -> Line {
    let mut joined = first.into();
    joined.spans.extend(second.into().spans);
    joined
}

/// Text cut to `columns`, with an ellipsis if anything was lost.
pub(crate) fn shorten(text: &str, columns: usize) -> String {
    let text = clean(text);
    if width(&text) <= columns {
        return text.into_owned();
    }
    let mut used = 1;
    let fits = |grapheme: &&str| {
        used += width(grapheme);
        used <= columns
    };
    text.graphemes(true).take_while(fits).chain((columns > 0).then_some("…")).collect()
}

/// Text in rows of at most `columns`. Line breaks and indentation are kept, for code,
/// and the rest of a long line of code is set further in than its start.
pub(crate) fn wrap(text: &str, columns: usize) -> Vec<String> {
    wrap_lines(text, columns, |indent, words| {
        text.contains('\n')
            && (indent > 0 || words.ends_with([';', '{', '}', ')', ']']) || words.contains(" = "))
    })
}

/// The same for what is known to be code, whose tabs stop at every fourth column.
pub(crate) fn wrap_code(code: &str, columns: usize) -> Vec<String> {
    let to_next_stop = |line: String, cell: &str| match cell.strip_suffix('\t') {
        Some(cell) => line + cell + &" ".repeat(4 - width(cell) % 4),
        None => line + cell,
    };
    let spaced = |line: &str| line.split_inclusive('\t').fold(String::new(), to_next_stop);
    wrap_lines(&String::from_iter(code.split_inclusive('\n').map(spaced)), columns, |_, _| true)
}

/// `is_code` is asked of each line's indent and words.
fn wrap_lines(text: &str, columns: usize, is_code: impl Fn(usize, &str) -> bool) -> Vec<String> {
    let mut rows = Vec::new();
    for written in text.lines() {
        let written = written.replace('\t', "    ");
        let written = clean(written.trim_end());
        let words = written.trim_start_matches(' ');
        let mut indent = (written.len() - words.len()).min(columns / 2);
        let further = (indent + if is_code(indent, words) { 2 } else { 0 }).min(columns / 2);
        let mut finish = |row: &mut String, indent: usize| {
            rows.push(format!("{:indent$}{}", "", row.trim_end()));
            row.clear();
        };
        let (mut row, mut used) = (String::new(), 0);
        for word in WordSeparator::UnicodeBreakProperties.find_words(words) {
            let whole = width(word.word) <= columns - if used > 0 { further } else { indent };
            let pieces = if whole { vec![word.word] } else { word.word.graphemes(true).collect() };
            for piece in pieces {
                if used > 0 && indent + used + width(piece) > columns {
                    finish(&mut row, indent);
                    (indent, used) = (further, 0);
                }
                row += piece;
                used += width(piece);
            }
            row += word.whitespace;
            used += word.whitespace.len();
        }
        finish(&mut row, indent);
    }
    if rows.is_empty() {
        rows.push(String::new());
    }
    rows
}

pub(crate) fn paragraph(text: &str, columns: usize, style: Style) -> Vec<Line> {
    wrap(text, columns).into_iter().map(|row| line(row, style)).collect()
}

/// Something to be typed, broken only at its spaces if it can be, so that a link stays whole.
pub(crate) fn command(text: &str, columns: usize, style: Style) -> Vec<Line> {
    flow(text.split(' ').flat_map(|word| paragraph(word, columns, style)), 1, columns)
}

/// A paragraph with every row in the middle of `columns`.
pub(crate) fn centred(text: &str, columns: usize, style: Style) -> Vec<Line> {
    paragraph(text, columns, style).into_iter().map(|row| centre(row, columns)).collect()
}

/// A paragraph to the right of a bullet or a label.
pub(crate) fn hang(label: impl Into<Line>, text: &str, columns: usize, style: Style) -> Vec<Line> {
    let label = label.into();
    let indent = line_width(&label);
    beside(vec![label], indent, paragraph(text, columns.saturating_sub(indent), style))
}

/// A solid strip as wide as `columns`, with its text in the middle.
pub(crate) fn strip(text: &str, columns: usize, style: Style) -> Vec<Line> {
    let fill = |row| Line::from_iter(pad(row, columns).into_iter().map(|span| span.style(style)));
    centred(text, columns, style).into_iter().map(fill).collect()
}

/// A box's four corners, its rule and its side.
pub(super) fn edges(is_heavy: bool) -> [&'static str; 6] {
    if is_heavy {
        ["┏", "┓", "┗", "┛", "━", "┃"]
    } else {
        ["╭", "╮", "╰", "╯", "─", "│"]
    }
}

/// Lines of `inside` columns, in a box four columns wider.
pub(crate) fn boxed(lines: Vec<Line>, inside: usize, edge: Style, is_heavy: bool) -> Vec<Line> {
    let [top_left, top_right, bottom_left, bottom_right, rule, side] = edges(is_heavy);
    let rule = |left, right| line(format!("{left}{}{right}", rule.repeat(inside + 2)), edge);
    let walled = |row| then(line(side, edge) + gap(1), pad(row, inside + 1)) + span(side, edge);
    let rows = lines.into_iter().map(walled);
    [rule(top_left, top_right)]
        .into_iter()
        .chain(rows)
        .chain([rule(bottom_left, bottom_right)])
        .collect()
}

/// A heading, with a rule to the end of the row.
pub(crate) fn heading(text: &str, columns: usize) -> Line {
    let rule = "─".repeat(columns.saturating_sub(width(text) + 1));
    then(span(text, super::theme::ACCENT.bold()), span(format!(" {rule}"), super::theme::MUTED))
}

pub(crate) fn pad(line: impl Into<Line>, columns: usize) -> Line {
    spread(line, blank(), columns)
}

pub(crate) fn centre(line: impl Into<Line>, columns: usize) -> Line {
    let line = line.into();
    then(gap(columns.saturating_sub(line_width(&line)) / 2), line)
}

/// Lines moved together to the middle of `columns`.
pub(crate) fn centre_block(lines: Vec<Line>, columns: usize) -> Vec<Line> {
    let indent = columns.saturating_sub(widest(&lines)) / 2;
    beside(Vec::new(), indent, lines)
}

/// One line at each end of a row.
pub(crate) fn spread(left: impl Into<Line>, right: impl Into<Line>, columns: usize) -> Line {
    let (left, right) = (left.into(), right.into());
    let between = columns.saturating_sub(line_width(&left) + line_width(&right));
    then(left + gap(between), right)
}

/// Two blocks side by side, the second starting at column `at`.
pub(crate) fn beside(left: Vec<Line>, at: usize, right: Vec<Line>) -> Vec<Line> {
    let rows = left.len().max(right.len());
    let (mut left, mut right) = (left.into_iter(), right.into_iter());
    let row = |_| then(pad(left.next().unwrap_or_default(), at), right.next().unwrap_or_default());
    (0..rows).map(row).collect()
}

/// Items set like words, `between` columns apart.
pub(crate) fn flow(
    items: impl IntoIterator<Item = Line>,
    between: usize,
    columns: usize,
) -> Vec<Line> {
    let mut rows: Vec<Line> = Vec::new();
    for item in items {
        match rows.last_mut() {
            Some(row) if line_width(row) + between + line_width(&item) <= columns => {
                row.spans.extend(then(gap(between), item));
            }
            _ => rows.push(item),
        }
    }
    rows
}

/// The blocks that have anything in them, with a blank row between each two.
pub(crate) fn stack(blocks: impl IntoIterator<Item = Vec<Line>>) -> Vec<Line> {
    let blocks: Vec<_> = blocks.into_iter().filter(|block| !block.is_empty()).collect();
    blocks.join(&blank())
}

/// "1 point", "2 points", for the console, which is in English.
pub(crate) fn count(number: impl Into<u64>, noun: &str) -> String {
    let number = number.into();
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "A, B or C".
pub(crate) fn either(items: impl Iterator<Item = impl ToString>) -> String {
    language().or(&Vec::from_iter(items.map(|item| item.to_string())))
}

/// "1st", "12th", "23rd".
pub(crate) fn ordinal(rank: u32) -> String {
    t!("ordinal", rank)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_direction_changes_are_disarmed_and_joiners_kept() {
        assert_eq!(clean("\x1b[2Ja\u{9b}b\u{202e}c\u{2067}\nd"), "�[2Ja�bc d");
        assert_eq!(clean("👩‍🔬 می\u{200c}خواهم"), "👩‍🔬 می\u{200c}خواهم");
    }

    #[test]
    fn wrapping_loses_nothing_and_never_overflows() {
        let text = "光合成で植物が取り込む気体 👩‍🔬❤️ pneumonoultramicroscopic e\u{301}te\u{301} a-b";
        for columns in 2..40 {
            let rows = wrap(text, columns);
            assert!(rows.iter().all(|row| width(row) <= columns), "{rows:?}");
            assert_eq!(rows.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }

    #[test]
    fn code_keeps_its_line_breaks_and_indentation() {
        let rows = wrap("if x:\r\n\tprint(a,  b) # and so on\n\nend", 18);
        assert_eq!(rows, ["if x:", "    print(a,  b) #", "      and so on", "", "end"]);
    }

    #[test]
    fn the_rest_of_a_long_line_of_code_does_not_look_like_a_new_one() {
        let rows = wrap("Say what this one prints.\nprint(first, second)", 18);
        assert_eq!(rows, ["Say what this one", "prints.", "print(first,", "  second)"]);
    }

    #[test]
    fn shortening_never_splits_a_wide_character() {
        assert_eq!(shorten("王小明王小明", 6), "王小…");
        assert_eq!(shorten("Ada", 3), "Ada");
    }

    #[test]
    fn the_teens_are_all_th() {
        let places = [1, 2, 3, 4, 11, 12, 13, 21, 112].map(ordinal).join(" ");
        assert_eq!(places, "1st 2nd 3rd 4th 11th 12th 13th 21st 112th");
    }
}
