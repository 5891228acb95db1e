//! How a file writes true and false.

use crate::read::draft::Draft;
use crate::read::{Answers, Findings, Guess, Spot, words};

/// What stands for true and false, where a question has no choices.
#[derive(Clone, Copy)]
pub(super) enum Truths {
    /// Among typed answers, "F" is fluorine.
    Words,
    Initials,
    Digits,
}

impl Truths {
    pub(super) fn of(drafts: &[Draft], told: Option<Answers>, findings: &mut Findings) -> Self {
        let is_bare = |draft: &&Draft| !draft.has_choices() && draft.may_be_chosen();
        let keys = || drafts.iter().filter(is_bare).filter_map(Draft::written);
        if told == Some(Answers::OneIsTrue) {
            return Self::Digits;
        }
        let digits = keys().filter(|key| ["0", "1"].contains(key)).count();
        if told.is_none() && digits > 1 && digits == drafts.len() {
            let reason = "there are no choices, so 1 was read as true and 0 as false. \
                          If they are not, add --answers text";
            let ways = vec![Answers::OneIsTrue, Answers::Text];
            findings.guess(Spot::FILE, reason, Guess::Answers(ways));
            return Self::Digits;
        }
        let truths = keys().filter(|key| words::truth(key).is_some()).count();
        // No element is T, so a file that has it has a section of truths.
        if truths * 2 > keys().count() || ["T", "F"].iter().all(|it| keys().any(|key| key == *it)) {
            Self::Initials
        } else {
            Self::Words
        }
    }

    pub(super) fn find(self, key: &str) -> Option<([&'static str; 2], usize)> {
        match (self, key) {
            (Self::Digits, "1") => words::truth("true"),
            (Self::Digits, "0") => words::truth("false"),
            (Self::Words, _) if key.len() == 1 => None,
            _ => words::truth(key),
        }
    }
}
