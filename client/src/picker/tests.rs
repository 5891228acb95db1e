//! The picker, over a small library.

use quizcast_protocol::{RevealMode, RosterEntry, Scoring};

use super::*;
use crate::samples::{FakeLibrary, rows, shows, snapshot};

fn press(picker: &mut Picker, keys: impl IntoIterator<Item = Key>) -> Option<Quiz> {
    keys.into_iter().filter_map(|key| picker.press(key).break_value()).last()?
}

#[test]
fn enter_takes_the_flags_that_suit_the_quiz() {
    let mut picker = Picker::new(&FakeLibrary);
    snapshot("picker_list", |size| picker.page(size));
    press(&mut picker, [Key::Down, Key::Enter]);
    snapshot("picker_settings", |size| picker.page(size));
    let options = &picker.sheet.as_ref().unwrap().options;
    assert_eq!((options.level, options.category.as_deref()), (None, Some("Biology")));
    assert_eq!(press(&mut picker, [Key::Enter]).unwrap().questions.len(), 12);
}

#[test]
fn settings_change_by_arrow_or_by_number() {
    use Key::{Char, Down, End, Enter, Left, Right, Up};
    let class = [Enter, Right, End, Right, Up, Right, Up, Right, Up];
    let keys = class.into_iter().chain([
        Right,
        Up,
        Right,
        Up,
        Right,
        Up,
        Left,
        Up,
        Char('4'),
        Char('0'),
        Down,
        Enter,
    ]);
    let quiz = press(&mut Picker::new(&FakeLibrary), keys).unwrap();
    let settings = quiz.settings;
    assert_eq!((quiz.questions.len(), settings.seconds, settings.strikes), (15, Some(40), 2));
    assert_eq!(
        (settings.scoring, settings.partial, settings.auto),
        (Scoring::Speed, false, Some(3))
    );
    assert_eq!(
        (settings.teams, settings.reveal, settings.change_answers),
        (2, RevealMode::Manual, true)
    );
}

#[test]
fn a_path_that_fails_says_why_and_stays_to_be_corrected() {
    let mut picker = Picker::new(&FakeLibrary);
    press(&mut picker, [Key::Paste("Scienc".into()), Key::Enter]);
    assert!(shows(|size| picker.page(size)).contains("Scienc: there is no such file"));
    let quiz = press(&mut picker, [Key::Char('e'), Key::Enter, Key::Enter]);
    assert_eq!(quiz.unwrap().title, "Science");
}

#[test]
fn a_files_warnings_can_be_reached_on_a_small_terminal() {
    let mut picker = Picker::new(&FakeLibrary);
    press(&mut picker, [Key::Down, Key::Enter, Key::End]);
    let screen = rows(&picker.page(Size::new(40, 8)).paint(0).buffer).concat();
    assert!(screen.contains("line 7: skipped"));
}

impl ClassLibrary for FakeLibrary {
    fn classes(&self) -> Vec<(String, Vec<RosterEntry>)> {
        vec![("7B".into(), Vec::new())]
    }

    fn read_roster(&self, path: &str) -> Result<Vec<RosterEntry>, String> {
        Some(Vec::new()).filter(|_| path == "8a.csv").ok_or("there is no such file".into())
    }

    fn draw_for(
        &self,
        _: Vec<RosterEntry>,
        source: &str,
        options: &Options,
    ) -> Result<Quiz, String> {
        self.draw(source, options)
    }
}

#[test]
fn a_roster_that_fails_takes_the_cursor_even_below_a_row_of_classes() {
    let setup = ClassSetup { roster: "8a.cs".into(), ..ClassSetup::default() };
    let class = Some(ClassForm::new(&FakeLibrary, setup));
    let mut picker = Picker { class, ..Picker::new(&FakeLibrary) };
    assert!(press(&mut picker, [Key::Enter, Key::Enter]).is_none());
    assert!(press(&mut picker, [Key::Char('v'), Key::Enter]).is_some());
}
