//! The rows under the settings that a new room has: its class or its roster, its label and SSH.

use quizcast_protocol::{Quiz, RosterEntry};

use super::library::{ClassLibrary, Options};
use super::row::{self, Wording};
use crate::ui::text::{self, Line, blank, span};
use crate::ui::theme::{ACCENT, WRONG};
use crate::ui::{Field, Key, Page};

/// Who a new room is for, and how they reach it.
#[derive(Clone, Debug, Default)]
pub struct ClassSetup {
    /// The name of one of the teacher's classes, which takes the place of a roster.
    pub class: Option<String>,
    /// The path of the roster, or nothing.
    pub roster: String,
    /// The students on it, once it has been read.
    pub students: Vec<RosterEntry>,
    /// What the teacher calls the class.
    pub label: Option<String>,
    /// Whether students can play over SSH. None where that is not to be had.
    pub ssh: Option<bool>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum FormRow {
    Class,
    Roster,
    Label,
    Ssh,
}

pub(super) struct ClassForm<'a> {
    library: &'a dyn ClassLibrary,
    pub setup: ClassSetup,
    classes: Vec<(String, Vec<RosterEntry>)>,
    roster: Field,
    label: Field,
    /// Why the roster cannot be used.
    error: Option<String>,
}

impl<'a> ClassForm<'a> {
    pub(super) fn new(library: &'a dyn ClassLibrary, setup: ClassSetup) -> Self {
        let (mut roster, mut label) = (Field::default(), Field::default());
        roster.set(&setup.roster);
        label.set(setup.label.as_deref().unwrap_or_default());
        let mut form =
            Self { library, setup, classes: library.classes(), roster, label, error: None };
        form.read_roster();
        form
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = FormRow> {
        let class = (!self.classes.is_empty()).then_some(FormRow::Class);
        let others = self.setup.class.is_none().then_some([FormRow::Roster, FormRow::Label]);
        class
            .into_iter()
            .chain(others.into_iter().flatten())
            .chain(self.setup.ssh.map(|_| FormRow::Ssh))
    }

    pub(super) fn press(&mut self, row: FormRow, key: &Key) {
        match row {
            FormRow::Class if matches!(key, Key::Left | Key::Right | Key::Char(' ')) => {
                // Having none comes after the last.
                let stops = self.classes.len() + 1;
                let at =
                    self.classes.iter().take_while(|it| Some(&it.0) != self.setup.class.as_ref());
                let step = if *key == Key::Left { stops - 1 } else { 1 };
                let (class, students) =
                    self.classes.get((at.count() + step) % stops).cloned().unzip();
                (self.setup.class, self.setup.students) = (class, students.unwrap_or_default());
                self.error = None;
            }
            FormRow::Roster => {
                self.roster.press(key);
                if self.roster.value() != self.setup.roster {
                    self.setup.roster = self.roster.value().into();
                    (self.setup.students, self.error) = (Vec::new(), None);
                }
            }
            FormRow::Label => {
                self.label.press(key);
                self.setup.label =
                    Some(self.label.value().into()).filter(|it: &String| !it.is_empty());
            }
            FormRow::Ssh if matches!(key, Key::Left | Key::Right | Key::Char(' ')) => {
                self.setup.ssh = self.setup.ssh.map(|on| !on);
            }
            FormRow::Class | FormRow::Ssh => {}
        }
    }

    /// Reads the roster, if one is named and has not been read, and says whether all is well.
    pub(super) fn read_roster(&mut self) -> bool {
        if !self.setup.roster.is_empty() && self.setup.students.is_empty() {
            match self.library.read_roster(&self.setup.roster) {
                Ok(students) => (self.setup.students, self.error) = (students, None),
                Err(error) => self.error = Some(error),
            }
        }
        self.error.is_none()
    }

    pub(super) fn quiz(&self, source: &str, options: &Options) -> Result<Quiz, String> {
        self.library.draw_for(self.setup.students.clone(), source, options)
    }

    fn wording(&self, row: FormRow) -> Wording {
        let ClassSetup { class, roster, students, label, ssh } = &self.setup;
        match row {
            FormRow::Class => {
                let size = text::count(students.len() as u64, "student");
                let value = class.as_ref().map_or("None".into(), |name| format!("{name}: {size}"));
                ("Class", value, "Its marks go in its markbook.")
            }
            FormRow::Roster => {
                let value = match students.len() as u64 {
                    _ if roster.is_empty() => "None: anyone can join".into(),
                    0 => roster.clone(),
                    many => format!("{}, from {roster}", text::count(many, "student")),
                };
                ("Roster", value, "a table of your students: type its path, or drop it here")
            }
            FormRow::Label => {
                let value = label.as_deref().unwrap_or("None");
                ("Label", value.into(), "what the results call this class, such as 7B")
            }
            FormRow::Ssh => {
                let value = if *ssh == Some(true) { "On" } else { "Off" };
                ("SSH", value.into(), "Lets students play with plain ssh too.")
            }
        }
    }

    /// Adds the rows to a sheet's `lines`. The one that the cursor is `at` is a box if it takes text.
    pub(super) fn draw(
        &self,
        page: &mut Page,
        lines: &mut Vec<Line>,
        at: Option<usize>,
        width: usize,
    ) {
        lines.extend([blank(), text::heading("Class", width)]);
        for (index, row) in self.rows().enumerate() {
            let (top, here) = (lines.len(), at == Some(index));
            let (label, value, help) = self.wording(row);
            let typing = |field: &Field| field.draw(label, help, width, ACCENT.bold());
            match row {
                FormRow::Roster if here => page.type_in(lines, typing(&self.roster)),
                FormRow::Label if here => page.type_in(lines, typing(&self.label)),
                _ => lines.push(row::row((label, value, help), here, width)),
            }
            if let (FormRow::Roster, Some(error)) = (row, &self.error) {
                lines.extend(text::hang(span("  ✗ ", WRONG), error, width, WRONG));
            }
            if here {
                page.focus = Some(top..lines.len());
            }
        }
    }
}
