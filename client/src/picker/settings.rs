//! The picker's second step: a sheet of settings, where Enter takes them as they stand.

use quizcast_protocol::{Scoring, Settings};
use ratatui::style::Style;
use tui_input::InputRequest;

use super::class_form::{ClassForm, FormRow};
use super::row::{Wording, cycle, cycle_numbers, row};
use super::{Bank, ClassRule, Options, Order};
use crate::ui::text::{self, Line, blank, span};
use crate::ui::theme::{self, BOLD, PLAIN, WARNING};
use crate::ui::{Key, Page};

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Count,
    Level,
    Category,
    Order,
    Seconds,
    Strikes,
    Scoring,
    Partial,
    Auto,
    Class(ClassRule),
}

pub(super) struct Sheet {
    pub source: String,
    pub options: Options,
    bank: Bank,
    at: usize,
    /// The number being typed on this row.
    typed: Option<u32>,
}

impl Sheet {
    pub(super) fn new(source: String, bank: Bank, mut options: Options) -> Self {
        // A flag meant for another quiz must not leave this one with nothing to ask.
        options.level.take_if(|level| !bank.levels.contains(level));
        let wanted = options.category.take().map(|wanted| wanted.to_lowercase());
        options.category =
            bank.categories.iter().find(|name| Some(name.to_lowercase()) == wanted).cloned();
        Self { source, options, bank, at: 0, typed: None }
    }

    fn rows(&self) -> Vec<Setting> {
        let mut rows = vec![Setting::Count];
        rows.extend((self.bank.levels.len() > 1).then_some(Setting::Level));
        rows.extend((!self.bank.categories.is_empty()).then_some(Setting::Category));
        rows.extend([Setting::Order, Setting::Seconds, Setting::Strikes]);
        rows.extend([Setting::Scoring, Setting::Partial, Setting::Auto]);
        rows.extend(ClassRule::ALL.map(Setting::Class));
        rows
    }

    pub(super) fn go_to_roster(&mut self, class: &ClassForm) {
        self.at =
            self.rows().len() + class.rows().position(|row| row == FormRow::Roster).unwrap_or(0);
    }

    pub(super) fn press(&mut self, key: &Key, class: Option<&mut ClassForm>) {
        let (rows, typed) = (self.rows(), self.typed.take());
        let class_rows: Vec<_> = class.iter().flat_map(|class| class.rows()).collect();
        let class_row = self.at.checked_sub(rows.len()).and_then(|at| class_rows.get(at));
        let is_typing = matches!(class_row, Some(FormRow::Roster | FormRow::Label));
        let moved = key
            .moves(self.at, rows.len() + class_rows.len() + self.bank.notes.len())
            .filter(|_| !(is_typing && matches!(key, Key::Home | Key::End)));
        self.at = moved.unwrap_or(self.at);
        match (class.zip(class_row), moved) {
            (Some((class, &row)), None) => class.press(row, key),
            (Some((class, _)), Some(_)) => _ = class.read_roster(),
            (None, _) => {}
        }
        let Some(&setting) = rows.get(self.at) else { return };
        match key {
            Key::Right | Key::Char(' ') => self.step(setting, true),
            Key::Left => self.step(setting, false),
            Key::Char(c) if let Some(digit) = c.to_digit(10) => {
                self.typed = Some(typed.filter(|so_far| *so_far < 1000).unwrap_or(0) * 10 + digit);
                self.set(setting);
            }
            Key::Edit(InputRequest::DeletePrevChar) => {
                self.typed = typed.filter(|so_far| *so_far > 9).map(|so_far| so_far / 10);
                self.set(setting);
            }
            _ => {}
        }
    }

    fn set(&mut self, setting: Setting) {
        let Options { count, settings, .. } = &mut self.options;
        let positive = self.typed.filter(|number| *number > 0);
        match setting {
            Setting::Count => *count = positive,
            Setting::Seconds => settings.seconds = self.typed,
            Setting::Strikes => settings.strikes = self.typed.unwrap_or(0),
            Setting::Auto => settings.auto = positive,
            Setting::Class(ClassRule::Teams) => {
                settings.teams = self.typed.filter(|teams| *teams > 1).unwrap_or(0)
            }
            _ => {}
        }
    }

    fn step(&mut self, setting: Setting, up: bool) {
        let (bank, options) = (&self.bank, &mut self.options);
        let settings = &mut options.settings;
        match setting {
            Setting::Count => {
                let counts = [5, 8, 10, 15, 20, 30, 50].into_iter().filter(|n| *n < bank.questions);
                cycle_numbers(&mut options.count, or_none(counts), up);
            }
            Setting::Level => cycle(&mut options.level, or_none(bank.levels.clone()), up),
            Setting::Category => cycle(&mut options.category, or_none(bank.categories.clone()), up),
            Setting::Order => {
                let orders = vec![Order::Ladder, Order::Shuffle, Order::File];
                cycle(options.order.get_or_insert(bank.order), orders, up);
            }
            Setting::Seconds => {
                cycle_numbers(
                    &mut settings.seconds,
                    or_none([0, 10, 15, 20, 30, 45, 60, 90, 120]),
                    up,
                );
            }
            Setting::Strikes => cycle_numbers(&mut settings.strikes, vec![0, 1, 2, 3, 4, 5], up),
            Setting::Scoring => {
                cycle(&mut settings.scoring, vec![Scoring::Points, Scoring::Speed], up)
            }
            Setting::Partial => settings.partial = !settings.partial,
            Setting::Auto => cycle_numbers(&mut settings.auto, or_none([3, 5, 8, 10, 15, 30]), up),
            Setting::Class(rule) => rule.step(settings, up),
        }
    }

    fn wording(&self, setting: Setting) -> Wording {
        let Options { count, level, category, order, settings } = &self.options;
        match setting {
            Setting::Count => {
                let narrowed = level.is_some() || category.is_some();
                let value = match count.filter(|count| *count < self.bank.questions) {
                    Some(count) => format!("{count} at random"),
                    None if narrowed => "All that match".into(),
                    None => format!("All {}", self.bank.questions),
                };
                ("Questions", value, "You can also type a number.")
            }
            Setting::Level => {
                ("Level", level.and_then(theme::level).unwrap_or("Every level".into()), "")
            }
            Setting::Category => {
                ("Category", category.clone().unwrap_or("Every category".into()), "")
            }
            Setting::Order => {
                let value = match order.unwrap_or(self.bank.order) {
                    Order::Ladder => "Easy to hard",
                    Order::Shuffle => "Shuffled",
                    Order::File => "As written",
                };
                ("Order", value.into(), "")
            }
            Setting::Seconds if settings.seconds == Some(0) => {
                ("Time", "No timer".into(), "A round waits for every answer.")
            }
            Setting::Seconds => {
                let usual = format!("As written, or {} s", Settings::USUAL_SECONDS);
                let value = settings.seconds.map_or(usual, |seconds| format!("{seconds} s each"));
                ("Time", value, "You can also type the seconds.")
            }
            Setting::Strikes if settings.strikes == 0 => {
                ("Strikes", "Nobody is put out".into(), "")
            }
            Setting::Strikes => {
                let value = format!("Out after {}", settings.strikes);
                ("Strikes", value, "Players who are out keep practising.")
            }
            Setting::Scoring => match settings.scoring {
                Scoring::Speed => ("Scoring", "Speed".into(), "Faster right answers earn more."),
                _ => ("Scoring", "Points".into(), "Every right answer earns the same."),
            },
            Setting::Partial if settings.partial => {
                ("Part marks", "On".into(), "A partly right answer earns its share.")
            }
            Setting::Partial => ("Part marks", "Off".into(), "A partly right answer is wrong."),
            Setting::Auto => {
                let value = settings.auto.map(|seconds| format!("By itself after {seconds} s"));
                ("Move on", value.unwrap_or("When I say".into()), "How long each scoreboard stays.")
            }
            Setting::Class(rule) => rule.wording(settings),
        }
    }

    pub(super) fn draw(
        &self,
        page: &mut Page,
        width: usize,
        class: Option<&ClassForm>,
    ) -> Vec<Line> {
        page.header(&self.bank.title, &text::count(self.bank.questions, "question"), blank());
        page.keys(&[("Enter", "go"), ("↑↓", "move"), ("←→", "change"), ("Esc", "back")]);
        let mut lines = vec![text::heading("Settings", width)];
        for (index, setting) in self.rows().into_iter().enumerate() {
            if index == self.at {
                page.focus = Some(if index == 0 { 0 } else { lines.len() }..lines.len() + 1);
            }
            lines.push(row(self.wording(setting), index == self.at, width));
        }
        let mut before = self.rows().len();
        if let Some(class) = class {
            class.draw(page, &mut lines, self.at.checked_sub(before), width);
            before += class.rows().count();
        }
        for (index, text) in self.bank.notes.iter().enumerate() {
            if index == 0 {
                lines.extend([blank(), text::heading(&t!("about-this-file"), width)]);
            }
            // The cursor runs on through the notes, so that a long list can be read to its end.
            let (top, here) = (lines.len(), before + index == self.at);
            lines.extend(note(text, width, if here { BOLD } else { PLAIN }));
            if here {
                page.focus = Some(top..lines.len());
            }
        }
        lines
    }
}

/// A file's warnings, and the questions of it that were skipped.
pub(crate) fn notes(notes: &[String], width: usize) -> Vec<Line> {
    let notes = notes.iter().flat_map(|text| note(text, width, PLAIN));
    [text::heading(&t!("about-this-file"), width)].into_iter().chain(notes).collect()
}

fn note(text: &str, width: usize, style: Style) -> Vec<Line> {
    text::hang(span("! ", WARNING), text, width, style)
}

fn or_none<T>(values: impl IntoIterator<Item = T>) -> Vec<Option<T>> {
    [None].into_iter().chain(values.into_iter().map(Some)).collect()
}
