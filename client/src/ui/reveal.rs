//! A closed round: the right answer, how the room voted and why.

mod arranged;
mod chart;
mod number_line;
mod showing;
mod table;
mod ticked;
mod typed;
mod wall;

use quizcast_protocol::{Choice, Finished, Kind, Outcome, Reveal, Review, Scoreboard, Totals};
use ratatui::style::Style;
use tokio::time::Instant;

use self::showing::{Extent, Showing};
use self::table::Density;
use super::question::lettered;
use super::text::{self, Line, gap, line, span, then};
use super::theme::{self, BOLD, MUTED, PLAIN, RIGHT, WARNING, WRONG};
use super::{Page, board, rich, slot};
use crate::phase::Countdown;

/// From this width the scoreboard stands beside the vote.
const TWO_COLUMNS: usize = 72;

/// What a row of the scoreboard usually needs for its rank, score, movement and strikes.
const BESIDE_A_NAME: usize = 18;

/// From this height there are rows to spare.
pub(crate) const TALL: usize = 28;

/// Neither board is cut below this many rows to make room for the other.
const FEWEST_ROWS: usize = 3;

/// In a list of rounds, the most rows that one gets before its choices are cut short.
const ROWS_IN_A_LIST: usize = 14;

/// Sets a body that opens with a verdict, which stays in one place from round to round.
pub(crate) fn place(page: &mut Page, lines: Vec<Line>) {
    let above =
        (page.height().saturating_sub(TALL) / 2).min(page.height().saturating_sub(lines.len()));
    page.body_from_top([vec![text::blank(); above], lines].concat());
}

/// The question, the vote, the explanation and the scoreboard, in `height` rows if they can be.
pub(crate) fn draw(scoreboard: &Scoreboard, width: usize, height: usize) -> Vec<Line> {
    let you = scoreboard.you.as_ref();
    let standings = |width| {
        let (limit, you, mut top) =
            (scoreboard.game.strike_limit, you.map(|you| &you.row), &scoreboard.top[..]);
        let teams = board::teams(&scoreboard.teams, you, (height / 3).max(FEWEST_ROWS), width);
        if !teams.is_empty() {
            // A heading, a gap, and two rows for a player who is not among the leaders.
            let room = height.saturating_sub(teams.len() + 2 + 2 * usize::from(you.is_some()));
            top = &top[..top.len().min(room.max(FEWEST_ROWS))];
        }
        let mut rows = board::draw(top, you, limit, width);
        if !rows.is_empty() {
            rows.insert(0, text::heading(&t!("scoreboard"), width));
        }
        text::stack([teams, rows])
    };
    let answer = |width| {
        let reveal = &scoreboard.reveal;
        let prompt = rich::prompt(&reveal.asked).lines(width, BOLD);
        let votes = votes(reveal, you.and_then(|you| you.choice), width);
        let legend = reveal.first_counts.as_ref().map(|_| t!("vote-legend"));
        let legend = legend.into_iter().flat_map(|legend| text::paragraph(&legend, width, MUTED));
        let why =
            [legend.collect(), correction(reveal, width), explanation(reveal, width)].concat();
        let layouts = [
            text::stack([prompt.clone(), text::stack(votes.clone()), why.clone()]),
            text::stack([prompt.clone(), votes.concat(), why.clone()]),
        ];
        let fitting = layouts.into_iter().find(|lines| lines.len() <= height);
        fitting.unwrap_or_else(|| [prompt, votes.concat(), why].concat())
    };
    let longest = scoreboard.top.iter().map(|row| text::width(&row.name)).max().unwrap_or(0);
    let right = (width >= TWO_COLUMNS && !scoreboard.top.is_empty())
        .then(|| (longest + BESIDE_A_NAME).clamp((width * 2 / 5).min(46), width / 2));
    match (scoreboard.reveal.asked.kind, right) {
        (Kind::Single, None) => text::stack([answer(width), standings(width)]),
        (Kind::Single, Some(right)) => {
            text::beside(answer(width - right - 3), width - right, standings(right))
        }
        _ => responses(Showing::of(scoreboard, Extent::Room), standings, right, width, height),
    }
}

/// A round of any other kind. The standings are `right` columns wide if they can stand beside it.
fn responses(
    showing: Showing,
    standings: impl Fn(usize) -> Vec<Line>,
    right: Option<usize>,
    width: usize,
    height: usize,
) -> Vec<Line> {
    let reveal = showing.reveal;
    let after = |width| [correction(reveal, width), explanation(reveal, width)].concat();
    // It has moved nobody up or down.
    if !reveal.asked.kind.is_scored() {
        return chart::squeezed(showing, &after(width), width, height);
    }
    if let Some(right) = right
        && let left = width - right - 3
        && let Some(answer) = chart::whole(showing, &after(left), left, height)
    {
        return text::beside(answer, width - right, standings(right));
    }
    let standings = standings(right.unwrap_or(width));
    // One row says that there is more below.
    let height = height.saturating_sub(usize::from(!standings.is_empty()));
    text::stack([chart::squeezed(showing, &after(width), width, height), standings])
}

/// A player's response against the key, for a round of any kind but `single`.
pub(crate) fn review(reveal: &Reveal, answer: &Review, width: usize) -> Vec<Line> {
    let (mine, is_right) = (answer.response.as_ref(), answer.outcome == Outcome::Correct);
    let showing = Showing { reveal, mine, is_right, extent: Extent::Review };
    chart::draw(showing, width, 0, Density::Whole)
}

/// The key, for a list of rounds. For every kind but `single`, it shows what the room did too.
pub(crate) fn brief(reveal: &Reveal, width: usize) -> Vec<Line> {
    if reveal.asked.kind == Kind::Single {
        return reveal.correct.iter().flat_map(|right| choice(reveal, *right, width)).collect();
    }
    let showing = Showing { reveal, mine: None, is_right: false, extent: Extent::Room };
    let draw = |density| chart::draw(showing, width, 0, density);
    let mut lines = Some(draw(Density::Whole))
        .filter(|lines| lines.len() <= ROWS_IN_A_LIST)
        .unwrap_or_else(|| draw(Density::Cut));
    lines.retain(|line| !line.spans.is_empty());
    lines
}

/// The question, its choices and the explanation, for a player with no room to compare with.
pub(crate) fn unvoted(scoreboard: &Scoreboard, page_width: usize, height: usize) -> Vec<Line> {
    let (reveal, width) = (&scoreboard.reveal, page_width.min(72));
    let mine = scoreboard.you.as_ref().and_then(|you| you.choice);
    let prompt = rich::prompt(&reveal.asked).lines(width, BOLD);
    let why = explanation(reveal, width);
    if reveal.asked.kind != Kind::Single {
        let lines = chart::squeezed(Showing::of(scoreboard, Extent::Alone), &why, width, height);
        return text::beside(Vec::new(), (page_width - width) / 2, lines);
    }
    let rows = |only_marked: bool| {
        let marked = |choice| mine == Some(choice) || reveal.correct.contains(&choice);
        let shown = lettered(&reveal.asked).filter(|(choice, _)| !only_marked || marked(*choice));
        let row = |(choice, _)| {
            let (label, _, style) = marked_label(reveal, choice, mine);
            rich::choice(&reveal.asked, choice).hang(label, width, style)
        };
        shown.flat_map(row).collect::<Vec<_>>()
    };
    // The right answer and the reason for it are the last things to give way.
    let layouts = [
        text::stack([prompt.clone(), rows(false), why.clone()]),
        text::stack([prompt.clone(), rows(true), why.clone()]),
        [prompt, rows(true), why.clone()].concat(),
    ];
    // The question does not give way to a picture, which would be made smaller instead.
    let has_pictures = slot::rows_allowed().is_some_and(|rows| rows > 0);
    let fitting = layouts.iter().find(|lines| lines.len() <= height);
    let lines = fitting.or(layouts.last().filter(|_| has_pictures)).cloned();
    let lines = lines.unwrap_or_else(|| [rows(true), why].concat());
    text::beside(Vec::new(), (page_width - width) / 2, lines)
}

/// A choice's mark and badge, their colour, and the style of its text.
fn marked_label(reveal: &Reveal, choice: Choice, mine: Option<Choice>) -> (Line, Style, Style) {
    let (mark, colour, style) = match reveal.correct.contains(&choice) {
        _ if reveal.void => ("  ", MUTED, PLAIN),
        true => ("✓ ", RIGHT, RIGHT.bold()),
        false if mine == Some(choice) => ("✗ ", WRONG, WRONG),
        false => ("  ", MUTED, PLAIN),
    };
    (then(span(mark, colour.bold()), theme::badge(choice, colour)) + gap(1), colour, style)
}

/// What the host has put right about a round.
pub(crate) fn corrected(reveal: &Reveal) -> Option<String> {
    if reveal.void {
        return Some(t!("question-void"));
    }
    reveal.rekeyed.then(|| match reveal.asked.kind {
        Kind::Single => t!("question-rekeyed", letters = &reveal.correct[..]),
        _ => t!("key-changed"),
    })
}

pub(crate) fn correction(reveal: &Reveal, width: usize) -> Vec<Line> {
    corrected(reveal).map_or(Vec::new(), |words| text::paragraph(&words, width, WARNING))
}

/// How many got a round right, of how many answered or timed out. An older host counts only answers.
pub(crate) fn got_it_right(reveal: &Reveal) -> (u64, u64) {
    let (right, answers) = right_of(reveal, &reveal.counts, reveal.totals);
    (right, answers.max(reveal.attended.into()))
}

/// How many of a vote's answers were right, and how many there were. A `single` has only `counts`.
pub(crate) fn right_of(reveal: &Reveal, counts: &[u32], totals: Option<Totals>) -> (u64, u64) {
    if let Some(totals) = totals {
        return (totals.right.into(), totals.answered.into());
    }
    let right = reveal.correct.iter().filter_map(|choice| counts.get(choice.index()));
    (right.copied().map(u64::from).sum(), counts.iter().copied().map(u64::from).sum())
}

/// Whether any question of a game had a right answer. If none had, there is nobody to rank.
pub(crate) fn has_marks(finished: &Finished) -> bool {
    finished.rounds.iter().any(|round| round.asked.kind.is_scored())
}

pub(crate) fn explanation(reveal: &Reveal, width: usize) -> Vec<Line> {
    let Some(why) = rich::explanation(reveal) else { return Vec::new() };
    let quoted = |row| then(span("▎ ", theme::ACCENT), row);
    why.lines(width.saturating_sub(2), PLAIN).into_iter().map(quoted).collect()
}

/// A block for each choice: its mark, its text, and a bar as long as its share of the vote.
fn votes(reveal: &Reveal, mine: Option<Choice>, width: usize) -> Vec<Vec<Line>> {
    let counts = reveal.counts.iter().chain(reveal.first_counts.iter().flatten());
    let most = counts.copied().fold(1, u32::max);
    let figure = most.to_string().len() + 1;
    let room = width.saturating_sub(8 + 1 + figure);
    // Where there is room for only one picture, it is the right answer's.
    let text_of = |choice| match rich::choice(&reveal.asked, choice) {
        text if reveal.correct.contains(&choice) => text.large(),
        text => text,
    };
    let longest = lettered(&reveal.asked).map(|(choice, _)| text_of(choice).width()).max();
    let words = longest.unwrap_or(0).min(room - room / 5);
    let bars = (room - words).min(48);

    let row = |(choice, _): (Choice, &str)| {
        let (label, colour, style) = marked_label(reveal, choice, mine);
        let bar = |counts: &[u32], block: &str, style| {
            let count = counts.get(choice.index()).copied().unwrap_or(0);
            line(table::bar(block, count, most, bars), colour) + span(format!(" {count}"), style)
        };
        let first = reveal.first_counts.iter().map(|first| bar(first, "░", MUTED));
        let both = first.chain([bar(&reveal.counts, "▇", style)]).collect();
        text::beside(text_of(choice).hang(label, 8 + words, style), 9 + words, both)
    };
    lettered(&reveal.asked).map(row).collect()
}

/// "B  Carbon dioxide", under a mark.
pub(crate) fn choice(reveal: &Reveal, choice: Choice, width: usize) -> Vec<Line> {
    let (mark, style) = match reveal.correct.contains(&choice) {
        _ if reveal.void => ('–', MUTED),
        true => ('✓', RIGHT),
        false => ('✗', WRONG),
    };
    let text = rich::choice(&reveal.asked, choice);
    text.hang(span(format!("{mark} {choice}  "), style.bold()), width, style)
}

/// What holds the game here, or when it moves on by itself.
pub(crate) fn next(
    scoreboard: &Scoreboard,
    countdown: Option<&Countdown>,
    now: Instant,
) -> Option<String> {
    match countdown.map(|countdown| countdown.seconds(now)) {
        _ if scoreboard.paused => Some(t!("paused")),
        Some(seconds) if scoreboard.last => Some(t!("final-results-in", seconds)),
        Some(seconds) => Some(t!("next-question-in", seconds)),
        None => None,
    }
}
