//! The first three, on their steps.

use quizcast_protocol::Row;

use super::text::{self, Line, blank};
use super::theme::{self, BOLD, MUTED};

const CROWN: &str = "█▄█▄█";

/// The podium, whose highest step is `3 * step` rows tall. Equal ranks stand equally high.
pub(crate) fn draw(top: &[Row], width: usize, step: usize) -> Vec<Line> {
    let placed: Vec<_> = [1, 0, 2].into_iter().filter_map(|place| top.get(place)).collect();
    let each = (width.saturating_sub(2) / 3).clamp(1, 24);
    let columns: Vec<_> = placed.into_iter().map(|row| column(row, each, step)).collect();
    let tallest = columns.iter().map(Vec::len).max().unwrap_or(0);
    let first = (width + 1).saturating_sub(columns.len() * (each + 1)) / 2;
    (first..).step_by(each + 1).zip(columns).fold(Vec::new(), |lines, (left, column)| {
        text::beside(lines, left, [vec![blank(); tallest - column.len()], column].concat())
    })
}

fn column(row: &Row, width: usize, step: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    if row.rank == 1 && row.score > 0 {
        lines.extend(text::centred(CROWN, width, theme::medal(1)));
    }
    // A long word looks better shortened than broken, but Han and kana may break anywhere.
    let fitted =
        |word: &str| if word.is_ascii() { text::shorten(word, width) } else { word.into() };
    let name: Vec<_> = row.name.split(' ').map(fitted).collect();
    lines.extend(text::centred(&name.join(" "), width, BOLD));
    lines.extend(text::centred(&text::count(row.score, "pt"), width, MUTED));
    let height = step * (4 - row.rank.clamp(1, 3) as usize);
    for at in 0..height {
        let label = if at == (height - 1) / 2 { text::ordinal(row.rank) } else { String::new() };
        lines.extend(text::strip(&label, width, theme::solid(theme::medal(row.rank))));
    }
    lines
}
