//! One line of text that the user edits.

use ratatui::style::Style;
use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;

use super::Key;
use super::text::{self, Line, clean, line, pad, span, then};
use super::theme::{BOLD, MUTED};

/// Longer than any link or path, and short enough that a stray paste stays cheap.
const MOST_CHARS: usize = 1024;

#[derive(Debug, Default)]
pub(crate) struct Field {
    input: Input,
    /// Whether it shows dots in place of its text.
    pub secret: bool,
}

impl Field {
    pub(crate) fn set(&mut self, text: &str) {
        self.input = Input::new(clean(text).into_owned());
    }

    pub(crate) fn value(&self) -> &str {
        self.input.value().trim()
    }

    pub(crate) fn press(&mut self, key: &Key) {
        let request = match key {
            Key::Char(c) => return self.insert(&c.to_string()),
            Key::Paste(text) => return self.insert(text.trim_matches(['\r', '\n'])),
            Key::Left => InputRequest::GoToPrevChar,
            Key::Right => InputRequest::GoToNextChar,
            Key::Home => InputRequest::GoToStart,
            Key::End => InputRequest::GoToEnd,
            Key::Edit(request) => *request,
            _ => return,
        };
        self.input.handle(request);
    }

    fn insert(&mut self, text: &str) {
        let room = MOST_CHARS.saturating_sub(self.input.value().chars().count());
        for c in clean(text).chars().take(room) {
            self.input.handle(InputRequest::InsertChar(c));
        }
    }

    /// The field as a box three rows high, and the cursor's column on the middle one.
    pub(crate) fn draw(
        &self,
        label: &str,
        example: &str,
        columns: usize,
        border: Style,
    ) -> (Vec<Line>, usize) {
        let room = columns.saturating_sub(4);
        let shown = |c| if self.secret { '•' } else { c };
        let mut chars = self.input.value().chars().map(shown);
        let before: String = chars.by_ref().take(self.input.cursor()).collect();
        let mut used = 0;
        let fits = |(_, grapheme): &(usize, &str)| {
            used += text::width(grapheme);
            used < room
        };
        let start = before.grapheme_indices(true).rev().take_while(fits).last();
        let before = &before[start.map_or(before.len(), |(at, _)| at)..];
        let content = if self.input.value().is_empty() {
            line(text::shorten(example, room), MUTED)
        } else {
            line(text::shorten(&format!("{before}{}", String::from_iter(chars)), room), BOLD)
        };
        let rule = |columns: usize| "─".repeat(columns);
        let top = format!("╭─ {label} {}╮", rule(room.saturating_sub(text::width(label) + 1)));
        let lines = vec![
            line(top, border),
            then(span("│ ", border), pad(content, room)) + span(" │", border),
            line(format!("╰{}╯", rule(room + 2)), border),
        ];
        (lines, 2 + text::width(before))
    }
}
