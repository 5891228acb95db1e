//! How a round went for the student, above how it went for the room.

use quizcast_protocol::{Asked, Outcome, RoundResult, Row, Scoreboard, TeamRow};
use ratatui::style::Style;

use super::answers::Answer;
use crate::ui::text::{self, Line, blank, centred, line};
use crate::ui::theme::{self, ACCENT, BOLD, MUTED, PLAIN, RIGHT, WARNING, WRONG};
use crate::ui::{Key, Page, Target, board, reveal, rich};

pub(super) fn draw(page: &mut Page, scoreboard: &Scoreboard, answer: Option<&Answer>, alone: bool) {
    page.show_pictures(rich::pictures(&scoreboard.reveal.asked));
    let (width, height) = (page.width(), page.height());
    let mut lines = Vec::new();
    if let Some(you) = &scoreboard.you {
        lines = banner(you, width, height >= if alone { 20 } else { reveal::TALL });
        lines.extend(you.phrase.iter().flat_map(|phrase| centred(phrase, width, PLAIN.italic())));
        let lost = answer.and_then(|answer| answer.lost(you));
        lines.extend(lost.iter().flat_map(|note| centred(note, width, WARNING)));
        lines.extend(first_vote(you).iter().flat_map(|note| centred(note, width, MUTED)));
        let first = first_response(you, &scoreboard.reveal.asked);
        lines.extend(
            first.map(|note| text::centre(line(text::shorten(&note, width), MUTED), width)),
        );
        lines.extend(standing(you, scoreboard, alone, width));
        lines.extend((height >= 16).then(blank));
    }
    let room = height.saturating_sub(lines.len());
    if alone {
        lines.extend(reveal::unvoted(scoreboard, width, room));
        let rows = 0..height.max(lines.len());
        page.targets = vec![Target { rows, columns: 0..width, key: Key::Enter }];
    } else {
        lines.extend(reveal::draw(scoreboard, width, room));
    }
    reveal::place(page, lines);
}

pub(super) fn verdict(you: &RoundResult) -> (String, Style) {
    match you.outcome {
        Some(Outcome::Correct) => (t!("verdict-correct"), RIGHT),
        Some(Outcome::Partial) => (partly_right(you.mark), WARNING),
        Some(Outcome::Unscored) if you.responded => (t!("verdict-thanks"), ACCENT),
        Some(Outcome::Unscored) => (t!("verdict-unscored"), ACCENT),
        Some(Outcome::Wrong) => (t!("verdict-wrong"), WRONG),
        Some(Outcome::Timeout) => (t!("time-is-up"), WRONG),
        Some(Outcome::Missed) => (t!("verdict-missed"), WARNING),
        Some(Outcome::Void) => (t!("verdict-void"), ACCENT),
        Some(_) => (t!("verdict-over"), ACCENT),
        None => (t!("verdict-joined"), ACCENT),
    }
}

/// "Partly right: 66%", for a mark in thousandths.
pub(super) fn partly_right(mark: Option<u32>) -> String {
    t!("verdict-partial", percent = percent(mark))
}

pub(super) fn percent(mark: Option<u32>) -> u32 {
    mark.unwrap_or(0) / 10
}

fn banner(you: &RoundResult, width: usize, tall: bool) -> Vec<Line> {
    let (words, style) = verdict(you);
    let earned = if you.earned > 0 { format!("  +{}", you.earned) } else { String::new() };
    let words = match style {
        _ if you.outcome == Some(Outcome::Partial) => format!("{} {words}{earned}", theme::PARTLY),
        RIGHT => format!("✓ {words}{earned}"),
        WRONG => format!("✗ {words}"),
        _ => words,
    };
    let words = if tall { format!(" \n{words}\n ") } else { words };
    text::strip(&words, width, theme::solid(style))
}

pub(super) fn first_vote(you: &RoundResult) -> Option<String> {
    you.first_choice.map(|choice| t!("your-first-vote", choice))
}

/// The same for a question of any other kind.
fn first_response(you: &RoundResult, asked: &Asked) -> Option<String> {
    you.first_response.as_ref().map(|first| t!("your-first-response", answer = asked.spell(first)))
}

/// "Otters: 2nd", or just the team if it is not among the leaders.
fn team(you: &Row, teams: &[TeamRow]) -> Option<String> {
    let name = you.team.as_ref()?;
    let row = teams.iter().find(|team| team.name == *name);
    Some(
        row.map_or(t!("your-team", team = name), |row| {
            t!("team-place", team = name, rank = row.rank)
        }),
    )
}

/// What the round did to their strikes.
pub(super) fn strikes(you: &RoundResult, limit: u32, alone: bool) -> Option<(String, Style)> {
    let struck = matches!(you.outcome, Some(Outcome::Wrong | Outcome::Partial | Outcome::Timeout));
    Some(match you.row.strikes {
        _ if you.row.out && alone => (t!("out-alone", limit), WRONG.bold()),
        _ if you.row.just_out => (t!("just-out"), WARNING.bold()),
        _ if you.row.out => (t!("out-and-practising"), MUTED),
        _ if limit == 0 => return None,
        _ if you.strikes_cleared > 0 => (t!("strikes-cleared"), RIGHT),
        _ if you.spared => (t!("half-is-no-strike"), MUTED),
        // A revival can leave a wrong answer with no strike to show for it.
        strikes @ 1.. if struck => (t!("strike-count", strikes, limit), WRONG),
        0 if alone => (t!("no-strikes"), MUTED),
        _ => return None,
    })
}

/// Their place, or alone their score, and their strikes.
fn standing(you: &RoundResult, scoreboard: &Scoreboard, alone: bool, width: usize) -> Vec<Line> {
    let row = &you.row;
    let mut place = match alone {
        true => line(t!("score", score = row.score), BOLD),
        false => line(t!("place", rank = row.rank, players = scoreboard.players), BOLD),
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
