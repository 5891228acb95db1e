//! A question that waits for a yes, and what a panel can want after a key.

use quizcast_protocol::{Command, Seat};

use crate::ui::Page;

/// What a panel wants done with it.
#[expect(clippy::large_enum_variant, reason = "one is made for a key press, and none is kept")]
pub(super) enum Step {
    Stay,
    Close,
    Ask(Confirm),
    /// Opens the list of what was typed in a round.
    ListTyped(u32),
}

pub(super) struct Confirm {
    question: String,
    /// What `y` does, in a word or two.
    yes: &'static str,
    pub then: Then,
}

pub(super) enum Then {
    Send(Command),
    /// Moves on from a round with everyone out, or revives them on `r`.
    Finish(u32),
    /// Removes these players after the game, or erases them on `e`.
    Remove(Command, Vec<Seat>),
    ShowClass,
    ShowGrid,
    ShowKey,
    ShowHidden,
    Quit,
}

impl Confirm {
    pub(super) fn new(question: impl Into<String>, yes: &'static str, then: Then) -> Self {
        Self { question: question.into(), yes, then }
    }

    /// Whether it is about the phase that it was asked in, and no other.
    pub(super) fn goes_stale(&self) -> bool {
        matches!(
            self.then,
            Then::Finish(_)
                | Then::Remove(..)
                | Then::Send(Command::Next { .. } | Command::Close { .. } | Command::Skip { .. })
        )
    }

    pub(super) fn draw(&self, page: &mut Page) {
        let keys: &[_] = match self.then {
            Then::Finish(_) => &[("y", "revive all"), ("x", self.yes), ("Esc", "back")],
            Then::Remove(..) => &[("y", self.yes), ("e", "remove and erase"), ("n", "back")],
            _ => &[("y", self.yes), ("n", "back")],
        };
        page.ask(&self.question, keys);
    }
}
