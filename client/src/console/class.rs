//! The class list, for the teacher's eyes: everyone's score and strikes, and who is away or silent.

use std::collections::BTreeSet;

use quizcast_protocol::{ClassRow, Seat};

use crate::phase::Phase;
use crate::ui::text::{self, Line, blank, line, pad, span};
use crate::ui::theme::{self, ACCENT, BOLD, MUTED, PLAIN, RIGHT, WARNING};
use crate::ui::{Key, Page, board};

pub(super) const KEYS: &[(&str, &str)] =
    &[("↑↓", "move"), ("Space", "mark"), ("x", "remove"), ("Esc", "hide")];

/// Players are held by seat, since rows change places as scores do.
#[derive(Default)]
pub(super) struct ClassList {
    cursor: Option<Seat>,
    /// Where the cursor was, for when its player has gone.
    near: usize,
    marked: BTreeSet<Seat>,
}

impl ClassList {
    fn at(&self, class: &[ClassRow]) -> usize {
        let found = class.iter().position(|player| Some(player.row.seat) == self.cursor);
        found.unwrap_or(self.near.min(class.len().saturating_sub(1)))
    }

    /// Returns the question to ask and the seats to remove, if that is what the key wants.
    pub(super) fn press(&mut self, key: &Key, class: &[ClassRow]) -> Option<(String, Vec<Seat>)> {
        let at = self.at(class);
        let here = &class.get(at)?.row;
        self.near = match key {
            Key::Char(' ') => {
                if !self.marked.remove(&here.seat) {
                    self.marked.insert(here.seat);
                }
                (at + 1).min(class.len() - 1)
            }
            Key::Char('x') => {
                let rows = class.iter().map(|player| &player.row);
                let marked: Vec<_> = rows.filter(|row| self.marked.contains(&row.seat)).collect();
                let rows = if marked.is_empty() { vec![here] } else { marked };
                let who = match rows[..] {
                    [row] => row.name.clone(),
                    _ => format!("{} players", rows.len()),
                };
                let seats = rows.iter().map(|row| row.seat).collect();
                return Some((format!("Remove {who} from the room?"), seats));
            }
            _ => key.moves(at, class.len())?,
        };
        self.cursor = Some(class[self.near].row.seat);
        None
    }

    /// Only the page that holds the cursor is laid out, so a lecture hall costs no more than a class.
    pub(super) fn draw(&self, page: &mut Page, class: &[ClassRow], phase: &Phase) {
        let width = page.width().min(90);
        if class.is_empty() {
            return page.body(text::centred("Nobody has joined yet.", page.width(), MUTED));
        }
        let (at, rows) = (self.at(class), page.height().saturating_sub(2).max(1));
        let first = at / rows * rows;
        let last = (first + rows).min(class.len());
        let title = match class.len() {
            all if all <= rows => text::count(all as u64, "student"),
            all => format!("Students {}–{last} of {all}", first + 1),
        };
        let heads = ["#", "Name", "Score", "Right", "Missed", "Strikes", ""];
        let mut lines = vec![text::heading(&title, width)];
        lines.push(row(line("   ", PLAIN), heads.map(|head| line(head, MUTED)), width));

        for (index, player) in class.iter().enumerate().take(last).skip(first) {
            let marked = self.marked.contains(&player.row.seat);
            let cursor = line(if index == at { "▸" } else { " " }, ACCENT.bold());
            let marks = cursor + span(if marked { "● " } else { "  " }, WARNING);
            let name = if index == at { theme::solid(ACCENT) } else { PLAIN };
            let state = match phase {
                Phase::Question(..) if player.answered => line("answered", RIGHT),
                _ if player.away => line("away", WARNING.bold()),
                Phase::Question(..) => line("thinking", MUTED),
                _ => blank(),
            };
            let cells = [
                line(player.row.rank.to_string(), MUTED),
                line(text::shorten(&player.row.name, names(width)), name),
                line(player.row.score.to_string(), BOLD),
                line(player.correct.to_string(), PLAIN),
                line(player.missed.to_string(), if player.missed > 0 { WARNING } else { MUTED }),
                board::strikes(&player.row, phase.game().strike_limit),
                state,
            ];
            lines.push(row(marks, cells, width));
        }
        page.focus = Some(at - first + 2..at - first + 3);
        page.body_from_top(text::centre_block(lines, page.width()));
    }
}

/// From this width every column shows.
const WIDE: usize = 66;

fn names(width: usize) -> usize {
    width.saturating_sub(if width >= WIDE { 50 } else { 28 })
}

fn row(marks: Line, cells: [Line; 7], width: usize) -> Line {
    let [rank, name, score, right, missed, strikes, state] = cells;
    let figure = |cell, columns| text::spread(blank(), cell, columns);
    let name = pad(name, names(width));
    let cells = if width >= WIDE {
        let counts = text::then(figure(right, 7), figure(missed, 8));
        let rank = figure(rank, 4) + text::gap(2);
        [rank, name, figure(score, 7), counts, text::gap(2).into(), pad(strikes, 9), state]
    } else {
        [blank(), name, figure(score, 7), blank(), text::gap(2).into(), pad(strikes, 8), state]
    };
    cells.into_iter().fold(marks, text::then)
}
