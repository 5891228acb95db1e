//! The class list as a table, with as many columns as fit.

use quizcast_protocol::{ClassRow, Question};
use tokio::time::Instant;

use super::{ClassList, ListRow, student};
use crate::console::room::Room;
use crate::phase::Phase;
use crate::ui::text::{self, Line, blank, gap, line, pad, span, then};
use crate::ui::theme::{self, ACCENT, BOLD, MUTED, PLAIN, RIGHT, WARNING};
use crate::ui::{Page, board};

const WIDEST: usize = 110;
/// Names give way to other columns down to this.
const SHORTEST_NAME: usize = 14;

/// In the order shown. Each displays as its heading.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
enum Column {
    #[display("#")]
    Rank,
    Name,
    Id,
    Team,
    Score,
    Right,
    Missed,
    Strikes,
    Joined,
    #[display("")]
    Notes,
    #[display("")]
    State,
}

impl Column {
    /// Those worth showing beside the name, the most needed first.
    fn wanted(phase: &Phase, by_arrival: bool) -> Vec<Self> {
        use Column::*;
        match phase {
            // The marks of work at their own pace are in the grid.
            _ if phase.game().work.is_some() => vec![Notes, State, Team, Id, Joined],
            Phase::Lobby(_) => vec![Notes, State, Team, Id, Joined],
            _ if by_arrival => vec![Joined, Notes, State, Score, Team, Id],
            _ => vec![State, Score, Notes, Strikes, Team, Missed, Right, Rank, Id],
        }
    }

    fn cell(self, entry: ListRow, room: &Room, phase: &Phase, now: Instant) -> Line {
        let player = match (entry, self) {
            (ListRow::Here(player), _) => player,
            (ListRow::Absent(_), Self::State) => return line("not here", MUTED),
            (ListRow::Absent(_), _) => return blank(),
        };
        let short = |text: &Option<String>| text::shorten(text.as_deref().unwrap_or(""), 12);
        match self {
            Self::Rank => line(player.row.rank.to_string(), MUTED),
            Self::Name => blank(),
            Self::Id => line(short(&player.id), MUTED),
            Self::Team => line(short(&player.row.team), PLAIN),
            Self::Score => line(player.row.score.to_string(), BOLD),
            Self::Right => line(player.correct.to_string(), PLAIN),
            Self::Missed => {
                line(player.missed.to_string(), if player.missed > 0 { WARNING } else { MUTED })
            }
            Self::Strikes => board::strikes(&player.row, phase.game().strike_limit),
            Self::Joined => line(student::joined(player, room, now), MUTED),
            Self::Notes => notes(player),
            Self::State => match phase {
                Phase::Question(..) if player.answered => line("answered", RIGHT),
                _ if player.away => line("away", WARNING.bold()),
                Phase::Question(Question { held: true, .. }, _) => line("silent", MUTED),
                Phase::Question(..) => line("thinking", MUTED),
                _ => blank(),
            },
        }
    }

    fn fit(self, cell: Line, width: usize) -> Line {
        let is_figure = matches!(self, Self::Rank | Self::Score | Self::Right | Self::Missed);
        if is_figure { text::spread(blank(), cell, width) } else { pad(cell, width) }
    }
}

/// "⚑ late ×1.5".
fn notes(player: &ClassRow) -> Line {
    let time = player.extra_time.factor().map_or("×∞".into(), |_| player.extra_time.to_string());
    let notes = [
        player.flagged.then(|| line("⚑", WARNING.bold())),
        player.late.then(|| line("late", WARNING)),
        (!player.extra_time.is_none()).then(|| line(time, ACCENT)),
    ];
    text::flow(notes.into_iter().flatten(), 1, usize::MAX).pop().unwrap_or_default()
}

fn name(entry: ListRow<'_>) -> &str {
    match entry {
        ListRow::Here(player) => &player.row.name,
        ListRow::Absent(name) => name,
    }
}

/// Only the page that holds the cursor is laid out, so a lecture hall costs little more than a class.
pub(in crate::console) fn draw(page: &mut Page, list: &ClassList, room: &Room, now: Instant) {
    if let Some(card) = &list.card {
        return card.draw(page, room, now);
    }
    let Some(phase) = &room.phase else { return };
    let (width, entries) = (page.narrow(WIDEST), list.entries(&room.class));
    let mut lines = Vec::new();
    let found = list.searching || !list.search.value().is_empty();
    if found {
        let border = if list.searching { ACCENT.bold() } else { MUTED };
        let (field, column) = list.search.draw("Find", "a name, an id or a team", width, border);
        page.cursor = list.searching.then_some((column, 1));
        lines = field;
    }
    if entries.is_empty() {
        let words = if found { "Nobody matches." } else { "Nobody has joined yet." };
        lines.extend(text::centred(words, width, MUTED));
        return page.body_from_top(lines);
    }

    let (at, rows) = (list.at(&entries), page.height().saturating_sub(lines.len() + 2).max(1));
    let first = at / rows * rows;
    let shown = &entries[first..(first + rows).min(entries.len())];
    let mut title = match found {
        true => format!("{} found", entries.len()),
        false => text::count(room.class.players.len() as u64, "student"),
    };
    if !found && !room.class.never_came.is_empty() {
        title += &format!(", {} not here", room.class.never_came.len());
    }
    if entries.len() > rows {
        title += &format!(" · {}–{}", first + 1, first + shown.len());
    }
    lines.push(text::heading(&text::shorten(&title, width.saturating_sub(1)), width));

    let cell = |column: Column, entry| column.cell(entry, room, phase, now);
    let longest = shown.iter().map(|entry| text::width(name(*entry))).max().unwrap_or(0).max(4);
    let (mut columns, mut names) = (Vec::new(), width.saturating_sub(3));
    for column in Column::wanted(phase, list.by_arrival) {
        let widest = shown.iter().map(|entry| text::line_width(&cell(column, *entry))).max();
        let Some(widest) = widest.filter(|widest| *widest > 0) else { continue };
        let widest = widest.max(column.to_string().len());
        if names >= longest.min(SHORTEST_NAME) + widest + 2 {
            names -= widest + 2;
            columns.push((column, widest));
        }
    }
    names = names.min(longest + 4);
    columns.push((Column::Name, names));
    columns.sort_unstable();
    let row = |marks: Line, cell: &dyn Fn(Column) -> Line| {
        let cells = columns.iter().map(|&(column, width)| column.fit(cell(column), width));
        then(marks, text::flow(cells, 2, usize::MAX).pop().unwrap_or_default())
    };

    lines.push(row(gap(3).into(), &|column| line(column.to_string(), MUTED)));
    page.focus = Some(lines.len() + at - first..lines.len() + at - first + 1);
    for (index, &entry) in (first..).zip(shown) {
        let marked = entry.player().is_some_and(|it| list.marked.contains(&it.row.seat));
        let cursor = line(if index == at { "▸" } else { " " }, ACCENT.bold());
        let style = match entry {
            _ if index == at => theme::solid(ACCENT),
            ListRow::Here(_) => PLAIN,
            ListRow::Absent(_) => MUTED,
        };
        let marks = cursor + span(if marked { "● " } else { "  " }, WARNING);
        lines.push(row(marks, &|column| match column {
            Column::Name => line(text::shorten(name(entry), names), style),
            _ => cell(column, entry),
        }));
    }
    page.body_from_top(lines);
}
