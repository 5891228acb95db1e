//! One row of a table, as text, whichever kind of file it came from.

use std::borrow::Cow;

use crate::Place;

/// Cells further right are dropped, which bounds the memory that a row can take.
const MAX_COLUMNS: usize = 64;

pub(in crate::read) struct Row<'a> {
    pub(super) at: Place,
    /// The cells, trimmed, up to the last that isn't blank.
    pub(super) cells: Vec<Cow<'a, str>>,
    /// How many cells it was written with, blank ones included.
    pub(super) width: usize,
}

impl<'a> Row<'a> {
    pub(in crate::read) fn new(at: Place) -> Self {
        Self { at, cells: Vec::new(), width: 0 }
    }

    pub(in crate::read) fn push(&mut self, cell: Cow<'a, str>) {
        let padding = |c: char| c.is_whitespace() || c == '\u{200b}';
        let cell: Cow<'a, str> = match cell {
            Cow::Borrowed(text) => text.trim_matches(padding).into(),
            Cow::Owned(text) => text.trim_matches(padding).to_owned().into(),
        };
        if !cell.is_empty() && self.width < MAX_COLUMNS {
            self.cells.resize(self.width, Cow::Borrowed(""));
            self.cells.push(cell);
        }
        self.width += 1;
    }

    pub(in crate::read) fn is_blank(&self) -> bool {
        self.cells.is_empty()
    }

    pub(super) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }
}
