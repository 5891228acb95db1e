//! The rules, as this game's settings make them.

use quizcast_protocol::{GameInfo, Scoring};

use crate::ui::Page;
use crate::ui::text::{self, Line, span};
use crate::ui::theme::{ACCENT, PLAIN};

/// How to answer on a screen.
pub(crate) const PRESS: &str = "Press a letter or click it.";
/// How to answer in plain lines.
pub(crate) const TYPE: &str = "Type a letter and press Enter.";

/// What is worth knowing before the first question.
pub(crate) fn brief(game: &GameInfo, how: &str) -> Vec<String> {
    let scoring = match game.scoring {
        Scoring::Speed => "The faster a right answer, the more it earns.",
        _ => "A right answer earns the question's points.",
    };
    let strikes = match game.strike_limit {
        0 => "Nobody is put out in this game.".into(),
        1 => "One strike and you're out.".into(),
        limit => format!("{limit} strikes in a row and you're out."),
    };
    vec![how.into(), scoring.into(), strikes]
}

pub(crate) fn bullet(rule: &str, width: usize) -> Vec<Line> {
    text::hang(span("• ", ACCENT), rule, width, PLAIN)
}

pub(super) fn all(game: &GameInfo, how: &str, alone: bool) -> Vec<String> {
    let unless = if alone { "" } else { ", unless the question says that you can change it" };
    let mut rules = brief(game, &format!("{how} Your first answer stands{unless}."));
    if game.strike_limit > 0 {
        rules.push("A wrong answer, or none, is a strike. A right one clears them.".into());
    }
    if game.strike_limit > 0 && !alone {
        let out =
            "If you're out, your score stops, but keep answering: it counts for your percent.";
        rules.push(out.into());
    }
    rules.push(match alone {
        true => "A game that you leave before its end is not saved.".into(),
        false => "If your connection drops, you keep your seat and come back by yourself.".into(),
    });
    rules
}

pub(super) fn draw(page: &mut Page, game: &GameInfo, alone: bool) {
    page.id = ("rules", 0);
    page.keys(&[("Esc", "back"), ("q", "quit")]);
    let rules = all(game, PRESS, alone);
    let width = page.width().min(72);
    let bullets: Vec<_> = rules.iter().map(|rule| bullet(rule, width)).collect();
    let heading = vec![text::heading("How to play", width)];
    let mut lines = text::stack([heading.clone(), text::stack(bullets.clone())]);
    if lines.len() > page.height() {
        lines = [heading, bullets.concat()].concat();
    }
    page.body(text::centre_block(lines, page.width()));
}
