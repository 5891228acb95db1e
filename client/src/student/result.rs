//! How a round went for the student, above how it went for the room.

use quizcast_protocol::{Outcome, RoundResult, Row, Scoreboard, TeamRow};
use ratatui::style::Style;

use super::answers::Answer;
use crate::ui::text::{self, Line, blank, centred, line};
use crate::ui::theme::{self, ACCENT, BOLD, MUTED, PLAIN, RIGHT, WARNING, WRONG};
use crate::ui::{Key, Page, Target, board, reveal};

pub(super) fn draw(page: &mut Page, scoreboard: &Scoreboard, answer: Option<Answer>, alone: bool) {
    let (width, height) = (page.width(), page.height());
    let mut lines = Vec::new();
    if let Some(you) = &scoreboard.you {
        lines = banner(you, width, height >= if alone { 20 } else { reveal::TALL });
        lines.extend(you.phrase.iter().flat_map(|phrase| centred(phrase, width, PLAIN.italic())));
        lines
            .extend(lost_answer(you, answer).iter().flat_map(|note| centred(note, width, WARNING)));
        lines.extend(first_vote(you).iter().flat_map(|note| centred(note, width, MUTED)));
        lines.extend(standing(you, scoreboard, alone, width));
        lines.extend((height >= 16).then(blank));
    }
    let room = height.saturating_sub(lines.len());
    if alone {
        let mine = scoreboard.you.as_ref().and_then(|you| you.choice);
        lines.extend(reveal::unvoted(&scoreboard.reveal, mine, width, room));
        let rows = 0..height.max(lines.len());
        page.targets = vec![Target { rows, columns: 0..width, key: Key::Enter }];
    } else {
        lines.extend(reveal::draw(scoreboard, width, room));
    }
    reveal::place(page, lines);
}

pub(super) fn verdict(you: &RoundResult) -> (&'static str, Style) {
    match you.outcome {
        Some(Outcome::Correct) => ("Correct!", RIGHT),
        Some(Outcome::Wrong) => ("Wrong", WRONG),
        Some(Outcome::Timeout) => ("Time's up", WRONG),
        Some(Outcome::Missed) => ("You missed this one. No strike.", WARNING),
        Some(Outcome::Void) => ("This question is void", ACCENT),
        Some(_) => ("The round is over", ACCENT),
        None => ("You're in from the next question", ACCENT),
    }
}

fn banner(you: &RoundResult, width: usize, tall: bool) -> Vec<Line> {
    let (words, style) = verdict(you);
    let words = match style {
        RIGHT if you.earned > 0 => format!("✓ {words}  +{}", you.earned),
        RIGHT => format!("✓ {words}"),
        WRONG => format!("✗ {words}"),
        _ => words.into(),
    };
    let words = if tall { format!(" \n{words}\n ") } else { words };
    text::strip(&words, width, theme::solid(style))
}

/// What to say of an answer that was given and did not count.
pub(super) fn lost_answer(you: &RoundResult, answer: Option<Answer>) -> Option<String> {
    let lost = answer.filter(|answer| you.choice != Some(answer.choice))?.choice;
    Some(match you.choice {
        Some(kept) => {
            format!("Your change to {lost} did not reach the host in time: {kept} stands.")
        }
        None => format!("Your answer, {lost}, did not reach the host in time."),
    })
}

pub(super) fn first_vote(you: &RoundResult) -> Option<String> {
    you.first_choice.map(|first| format!("Your first vote was {first}."))
}

/// "Otters: 2nd", or just the team if it is not among the leaders.
pub(super) fn team(you: &Row, teams: &[TeamRow]) -> Option<String> {
    let name = you.team.as_ref()?;
    let row = teams.iter().find(|team| team.name == *name);
    Some(
        row.map_or(format!("Your team: {name}"), |row| {
            format!("{name}: {}", text::ordinal(row.rank))
        }),
    )
}

/// What the round did to their strikes.
pub(super) fn strikes(you: &RoundResult, limit: u32, alone: bool) -> Option<(String, Style)> {
    let struck = matches!(you.outcome, Some(Outcome::Wrong | Outcome::Timeout));
    Some(match you.row.strikes {
        _ if you.row.out && alone => (format!("Strike {limit}: you're out!"), WRONG.bold()),
        _ if you.row.just_out => {
            let news = "You're out! Keep practising: your answers still count for your percent.";
            (news.into(), WARNING.bold())
        }
        _ if you.row.out => ("Out, and practising".into(), MUTED),
        _ if limit == 0 => return None,
        _ if you.strikes_cleared > 0 => ("Strikes cleared".into(), RIGHT),
        // A revival can leave a wrong answer with no strike to show for it.
        strikes @ 1.. if struck => (format!("Strike {strikes} of {limit}"), WRONG),
        0 if alone => ("No strikes".into(), MUTED),
        _ => return None,
    })
}

/// Their place, or alone their score, and their strikes.
fn standing(you: &RoundResult, scoreboard: &Scoreboard, alone: bool, width: usize) -> Vec<Line> {
    let row = &you.row;
    let mut place = match alone {
        true => line(format!("Score {}", row.score), BOLD),
        false => line(format!("{} of {}", text::ordinal(row.rank), scoreboard.players), BOLD),
    };
    let moved = board::movement(row);
    if !moved.spans.is_empty() {
        place = text::then(place + text::gap(1), moved);
    }
    let strikes = strikes(you, scoreboard.game.strike_limit, alone);
    if let (Some((news, style)), true) = (&strikes, row.just_out && !alone) {
        return [vec![text::centre(place, width)], centred(news, width, *style)].concat();
    }
    let strikes = strikes.map(|(news, style)| line(news, style));
    let team = team(row, &scoreboard.teams).map(|team| line(text::shorten(&team, width), BOLD));
    let rows = text::flow([place].into_iter().chain(team).chain(strikes), 4, width);
    rows.into_iter().map(|row| text::centre(row, width)).collect()
}
