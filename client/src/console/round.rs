//! A round on the projector: how many have answered, and then how it went.

use quizcast_protocol::{Group, Headcount, Question, Reveal, Scoreboard};
use tokio::time::Instant;

use crate::language::language;
use crate::phase::Countdown;
use crate::ui::text::{self, blank};
use crate::ui::theme::{self, ACCENT, BOLD, MUTED, WARNING};
use crate::ui::{Page, question, reveal, rich};

/// The timer and the count of answers.
pub(super) fn open(
    page: &mut Page,
    message: &Question,
    countdown: Option<&Countdown>,
    headcount: &Headcount,
    now: Instant,
) {
    page.pinned = vec![question::timer(message, countdown, now, page.width())];
    if question::is_talk(message) {
        return page.status(&t!("talk"), WARNING.bold());
    }
    // A count that crept up now would point at whoever has extra time.
    if question::is_overtime(message, countdown, now) {
        page.pinned = vec![blank()];
        return match message.paused {
            true => page.status("Paused · press p to go on", WARNING.bold()),
            false => page.status(&t!("last-answers"), BOLD),
        };
    }
    // A headcount follows its round by a moment, and the last round's answers are not this one's.
    let (answered, expected) = match headcount.round == message.asked.round {
        true => (headcount.answered, headcount.expected),
        false => (0, headcount.players.saturating_sub(headcount.away)),
    };
    let away =
        if headcount.away > 0 { format!(" · {} away", headcount.away) } else { String::new() };
    let changes =
        if message.change_answers && !message.held { " · answers can change" } else { "" };
    let count = format!("{answered} of {expected} answered{away}");
    match message.paused && !message.held {
        true => page.status(&format!("{count} · press p to go on"), WARNING.bold()),
        false => page.status(&format!("{count}{changes}"), BOLD),
    }
}

/// Whether moving on would end the game early, only because everyone is out.
pub(super) fn can_be_saved(board: &Scoreboard) -> bool {
    board.last && board.reveal.asked.number < board.game.of
}

/// What happens next.
pub(super) fn closed(
    page: &mut Page,
    board: &Scoreboard,
    groups: &[Group],
    countdown: Option<&Countdown>,
    now: Instant,
) {
    let next = reveal::next(board, countdown, now);
    let (still, style) = if can_be_saved(board) {
        (Some("Everyone is out! Press r to revive them.".into()), WARNING.bold())
    } else {
        let still = format!("{} of {} still in", board.still_in, board.players);
        let style = if next.is_some() { ACCENT.bold() } else { MUTED };
        ((board.game.strike_limit > 0).then_some(still), style)
    };
    let hidden = groups.iter().filter(|group| group.hidden).map(|group| u64::from(group.count));
    let (waiting, style) = match hidden.sum() {
        0 => (None, style),
        1 => (Some("1 answer is hidden: press t".into()), WARNING),
        many => (Some(format!("{many} answers are hidden: press t")), WARNING),
    };
    page.status(&Vec::from_iter([still, waiting, next].into_iter().flatten()).join(" · "), style);
}

/// Who just went out. Those below the scoreboard are counted and not named.
fn went_out(board: &Scoreboard) -> String {
    let named = board.top.iter().filter(|row| row.just_out).take(3);
    let mut named: Vec<_> = named.map(|row| row.name.clone()).collect();
    match board.went_out.saturating_sub(named.len() as u32) {
        rest if named.is_empty() => return text::count(rest, "player"),
        0 => {}
        rest => named.push(format!("{rest} more")),
    }
    language().and(&named)
}

/// "12 of 28 got it right · 9 partly right".
pub(super) fn how_it_went(round: &Reveal) -> String {
    let (right, all) = reveal::got_it_right(round);
    let answered = reveal::right_of(round, &round.counts, round.totals).1;
    let is_scored = round.asked.kind.is_scored();
    let mut news = vec![match all {
        _ if round.void => return "This question is void".into(),
        _ if answered == 0 => "Nobody answered".into(),
        _ if round.asked.anonymous => text::count(answered, "anonymous answer"),
        _ if !is_scored => text::count(answered, "answer"),
        1 if right == 1 => "The one answer was right".into(),
        all if all == right => format!("All {all} answers were right!"),
        all => format!("{right} of {all} got it right"),
    }];
    news.extend(partly_right(round));
    if round.first_counts.is_some() || round.first_totals.is_some() {
        let first = round.first_counts.as_deref().unwrap_or_default();
        news.push(match reveal::right_of(round, first, round.first_totals) {
            (right, all) if is_scored => format!("first vote: {right} of {all}"),
            (_, all) => format!("first vote: {all}"),
        });
    }
    news.join(" · ")
}

pub(super) fn partly_right(round: &Reveal) -> Option<String> {
    let count = round.totals?.partial;
    (count > 0).then(|| t!("partly-right-count", count))
}

pub(super) fn reveal(page: &mut Page, board: &Scoreboard) {
    page.show_pictures(rich::pictures(&board.reveal.asked));
    let (width, height) = (page.width(), page.height());
    let mut news = how_it_went(&board.reveal);
    if board.went_out > 0 {
        news += &format!(" · {} just went out", went_out(board));
    }
    let mut lines = text::strip(&news, width, theme::solid(ACCENT));
    lines.extend((height >= 16).then(blank));
    lines.extend(reveal::draw(board, width, height.saturating_sub(lines.len())));
    reveal::place(page, lines);
}
