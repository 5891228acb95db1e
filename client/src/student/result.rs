//! How a round went for the student, above how it went for the room.

use quizcast_protocol::{Outcome, RoundResult, Scoreboard};

use super::player::Answer;
use crate::ui::text::{self, Line, blank, centred, line};
use crate::ui::theme::{self, ACCENT, BOLD, MUTED, PLAIN, RIGHT, WARNING, WRONG};
use crate::ui::{Page, board, reveal};

pub(super) fn draw(page: &mut Page, scoreboard: &Scoreboard, answer: Option<Answer>) {
    let (width, height) = (page.width(), page.height());
    let mut lines = Vec::new();
    if let Some(you) = &scoreboard.you {
        lines = verdict(you, width, height >= reveal::TALL);
        lines.extend(you.phrase.iter().flat_map(|phrase| centred(phrase, width, PLAIN.italic())));
        if let (Some(lost), None) = (answer, you.choice) {
            let note = format!("Your answer, {}, did not reach the host in time.", lost.choice);
            lines.extend(centred(&note, width, WARNING));
        }
        lines.extend(standing(you, scoreboard, width));
        lines.extend((height >= 16).then(blank));
    }
    lines.extend(reveal::draw(scoreboard, width, height.saturating_sub(lines.len())));
    reveal::place(page, lines);
}

fn verdict(you: &RoundResult, width: usize, tall: bool) -> Vec<Line> {
    let (words, style) = match you.outcome {
        Some(Outcome::Correct) if you.earned > 0 => (format!("✓ Correct!  +{}", you.earned), RIGHT),
        Some(Outcome::Correct) => ("✓ Correct!".into(), RIGHT),
        Some(Outcome::Wrong) => ("✗ Wrong".into(), WRONG),
        Some(Outcome::Timeout) => ("✗ Time's up".into(), WRONG),
        Some(Outcome::Missed) => ("You missed this one. No strike.".into(), WARNING),
        Some(_) => ("The round is over".into(), ACCENT),
        None => ("You're in from the next question".into(), ACCENT),
    };
    let words = if tall { format!(" \n{words}\n ") } else { words };
    text::strip(&words, width, theme::solid(style))
}

/// Their place, and what the round did to their strikes.
fn standing(you: &RoundResult, scoreboard: &Scoreboard, width: usize) -> Vec<Line> {
    let (row, limit) = (&you.row, scoreboard.game.strike_limit);
    let mut place = line(format!("{} of {}", text::ordinal(row.rank), scoreboard.players), BOLD);
    let moved = board::movement(row);
    if !moved.spans.is_empty() {
        place = text::then(place + text::gap(1), moved);
    }
    let struck = matches!(you.outcome, Some(Outcome::Wrong | Outcome::Timeout));
    let strikes = match row.strikes {
        _ if row.just_out => {
            let news = "You're out! Keep practising: your answers still count for your percent.";
            return [vec![text::centre(place, width)], centred(news, width, WARNING.bold())]
                .concat();
        }
        _ if row.out => Some(line("Out, and practising", MUTED)),
        _ if limit == 0 => None,
        _ if you.strikes_cleared > 0 => Some(line("Strikes cleared", RIGHT)),
        strikes if struck => Some(line(format!("Strike {strikes} of {limit}"), WRONG)),
        _ => None,
    };
    let rows = text::flow([place].into_iter().chain(strikes), 4, width);
    rows.into_iter().map(|row| text::centre(row, width)).collect()
}
