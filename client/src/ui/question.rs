//! An open question: its prompt, its choices in the best layout that fits, and its timer.

use quizcast_protocol::{Asked, Choice, Kind, Question, Scoring};
use ratatui::style::Style;
use tokio::time::Instant;

use super::rich::{self, RichText};
use super::text::{self, Line, blank, line, pad, span, then};
use super::theme::{self, ACCENT, BOLD, MUTED, PLAIN, WARNING, WRONG};
use super::{Key, Page, Target};
use crate::phase::Countdown;

/// A card narrower than this breaks too many words.
const NARROWEST_CARD: usize = 26;

#[derive(Clone, Copy)]
enum Layout {
    /// Boxes, so many across, with blank rows above and below their text.
    Cards { across: usize, padding: usize },
    /// A row a choice, with or without blank rows between.
    List { spaced: bool },
}

/// From the most handsome to the most compact.
const LAYOUTS: [Layout; 7] = [
    Layout::Cards { across: 2, padding: 2 },
    Layout::Cards { across: 2, padding: 1 },
    Layout::Cards { across: 2, padding: 0 },
    Layout::Cards { across: 1, padding: 1 },
    Layout::Cards { across: 1, padding: 0 },
    Layout::List { spaced: true },
    Layout::List { spaced: false },
];

/// The choices with their letters.
pub(crate) fn lettered(asked: &Asked) -> impl Iterator<Item = (Choice, &str)> {
    (0..).map_while(Choice::at).zip(asked.choices.iter().map(String::as_str))
}

/// A choice's letter and shape in its own colour, and a space.
pub(crate) fn label(choice: Choice) -> Line {
    then(theme::badge(choice, theme::choice(choice)), text::gap(1))
}

/// "Question 7 of 20", or "7/20" on a narrow page.
pub(crate) fn progress(page: &Page, number: u32, of: u32) -> String {
    if page.width() >= 60 { t!("question-progress", number, of) } else { format!("{number}/{of}") }
}

/// A player's choice, and the words on its card.
pub(crate) type MarkedChoice<'a> = (Choice, &'a str);

/// Fills the page's body with the question. `picked` stands out, and those past picking fade.
pub(crate) fn draw(page: &mut Page, question: &Question, picked: Option<MarkedChoice>) {
    let (asked, width, height) = (&question.asked, page.width(), page.height());
    let about = text::centred(&about(question).join(" · "), width, MUTED);
    let prompt = prompt(asked, width);
    let airy = [&about[..], &[blank()], &prompt, &[blank()]].concat();
    let close = [&about[..], &prompt, &[blank()]].concat();
    let tight = [&about[..], &prompt].concat();

    let settled =
        question.you.is_some() && question.held || picked.is_some() && !question.change_answers;
    let look = |choice| Look::of(choice, picked, settled);

    let (mut lines, mut targets) = (Vec::new(), Vec::new());
    let compact = Layout::List { spaced: false };
    let attempts = LAYOUTS.iter().flat_map(|layout| [(&airy, *layout), (&close, *layout)]);
    for (head, layout) in attempts.chain([(&tight, compact), (&prompt, compact)]) {
        if !suits(asked, layout, width) {
            continue;
        }
        lines = head.clone();
        targets = choices(&mut lines, asked, look, layout, width);
        // Padding is a luxury, and gives way before the space around the question does.
        let margin = match layout {
            Layout::Cards { padding, .. } => 2 * padding,
            Layout::List { .. } => 0,
        };
        if lines.len() + margin <= height {
            break;
        }
    }
    // A long program scrolls by itself, with its choices in view.
    let listed = targets.first().map_or(0, |first| lines.len() - first.rows.start);
    if asked.rich.is_some() && lines.len() > height && listed <= height / 2 {
        page.pinned.splice(..0, lines.split_off(lines.len() - listed));
        targets.clear();
    }
    page.targets = targets;
    page.body(lines);
}

/// "Medium", "10 points" and "Biology".
pub(crate) fn about(Question { asked, game, second_vote, .. }: &Question) -> Vec<String> {
    let worth = match game.scoring {
        _ if !asked.kind.is_scored() => t!("not-marked"),
        Scoring::Speed => t!("worth-with-speed", points = asked.points),
        _ => t!("points", points = asked.points),
    };
    let again = second_vote.then(|| t!("second-vote"));
    [
        again,
        theme::level(asked.level).filter(|_| asked.kind.is_scored()),
        Some(worth),
        asked.category.clone(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// What a question of this kind wants, unless it is just one choice.
pub(crate) fn how(kind: Kind) -> Option<String> {
    Some(match kind {
        Kind::Multi => t!("how-multi"),
        Kind::Text => t!("how-text"),
        Kind::Number => t!("how-number"),
        Kind::Order => t!("how-order"),
        Kind::Match => t!("how-match"),
        Kind::Poll => t!("how-poll"),
        Kind::Open => t!("how-open"),
        _ => return None,
    })
}

pub(crate) fn anonymity(question: &Question) -> Option<String> {
    question.asked.anonymous.then(|| t!("is-anonymous"))
}

pub(crate) fn prompt(asked: &Asked, width: usize) -> Vec<Line> {
    rich::prompt(asked).large().centred(width, BOLD)
}

fn card_width(across: usize, width: usize) -> usize {
    (width + 2).saturating_sub(2 * across) / across
}

/// Side by side is for short choices, and never at the cost of breaking a line of code.
fn suits(asked: &Asked, layout: Layout, width: usize) -> bool {
    let Layout::Cards { across, .. } = layout else { return true };
    let card = card_width(across, width);
    let short = |(letter, choice): (Choice, &str)| {
        let rows = text::wrap(choice, card - 6).len();
        if rich::choice(asked, letter).is_code() && rows > choice.lines().count() {
            return false;
        }
        if choice.contains('\n') { rows == choice.lines().count() } else { rows <= 3 }
    };
    card >= NARROWEST_CARD && (across == 1 || lettered(asked).all(short))
}

/// Adds the choices to `lines`, and says where each can be clicked.
fn choices(
    lines: &mut Vec<Line>,
    asked: &Asked,
    look: impl Fn(Choice) -> Look,
    layout: Layout,
    width: usize,
) -> Vec<Target> {
    let all: Vec<_> = lettered(asked).map(|(it, _)| (it, rich::choice(asked, it))).collect();
    let across = if let Layout::Cards { across, .. } = layout { across } else { 1 };
    let each = card_width(across, width);
    let mut targets = Vec::new();
    for row in all.chunks(across) {
        if matches!(layout, Layout::List { spaced: true }) && !targets.is_empty() {
            lines.push(blank());
        }
        let rows = |(_, text): &(Choice, RichText)| text.lines(each.saturating_sub(6), PLAIN).len();
        let tallest = row.iter().map(rows).max().unwrap_or(1);
        let mut block = Vec::new();
        // An odd card out sits in the middle.
        let first = (across - row.len()) * (each + 2) / 2;
        for (left, &(choice, ref text)) in (first..).step_by(each + 2).zip(row) {
            let look = look(choice);
            let drawn = match layout {
                Layout::Cards { padding, .. } => card(&look, text, each, tallest, padding),
                Layout::List { .. } => {
                    let mark = span(if look.picked.is_some() { "▸" } else { " " }, look.edge);
                    text.hang(then(theme::badge(choice, look.edge), mark), each, look.text)
                }
            };
            targets.push(Target {
                rows: lines.len()..lines.len() + drawn.len(),
                columns: left..left + each,
                key: Key::Char(choice.letter()),
            });
            block = text::beside(block, left, drawn);
        }
        lines.extend(block);
    }
    targets
}

struct Look {
    choice: Choice,
    /// The words on its card, if it is the one picked.
    picked: Option<String>,
    edge: Style,
    text: Style,
}

impl Look {
    fn of(choice: Choice, picked: Option<MarkedChoice>, settled: bool) -> Self {
        let picked = picked.filter(|(picked, _)| *picked == choice).map(|(_, words)| words.into());
        let colour = theme::choice(choice);
        let (edge, text) = match &picked {
            Some(_) => (colour, theme::solid(colour)),
            _ if settled => (MUTED, MUTED),
            _ => (colour, PLAIN),
        };
        Self { choice, picked, edge, text }
    }
}

fn card(look: &Look, text: &RichText, width: usize, rows: usize, padding: usize) -> Vec<Line> {
    let [top_left, top_right, bottom_left, bottom_right, rule, side] =
        text::edges(look.picked.is_some());
    let edge = |text: String| span(text, look.edge);
    let tag = look
        .picked
        .as_ref()
        .map_or(String::new(), |words| format!(" {} ", text::shorten(words, width - 11)));
    let mut lines = vec![Line::from(vec![
        edge(format!("{top_left}{rule}")),
        theme::badge(look.choice, look.edge),
        edge(format!("{}{tag}{rule}{top_right}", rule.repeat(width - 9 - text::width(&tag)))),
    ])];
    let mut inside = [vec![blank(); padding], text.lines(width - 6, look.text)].concat();
    inside.resize(rows + 2 * padding, blank());
    let fill = |columns: usize| span(" ".repeat(columns), look.text);
    lines.extend(inside.into_iter().map(|row| {
        let rest = fill((width - 4).saturating_sub(text::line_width(&row)));
        then(Line::from(edge(side.into())) + fill(2), row) + rest + edge(side.into())
    }));
    lines.push(edge(format!("{bottom_left}{}{bottom_right}", rule.repeat(width - 2))).into());
    lines
}

/// Whether a second vote is waiting for the class to talk.
pub(crate) fn is_talk(question: &Question) -> bool {
    question.second_vote && !question.second_vote_begun && question.paused && !question.held
}

/// Whether the countdown is at 0 with the round still open, paused or not.
pub(crate) fn is_overtime(
    question: &Question,
    countdown: Option<&Countdown>,
    now: Instant,
) -> bool {
    !question.held && countdown.is_some_and(|it| it.seconds(now) == 0)
}

/// A bar that runs down, and the seconds left.
pub(crate) fn timer(
    question: &Question,
    countdown: Option<&Countdown>,
    now: Instant,
    width: usize,
) -> Line {
    if question.held {
        return text::centre(line(t!("voting-over-label"), ACCENT.bold()), width);
    }
    let Some(countdown) = countdown else {
        let (label, style) =
            if question.paused { (t!("paused"), WARNING) } else { (t!("no-timer"), MUTED) };
        return text::centre(line(label, style), width);
    };
    let seconds = countdown.seconds(now);
    let limit = question.limit_ms.map_or(1, |limit| limit.0.max(1));
    let share = countdown.left(now).as_millis() as f64 / limit as f64;
    // The bar keeps its length when the seconds lose a digit.
    let left = format!("{}{}", if seconds < 10 { " " } else { "" }, t!("seconds-short", seconds));
    let (label, style) = match seconds {
        _ if question.paused => (t!("paused-with-seconds", seconds), WARNING),
        0 => (t!("time-is-up"), WRONG),
        1..=5 if share < 0.5 => (left, WRONG),
        _ => (left, ACCENT),
    };
    let length = width.saturating_sub(text::width(&label) + 2);
    pad(meter(share, length, style), length + 2) + span(label, style.bold())
}

/// A bar `length` long, filled to `share` of it.
pub(crate) fn meter(share: f64, length: usize, style: Style) -> Line {
    let full = ((share * length as f64).ceil() as usize).min(length);
    then(span("█".repeat(full), style), span("░".repeat(length - full), MUTED))
}
