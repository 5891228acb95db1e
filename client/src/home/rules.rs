//! The main menu's page of rules, for any game.

use crate::student::rules::bullet;
use crate::ui::text::{self, Line};

const RULES: [(&str, &[&str]); 4] = [
    (
        "Questions",
        &[
            "Each has one right choice. Answer with its letter.",
            "Your first answer stands. Any other key costs nothing.",
            "They climb from Easy to Medium to Hard: 5, 10 and 20 points in the packs.",
        ],
    ),
    (
        "Three strikes",
        &[
            "A wrong answer, or running out of time, is a strike.",
            "A right answer clears your strikes. Three in a row and you're out.",
        ],
    ),
    (
        "On your own",
        &[
            "There is no timer. Choose the full quiz to play with no strikes.",
            "Finish a game and its score is saved. The best five make the leaderboard.",
        ],
    ),
    (
        "In a class",
        &[
            "Everyone gets each question at once, against the clock.",
            "If you're out, keep answering: it still counts for your percent.",
        ],
    ),
];

pub(super) fn draw(width: usize) -> Vec<Line> {
    text::stack(RULES.map(|(heading, rules)| {
        let rules = rules.iter().flat_map(|rule| bullet(rule, width));
        [text::heading(heading, width)].into_iter().chain(rules).collect()
    }))
}

pub(super) fn tell() -> Vec<String> {
    RULES.map(|(heading, rules)| format!("{heading}: {}", rules.join(" "))).into()
}
