//! The console for work at each student's own pace: how far the class has got, and the grid of students by questions.

use std::time::Duration;

use quizcast_protocol::{Command, GridRow, Moment, Outcome, Stage, Work, whole_percent};
use tokio::time::Instant;

use super::confirm::Step;
use super::room::Room;
use crate::times::{DayEnd, read_time, show_time};
use crate::ui::text::{self, Line, gap, line, paragraph, span};
use crate::ui::theme::{self, ACCENT, BOLD, MUTED, PLAIN, RIGHT, WARNING, WRONG};
use crate::ui::{Field, Key, Page};

/// A student who has been on a question for this long, and is still there, is stuck.
const STUCK_AFTER: Duration = Duration::from_secs(120);
pub(super) const MARKS_AT: &str = "Students see their marks at";
const NAME_COLUMNS: usize = 18;
const STATE_COLUMNS: usize = 24;

/// What is safe on a projector: when it is due, and how many are where.
pub(super) fn summary(room: &Room, work: &Work, width: usize) -> Vec<Line> {
    let rows = &room.grid.rows;
    let working = rows.iter().filter(|row| row.stage == Stage::Working).count();
    let not_begun = rows.iter().filter(|row| row.attempt == 0).count();
    let counts = format!(
        "{} handed in · {working} working · {not_begun} not begun",
        rows.len().saturating_sub(working + not_begun)
    );
    let codes =
        work.has_codes.then_some("Each student needs their code: `quizcast class codes CLASS`");
    let codes = codes.map_or(Vec::new(), |codes| paragraph(codes, width, MUTED));
    [vec![text::heading(&when(work), width)], paragraph(&counts, width, BOLD), codes].concat()
}

/// In place of the lobby, once there is nothing left to join.
pub(super) fn closed(page: &mut Page, room: &Room) {
    let (Some(work), width) = (room.work(), page.narrow(60)) else { return };
    let marks = [paragraph(MARKS_AT, width, MUTED), paragraph(room.link(), width, BOLD)];
    page.body(text::stack([summary(room, work, width), marks.concat()]));
}

pub(super) fn when(work: &Work) -> String {
    match (work.stage, work.opens, work.due) {
        (Stage::Early, Some(opens), _) => format!("Opens {}", show_time(opens)),
        (Stage::Closed, _, Some(due)) => format!("Closed {}", show_time(due)),
        (_, _, Some(due)) => format!("Due {}", show_time(due)),
        _ => "Open until you end it".into(),
    }
}

fn student(room: &Room, row: Option<u32>) -> Option<&GridRow> {
    room.grid.rows.iter().find(|student| Some(student.row) == row)
}

fn due_of(room: &Room, row: Option<u32>) -> Option<Moment> {
    student(room, row).and_then(|student| student.due).or(room.work()?.due)
}

/// Moves the due time of one row of the grid, or of everyone, and says whether what was typed is a time.
pub(super) fn set_due(room: &mut Room, row: Option<u32>, typed: &str) -> bool {
    let from = due_of(room, row);
    let due = (typed.trim() != "none").then(|| read_time(typed, DayEnd::End, from)).transpose();
    match &due {
        Ok(due) => {
            let notice = due.map_or("That due time is taken off.".into(), |it| {
                format!("Due {}.", show_time(it))
            });
            room.send_saying(Command::SetDue { due: *due, row }, notice);
        }
        Err(advice) => room.hint = Some(format!("That is no time: {advice}.")),
    }
    due.is_ok()
}

/// A new due time, as it is typed.
#[derive(Default)]
pub(super) struct NewDue {
    /// The one student whose it is.
    row: Option<u32>,
    field: Field,
}

impl NewDue {
    pub(super) const KEYS: &[(&str, &str)] = &[("Enter", "save"), ("Esc", "back")];

    pub(super) fn press(&mut self, key: &Key, room: &mut Room) -> Step {
        match key {
            Key::Esc => return Step::Close,
            Key::Enter if set_due(room, self.row, self.field.value()) => return Step::Close,
            Key::Enter => {}
            _ => self.field.press(key),
        }
        Step::Stay
    }

    pub(super) fn draw(&self, page: &mut Page, room: &Room) {
        let (width, student) = (page.narrow(60), student(room, self.row));
        let mut lines = vec![text::heading(student.map_or("Everyone", |row| &row.name), width)];
        let due = due_of(room, self.row);
        let example = due.map_or(String::new(), |due| format!("now {}", show_time(due)));
        page.type_in(&mut lines, self.field.draw("Due", &example, width, ACCENT.bold()));
        lines.extend(paragraph(
            "Type 2027-03-05 16:00, fri 16:00, +7d for a week more, or none.",
            width,
            MUTED,
        ));
        page.body(lines);
    }
}

#[derive(Default)]
pub(super) struct GridView {
    at: usize,
    /// How many questions have been scrolled past.
    skipped: usize,
    due: Option<NewDue>,
}

impl GridView {
    pub(super) fn keys(&self) -> &'static [(&'static str, &'static str)] {
        let own =
            &[("↑↓←→", "move"), ("e", "more time"), ("a", "another attempt"), ("Esc", "back")];
        if self.due.is_some() { NewDue::KEYS } else { own }
    }

    pub(super) fn press(&mut self, key: Key, room: &mut Room) -> Step {
        if let Some(due) = &mut self.due {
            if matches!(due.press(&key, room), Step::Close) {
                self.due = None;
            }
            return Step::Stay;
        }
        match (key.lower(), room.grid.rows.get(self.at)) {
            (Key::Esc, _) => return Step::Close,
            (Key::Char('e'), Some(row)) => {
                self.due = Some(NewDue { row: Some(row.row), ..NewDue::default() })
            }
            (Key::Char('a'), Some(GridRow { seat: Some(seat), name, .. })) => {
                let notice = format!("{name} can make one more attempt.");
                room.send_saying(Command::AllowAttempt { seat: *seat }, notice);
            }
            (Key::Char('a'), Some(row)) => room.hint = Some(format!("{} has not begun.", row.name)),
            (Key::Left, _) => self.skipped = self.skipped.saturating_sub(10),
            (Key::Right, Some(row)) if self.skipped + 10 < row.cells.len() => self.skipped += 10,
            (key, _) => self.at = key.moves(self.at, room.grid.rows.len()).unwrap_or(self.at),
        }
        Step::Stay
    }

    pub(super) fn draw(&self, page: &mut Page, room: &Room, now: Instant) {
        if let Some(due) = &self.due {
            return due.draw(page, room);
        }
        let (width, rows) = (page.width(), &room.grid.rows);
        let across = width.saturating_sub(NAME_COLUMNS + STATE_COLUMNS + 4).max(5);
        let shown =
            self.skipped..rows.first().map_or(0, |row| row.cells.len()).min(self.skipped + across);
        let ruler = String::from_iter(shown.clone().step_by(5).map(|at| format!("{:<5}", at + 1)));
        let mut lines = vec![gap(NAME_COLUMNS + STATE_COLUMNS + 2) + span(ruler, MUTED)];
        let (most, age) = (
            page.height().saturating_sub(3).max(1),
            room.class_heard.map_or(Duration::ZERO, |at| now - at),
        );
        for (at, row) in rows.iter().enumerate().skip(self.at / most * most).take(most) {
            let (pointer, style) =
                if at == self.at { ("▸ ", ACCENT.bold()) } else { ("  ", PLAIN) };
            let name =
                line(format!("{pointer}{}", text::shorten(&row.name, NAME_COLUMNS - 1)), style);
            let start = text::pad(
                text::then(text::pad(name, NAME_COLUMNS + 2), state(row, age)),
                NAME_COLUMNS + STATE_COLUMNS + 2,
            );
            lines.push(shown.clone().fold(start, |line, at| line + cell(row, at)));
        }
        let key = format!("✓ right  {} partly  ✗ wrong  • given  ? on it  · blank", theme::PARTLY);
        let own = rows
            .get(self.at)
            .and_then(|row| Some(format!("{} has until {}.", row.name, show_time(row.due?))));
        lines.extend([text::blank(), line(text::shorten(&own.unwrap_or(key), width), MUTED)]);
        page.body_from_top(lines);
    }
}

fn state(row: &GridRow, age: Duration) -> Line {
    let (on_it, mark) = (Duration::from(row.for_ms) + age, row.percent.map(whole_percent));
    let mark = mark.map_or(String::new(), |percent| format!(" {percent}%"));
    match (row.stage, row.round) {
        (Stage::Working, Some(round)) if row.here && on_it >= STUCK_AFTER => {
            line(format!("stuck on {round}: {} min", on_it.as_secs() / 60), WARNING.bold())
        }
        (Stage::Working, _) if row.here => line("working", ACCENT),
        (Stage::Working, _) => line("begun, and away", MUTED),
        (Stage::Closed, _) if row.attempt == 0 => line("absent", MUTED),
        _ if row.attempt == 0 => line("not begun", MUTED),
        _ if row.attempt > 1 => line(format!("handed in ×{}{mark}", row.attempt), BOLD),
        _ => line(format!("handed in{mark}"), BOLD),
    }
}

fn cell(row: &GridRow, at: usize) -> text::Span {
    let (sign, style) = match row.cells.get(at).copied().flatten() {
        Some(Outcome::Correct) => ('✓', RIGHT),
        Some(Outcome::Partial) => (theme::PARTLY, WARNING),
        Some(Outcome::Wrong) => ('✗', WRONG),
        Some(Outcome::Void) => (' ', PLAIN),
        Some(_) => ('•', ACCENT),
        None if row.round == Some(at as u32 + 1) => ('?', WARNING.bold()),
        None => ('·', MUTED),
    };
    span(sign, style)
}
