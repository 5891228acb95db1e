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
    /// What going ahead does, in a word or two.
    yes: &'static str,
    pub then: Then,
}

pub(super) enum Then {
    Send(Command),
    /// With everyone out, revives them on `y`, or moves on from this round on `x`.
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

    fn keys(&self) -> Vec<(&str, &str)> {
        match self.then {
            Then::Finish(_) => vec![("y", "revive all"), ("x", self.yes), ("Esc", "back")],
            Then::Remove(..) => vec![("y", self.yes), ("e", "remove and erase"), ("n", "back")],
            _ => vec![("y", self.yes), ("n", "back")],
        }
    }

    pub(super) fn draw(&self, page: &mut Page) {
        page.ask(&self.question, &self.keys());
    }

    /// The same as one plain line.
    pub(super) fn sentence(&self) -> String {
        let ways = self.keys().into_iter().filter(|(_, what)| *what != "back");
        let ways = String::from_iter(ways.map(|(key, what)| format!("{key} to {what}, ")));
        format!("{} Type {ways}or n to go back.", self.question)
    }
}
