//! The student's final screen: their result, the podium and a review of every answer.

use quizcast_protocol::{FinalResult, Finished, Outcome, Reveal, Review};

use crate::ui::text::{self, Line, centred, line, span};
use crate::ui::theme::{self, ACCENT, BOLD, MUTED, RIGHT, STAR, WRONG};
use crate::ui::{Page, board, digits, podium, reveal};

pub(super) fn draw(page: &mut Page, finished: &Finished) {
    let (width, height) = (page.width(), page.height());
    let you = finished.you.as_ref();
    let yours = |width| you.map_or(Vec::new(), |you| summary(you, finished, width, height >= 16));
    let podium = |width| podium::draw(&finished.top, width, if height >= 16 { 2 } else { 1 });
    let mut blocks = if width >= 72 && you.is_some() {
        vec![text::beside(yours(width / 2 - 2), width / 2, podium(width / 2))]
    } else {
        vec![yours(width), podium(width)]
    };
    if let Some(you) = you.filter(|you| !you.review.is_empty()) {
        blocks.push(vec![text::heading("Your answers", width)]);
        blocks.extend(you.review.iter().filter_map(|answer| {
            let round = finished.rounds.iter().find(|round| round.asked.round == answer.round)?;
            Some(review(answer, round, width))
        }));
    }
    if finished.top.len() > 3 {
        let you = you.map(|you| &you.row);
        blocks.push(vec![text::heading("Final scores", width)]);
        blocks.push(board::draw(&finished.top, you, finished.game.strike_limit, width.min(50)));
    }
    page.body(text::stack(blocks));
}

fn summary(you: &FinalResult, finished: &Finished, width: usize, tall: bool) -> Vec<Line> {
    let place = format!("{} of {}", text::ordinal(you.row.rank), finished.players);
    let headline = match you.row.rank {
        1 if you.row.score > 0 => format!("You won! {place}"),
        _ => format!("You finished {place}"),
    };
    let mut blocks = vec![centred(&headline, width, BOLD)];
    let big = digits::big(&you.row.score.to_string(), 1, ACCENT);
    let points = centred(&text::count(you.row.score, "point"), width, ACCENT.bold());
    let big = if tall && text::widest(&big) <= width { big } else { Vec::new() };
    blocks.push([text::centre_block(big, width), points].concat());

    let mut grade = Vec::new();
    if let Some(percent) = you.percent_attended {
        // Rounded down, so that 89.6 never shows as 90 beside the comment for the eighties.
        let right = format!("{} out of {} right · {}%", you.correct, you.attended, floor(percent));
        grade.extend(centred(&right, width, BOLD));
    }
    if let Some(percent) = you.percent.filter(|_| you.attended as usize != finished.rounds.len()) {
        let all = format!("{}% of all {} questions", floor(percent), finished.rounds.len());
        grade.extend(centred(&all, width, MUTED));
    }
    let stars = (you.correct as usize).min(finished.rounds.len());
    if stars > 0 {
        grade.extend(centred(&"★ ".repeat(stars), width, STAR));
    }
    if let Some(comment) = &you.comment {
        grade.extend(centred(&comment.text, width, theme::comment(comment.colour)));
    }
    blocks.push(grade);
    if tall { text::stack(blocks) } else { blocks.concat() }
}

/// The nudge keeps 28.999… for 29 out of 100 from showing as 28.
fn floor(percent: f64) -> f64 {
    (percent + 1e-9).floor()
}

fn review(answer: &Review, round: &Reveal, width: usize) -> Vec<Line> {
    let (mark, style) = match answer.outcome {
        Outcome::Correct => ('✓', RIGHT),
        Outcome::Wrong | Outcome::Timeout => ('✗', WRONG),
        _ => ('–', MUTED),
    };
    let label = span(format!("{mark} {:>2}. ", round.asked.number), style.bold());
    let indent = text::width(&label.content);
    let room = width.saturating_sub(indent);
    let mut lines = text::paragraph(&round.asked.prompt, room, BOLD);
    match answer.choice {
        Some(choice) => lines.extend(reveal::choice(round, choice, room)),
        None if answer.outcome == Outcome::Timeout => lines.push(line("✗ No answer", WRONG)),
        None => lines.push(line("– Missed", MUTED)),
    }
    if answer.outcome != Outcome::Correct {
        lines.extend(answer.correct.iter().flat_map(|right| reveal::choice(round, *right, room)));
        lines.extend(reveal::explanation(round, room));
    }
    text::beside(vec![label.into()], indent, lines)
}
