//! The end of a game on the projector: the podium, and the questions worth going over.

use quizcast_protocol::{Finished, Reveal};

use super::round::partly_right;
use crate::ui::text::{self, Line, line};
use crate::ui::theme::{ACCENT, BOLD, MUTED, WARNING};
use crate::ui::{Page, board, podium, reveal, rich};

pub(super) fn draw(page: &mut Page, finished: &Finished) {
    let is_missed =
        |round: &&Reveal| finished.most_missed.iter().any(|it| it.round == round.asked.round);
    page.show_pictures(rich::pictures_of(finished.rounds.iter().filter(is_missed)));
    let (width, height) = (page.width(), page.height());
    if finished.rounds.is_empty() {
        return page.body(text::centred("The game ended before any question did.", width, MUTED));
    }
    if !reveal::has_marks(finished) {
        return page.body(text::stack([
            text::centred("Thanks for playing!", width, ACCENT.bold()),
            text::centred("No question was marked. Press f to see the answers.", width, MUTED),
        ]));
    }
    let winners = |width: usize| {
        let rest = podium::split(finished).1;
        let rest = board::draw(rest, None, finished.game.strike_limit, width.min(46));
        let names = podium::draw(finished, width, 0).len();
        let step = (height.saturating_sub(rest.len() + names + 4) / 3).clamp(1, 4);
        text::stack([
            text::centred(&headline(finished), width, ACCENT.bold()),
            podium::draw(finished, width, step),
            text::centre_block(rest, width),
        ])
    };
    let notes = |width: usize| {
        let teams = board::teams(&finished.teams, None, usize::MAX, width.min(46));
        text::stack([teams, most_missed(finished, width)])
    };
    let lines = if width >= 72 && !(finished.most_missed.is_empty() && finished.teams.is_empty()) {
        text::beside(winners(width / 2 - 2), width / 2 + 1, notes(width / 2 - 1))
    } else {
        text::stack([winners(width), notes(width)])
    };
    page.body(lines);
}

pub(super) fn headline(finished: &Finished) -> String {
    match (finished.top.first(), finished.podium.first()) {
        (_, None) if finished.players > 0 => "Nobody scored".into(),
        (None, _) | (_, None) => "Thanks for playing!".into(),
        (_, Some(first)) if first.players > 1 => "It's a tie!".into(),
        (Some(winner), _) => format!("{} wins!", winner.name),
    }
}

fn most_missed(finished: &Finished, width: usize) -> Vec<Line> {
    let room = width.saturating_sub(4);
    let blocks = finished.most_missed.iter().filter_map(|missed| {
        let round = finished.rounds.iter().find(|round| round.asked.round == missed.round)?;
        let mut lines = rich::prompt(&round.asked).lines(room, BOLD);
        lines.extend(reveal::brief(round, room));
        let right = format!("{} of {} got it right", missed.correct, missed.attended);
        let counts = [right].into_iter().chain(partly_right(round));
        lines.extend(counts.map(|words| line(words, MUTED)));
        let number = line(format!("{:>2}.", round.asked.number), WARNING);
        Some(text::beside(vec![number], 4, lines))
    });
    let lines = text::stack(blocks);
    if lines.is_empty() {
        lines
    } else {
        [vec![text::heading("Most missed", width)], lines].concat()
    }
}
