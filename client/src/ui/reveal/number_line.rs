//! A room's numbers as columns over a line, with the stretch that is right marked on it.

use quizcast_protocol::NumberLine;
use ratatui::style::Style;

use crate::ui::text::{self, Line, span};
use crate::ui::theme::{MUTED, PLAIN, RIGHT};

const WIDEST: usize = 100;
const TALLEST: usize = 10;

/// One row of the chart, a character to a column.
#[derive(Clone)]
struct Cells(Vec<(char, Style)>);

impl Cells {
    fn fill(&mut self, from: usize, length: usize, with: char, style: Style) {
        self.0.iter_mut().skip(from).take(length).for_each(|cell| *cell = (with, style));
    }

    /// Writes some ASCII or a mark around a column, if it would touch nothing.
    fn label(&mut self, middle: usize, words: &str, style: Style) {
        let length = words.chars().count();
        let Some(last) = self.0.len().checked_sub(length) else { return };
        let from = middle.saturating_sub(length / 2).min(last);
        let mut around = self.0.iter().take(from + length + 1).skip(from.saturating_sub(1));
        if around.all(|(c, _)| *c == ' ') {
            (from..).zip(words.chars()).for_each(|(at, c)| self.0[at] = (c, style));
        }
    }

    fn line(self) -> Line {
        self.0.into_iter().map(|(c, style)| span(c, style)).collect()
    }
}

/// In about `height` rows. Right answers are solid, and wrong ones shaded.
pub(super) fn draw(numbers: &NumberLine, void: bool, width: usize, height: usize) -> Vec<Line> {
    let (width, parts) = (width.min(WIDEST), numbers.counts.len());
    if parts == 0 || width < parts {
        return Vec::new();
    }
    let outliers = outliers(numbers, width);
    let tallest = height.saturating_sub(3 + outliers.len()).clamp(2, TALLEST);
    let most = numbers.counts.iter().copied().fold(1, u32::max);
    let tallest = tallest.min(most as usize);
    let rows_for = |count: u32| (u64::from(count) * tallest as u64).div_ceil(most.into()) as usize;

    let empty = Cells(vec![(' ', PLAIN); width]);
    // From the foot up, with a row for the count over the tallest column.
    let mut rows = vec![empty.clone(); tallest + 1];
    let thickness = width / parts;
    let left = |part: usize| ((2 * part + 1) * width / parts - thickness) / 2;
    let columns = || numbers.counts.iter().copied().enumerate().filter(|(_, count)| *count > 0);
    for (part, count) in columns() {
        let right = numbers.right.get(part).filter(|_| !void).map_or(0, |&it| it.min(count));
        for (at, row) in rows.iter_mut().enumerate().take(rows_for(count)) {
            let (block, style) = if at < rows_for(right) { ('█', RIGHT) } else { ('▒', MUTED) };
            row.fill(left(part), thickness, block, style);
        }
    }
    for (part, count) in columns() {
        rows[rows_for(count)].label(left(part) + thickness / 2, &count.to_string(), PLAIN);
    }

    let column = |number: f64| {
        let share = (number - numbers.from) / (numbers.to - numbers.from);
        ((share * width as f64) as usize).min(width - 1)
    };
    let (mut axis, mut scale) = (Cells(vec![('─', MUTED); width]), empty);
    for &[low, high] in numbers.bands.iter().filter(|_| !void) {
        let (from, to) = (column(low), column(high));
        axis.fill(from, to.saturating_sub(from) + 1, '━', RIGHT.bold());
        scale.label(from.midpoint(to), "✓", RIGHT.bold());
    }
    scale.label(0, &short(numbers.from), MUTED);
    scale.label(width, &short(numbers.to), MUTED);
    rows.into_iter().rev().chain([axis, scale]).map(Cells::line).chain(outliers).collect()
}

/// How many are off each end.
fn outliers(numbers: &NumberLine, width: usize) -> Vec<Line> {
    let end = |count: u32, words: String| {
        span(if count > 0 { text::shorten(&words, width / 2) } else { String::new() }, MUTED)
    };
    let (below, above) = (numbers.below, numbers.above);
    let left = end(below, format!("◂ {}", t!("numbers-below", count = below)));
    let right = end(above, format!("{} ▸", t!("numbers-above", count = above)));
    Vec::from_iter((below > 0 || above > 0).then(|| text::spread(left, right, width)))
}

/// `9.6`, `1500` or `3e8`.
fn short(number: f64) -> String {
    let (plain, power) = (number.to_string(), format!("{number:e}"));
    if plain.len() > power.len() + 4 { power } else { plain }
}
