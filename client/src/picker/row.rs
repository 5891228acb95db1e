//! One row of a list of settings: how it is drawn, and how it steps through its values.

use crate::ui::text::{self, Line, line, span};
use crate::ui::theme::{self, ACCENT, BOLD, MUTED, PLAIN};

/// A setting's label, its value and a line of help.
pub(crate) type Wording = (&'static str, String, &'static str);

/// A setting and its value. If the cursor is `here` it has arrows, and its help if that fits.
pub(crate) fn row((label, value, help): Wording, here: bool, width: usize) -> Line {
    let value = text::shorten(&value, width.saturating_sub(17));
    if !here {
        return line(format!("  {label:<10}   "), PLAIN) + span(value, BOLD);
    }
    let row = line(format!("▸ {label:<10} "), ACCENT.bold())
        + span(format!("◂ {value} ▸"), theme::solid(ACCENT));
    let fits = text::line_width(&row) + 2 + text::width(help) <= width;
    if fits && !help.is_empty() { row + span(format!("  {help}"), MUTED) } else { row }
}

/// Moves to the next or the previous of `values`, round and round.
pub(super) fn cycle<T: PartialEq>(value: &mut T, mut values: Vec<T>, up: bool) {
    let at = values.iter().position(|other| other == value).unwrap_or(0);
    let step = if up { 1 } else { values.len() - 1 };
    *value = values.swap_remove((at + step) % values.len());
}

/// The same for numbers, from one that a flag or typing may have put between the usual ones.
pub(super) fn cycle_numbers<T: Ord + Copy>(value: &mut T, mut values: Vec<T>, up: bool) {
    if let Err(at) = values.binary_search(value) {
        values.insert(at, *value);
    }
    cycle(value, values, up);
}
