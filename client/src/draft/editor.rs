//! What the ways of making an answer have in common.

use quizcast_protocol::{Asked, Choice, Response};

use super::list::Canvas;
use crate::letters::choice_of;
use crate::ui::Key;

/// How one kind of answer is made.
pub(super) trait Editor: Send + Sync {
    fn response(&self) -> Option<Response>;

    /// Makes it this response, as far as that fits the question.
    fn set(&mut self, response: &Response);

    fn press(&mut self, key: &Key) -> Pressed;

    /// What to ask before Enter sends something that they may not have meant.
    fn doubt(&self, _is_touched: bool) -> Option<String> {
        None
    }

    /// What to do, for the status line.
    fn advice(&self) -> String;

    /// Its keys and what they do, for the foot. `enter` is among them if Enter would send it.
    fn keys(&self, enter: (String, String)) -> Vec<(String, String)>;

    fn draw(&self, asked: &Asked, canvas: &mut Canvas);
}

/// What a key did.
#[derive(Debug, PartialEq)]
pub(crate) enum Pressed {
    Changed,
    /// The answer is as it was.
    Moved,
    /// It did nothing, for this reason.
    Hint(String),
    Send,
}

/// The choice that a key stands for, among so many. Letters that a slow line delivers together look
/// like a paste, and count: nothing is sent until Enter, which may be just behind them.
pub(super) fn choice_for(key: &Key, offered: usize) -> Option<Choice> {
    let key = match key {
        Key::Paste(text) => Key::Char(text.parse().ok()?),
        key => key.clone(),
    };
    let letter = match (key.clone().lower(), key) {
        // Even where it also stands for yes, as J does in German.
        (_, Key::Char(letter)) if letter.is_ascii_alphabetic() => letter.to_ascii_lowercase(),
        (Key::Char(letter), _) => letter,
        _ => return None,
    };
    choice_of(letter).filter(|choice| choice.index() < offered)
}

pub(super) fn is_space(key: &Key) -> bool {
    matches!(key, Key::Char(' ')) || matches!(key, Key::Paste(text) if text == " ")
}

#[test]
fn each_of_twelve_letters_picks_its_choice_in_every_language() {
    for language in quizcast_locales::Language::all() {
        for (place, letter) in ('a'..='l').enumerate() {
            let picked = crate::language::speaking(language, || choice_for(&Key::Char(letter), 12));
            assert_eq!(picked, Choice::at(place), "{letter} in {}", language.tag());
        }
    }
}
