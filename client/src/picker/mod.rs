//! Picks a quiz: a pack or a file from a list, and then how to play it.

mod class_form;
mod class_rules;
mod library;
pub(crate) mod plain;
mod row;
mod settings;
#[cfg(test)]
mod tests;

use std::io;
use std::ops::ControlFlow::{self, Break, Continue};

use quizcast_protocol::{Quiz, Settings};
use ratatui::layout::Size;

use self::class_form::ClassForm;
pub use self::class_form::ClassSetup;
pub(crate) use self::class_rules::ClassRule;
pub use self::library::{Bank, ClassLibrary, Entry, Library, Options, Order};
pub(crate) use self::row::row as setting_row;
use self::settings::Sheet;
pub(crate) use self::settings::notes;
use crate::ui::text::{self, blank, span};
use crate::ui::theme::{self, ACCENT, BOLD, MUTED, WRONG};
use crate::ui::{Field, Key, Page, Screen};

const WIDEST: usize = 76;

/// Lets the teacher pick a quiz, or leave with none.
pub async fn pick(screen: &mut Screen, library: &dyn Library) -> io::Result<Option<Quiz>> {
    run(screen, &mut Picker::new(library)).await
}

/// The same for a new room, whose `class` the teacher can change too. The quiz has its roster.
pub async fn pick_for_class(
    screen: &mut Screen,
    library: &dyn ClassLibrary,
    class: ClassSetup,
) -> io::Result<Option<(Quiz, ClassSetup)>> {
    let mut picker = Picker { class: Some(ClassForm::new(library, class)), ..Picker::new(library) };
    Ok(run(screen, &mut picker).await?.zip(picker.class.map(|class| class.setup)))
}

async fn run(screen: &mut Screen, picker: &mut Picker<'_>) -> io::Result<Option<Quiz>> {
    loop {
        let key = screen.key(|size| picker.page(size)).await?;
        if let Break(picked) = picker.press(key) {
            return Ok(picked);
        }
    }
}

pub(crate) struct Picker<'a> {
    library: &'a dyn Library,
    entries: Vec<Entry>,
    defaults: Options,
    /// An entry, or one past the last for the typed path.
    at: usize,
    path: Field,
    error: Option<String>,
    /// The second step, once a source has opened.
    sheet: Option<Sheet>,
    /// More rows for that step, if the quiz is for a new room.
    class: Option<ClassForm<'a>>,
}

/// The options for a room's next game, which keeps its class's teams and ways of voting.
pub(crate) fn options_after(library: &dyn Library, last: Settings) -> Options {
    let mut options = library.defaults();
    let next = &mut options.settings;
    (next.teams, next.reveal, next.change_answers) = (last.teams, last.reveal, last.change_answers);
    options
}

impl<'a> Picker<'a> {
    pub(crate) fn new(library: &'a dyn Library) -> Self {
        let (entries, defaults, path) = (library.entries(), library.defaults(), Field::default());
        Self { library, entries, defaults, at: 0, path, error: None, sheet: None, class: None }
    }

    /// For a room's next game, which keeps its teams and its way of answering unless told otherwise.
    pub(crate) fn after(library: &'a dyn Library, last: Settings) -> Self {
        Self { defaults: options_after(library, last), ..Self::new(library) }
    }

    /// Breaks with the quiz once one is picked, or with none if the teacher leaves.
    pub(crate) fn press(&mut self, key: Key) -> ControlFlow<Option<Quiz>> {
        self.error = None;
        let typing = self.at == self.entries.len();
        match (&mut self.sheet, key) {
            (_, Key::Quit) | (None, Key::Esc) => return Break(None),
            (Some(_), Key::Esc) => self.sheet = None,
            (Some(sheet), Key::Enter)
                if let Some(class) = &mut self.class
                    && !class.read_roster() =>
            {
                sheet.go_to_roster(class)
            }
            (Some(sheet), Key::Enter) => {
                let quiz = match &self.class {
                    Some(class) => class.quiz(&sheet.source, &sheet.options),
                    None => self.library.draw(&sheet.source, &sheet.options),
                };
                match quiz {
                    Ok(quiz) => return Break(Some(quiz)),
                    Err(error) => self.error = Some(error),
                }
            }
            (Some(sheet), key) => sheet.press(&key, self.class.as_mut()),
            (None, Key::Enter) => self.open(),
            (None, key @ (Key::Home | Key::End)) if typing => self.path.press(&key),
            (None, key) => match key.moves(self.at, self.entries.len() + 1) {
                Some(at) => self.at = at,
                None if matches!(key, Key::Left | Key::Right) && !typing => {}
                // Typing, or dropping a file on the window, goes to the path from anywhere.
                None => {
                    self.at = self.entries.len();
                    self.path.press(&key);
                }
            },
        }
        Continue(())
    }

    fn open(&mut self) {
        let source = match self.entries.get(self.at) {
            Some(entry) => entry.source.clone(),
            None if self.path.value().is_empty() => {
                return self.error = Some("Type the path of a question file first.".into());
            }
            None => self.library.locate(self.path.value()),
        };
        match self.library.open(&source) {
            Ok(bank) => self.sheet = Some(Sheet::new(source, bank, self.defaults.clone())),
            Err(error) => self.error = Some(error),
        }
    }

    pub(crate) fn page(&self, size: Size) -> Page {
        let mut page = Page::new(size, ("picker", u32::from(self.sheet.is_some())));
        let width = page.narrow(WIDEST);
        let lines = if let Some(sheet) = &self.sheet {
            if let Some(error) = &self.error {
                page.status(error, WRONG.bold());
            }
            sheet.draw(&mut page, width, self.class.as_ref())
        } else {
            self.list(&mut page, width)
        };
        page.body_from_top(lines);
        page
    }

    fn list(&self, page: &mut Page, width: usize) -> Vec<text::Line> {
        page.header("Pick a quiz", "", blank());
        page.keys(&[("↑↓", "move"), ("Enter", "choose"), ("Esc", "cancel")]);
        let error = |error: &String| text::hang(span("  ✗ ", WRONG), error, width, WRONG);
        let titles = self.entries.iter().map(|entry| text::width(&entry.title)).max().unwrap_or(0);
        let titles = titles.min(width.saturating_sub(4) * 2 / 3);
        let (mut lines, mut group) = (Vec::new(), "");
        for (index, entry) in self.entries.iter().enumerate() {
            let top = lines.len();
            if entry.group != group {
                group = &entry.group;
                lines.extend((index > 0).then(blank));
                lines.push(text::heading(group, width));
            }
            let (mark, style) =
                if index == self.at { ("▸", theme::solid(ACCENT)) } else { (" ", BOLD) };
            let title = span(format!(" {} ", text::shorten(&entry.title, titles)), style);
            let label = text::pad(text::then(span(mark, ACCENT.bold()), title), titles + 4);
            lines.push(
                label + span(text::shorten(&entry.detail, width - width.min(titles + 4)), MUTED),
            );
            if index == self.at {
                lines.extend(self.error.iter().flat_map(error));
                page.focus = Some(top..lines.len());
            }
        }
        lines.push(blank());
        let (top, typing) = (lines.len(), self.at == self.entries.len());
        let border = if typing { ACCENT.bold() } else { MUTED };
        let (field, column) =
            self.path.draw("Another file", "type its path, or drop it here", width, border);
        lines.extend(field);
        if typing {
            lines.extend(self.error.iter().flat_map(error));
            (page.focus, page.cursor) = (Some(top..lines.len()), Some((column, top + 1)));
        }
        lines
    }
}
