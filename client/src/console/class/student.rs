//! One student's card: what is known of them, and what the teacher can do for them.

use std::time::Duration;

use quizcast_protocol::{ClassRow, Command, CommandKind, ExtraTime, Seat};
use tokio::time::Instant;

use super::removal;
use crate::console::confirm::Confirm;
use crate::console::menu;
use crate::console::room::Room;
use crate::phase::Phase;
use crate::ui::text::{self, Line, paragraph};
use crate::ui::theme::{self, ACCENT, BOLD, MUTED, PLAIN};
use crate::ui::{Field, Key, Page};

const WIDEST: usize = 60;

pub(super) struct Card {
    pub seat: Seat,
    face: Face,
}

enum Face {
    Actions(usize),
    Name(Field),
    Time(Field),
    SeatCode,
}

/// What a key has led to.
pub(super) enum Outcome {
    Show(Card),
    /// The name has been sent, and the card may be needed again.
    Renaming(Card),
    Ask(Confirm),
    Done,
}

#[derive(Clone, Copy)]
pub(super) enum StudentAction {
    Allow,
    Rename,
    Revive,
    HandOver,
    Time,
    Remove,
    RemoveLater,
}

/// The actions that make sense for a student now, each with its key and its name.
fn actions(seat: Seat, room: &Room) -> Vec<(StudentAction, &'static str, &'static str)> {
    let Some(player) = room.player(seat) else { return Vec::new() };
    let revive = if player.row.out { "Revive them" } else { "Clear their strikes" };
    let remove = match room.headcount.roster {
        Some(_) => "Remove, and free the seat",
        None => "Remove from the room",
    };
    let can_revive = player.row.strikes > 0 && room.allows(CommandKind::Revive);
    let has_later = later(seat, room).next().is_some();
    let actions = [
        player.flagged.then_some((StudentAction::Allow, "a", "Allow this name on shared screens")),
        Some((StudentAction::Rename, "n", "Rename")),
        can_revive.then_some((StudentAction::Revive, "r", revive)),
        Some((StudentAction::HandOver, "h", "Hand the seat to another device")),
        Some((StudentAction::Time, "t", "Set extra time")),
        Some((StudentAction::Remove, "x", remove)),
        has_later.then_some((StudentAction::RemoveLater, "l", "Remove all who joined later")),
    ];
    actions.into_iter().flatten().collect()
}

fn later(seat: Seat, room: &Room) -> impl Iterator<Item = &ClassRow> {
    room.class.players.iter().filter(move |player| player.row.seat > seat)
}

/// "3 min ago".
pub(super) fn joined(player: &ClassRow, room: &Room, now: Instant) -> String {
    let Some((ago, heard)) = player.joined_ago_ms.zip(room.class_heard) else {
        return "earlier".into();
    };
    match Duration::from(ago).saturating_add(now - heard).as_secs() {
        seconds @ ..120 => format!("{seconds} s ago"),
        seconds @ ..7200 => format!("{} min ago", seconds / 60),
        seconds => format!("{} h ago", seconds / 3600),
    }
}

impl StudentAction {
    pub(super) fn of(key: char, seat: Seat, room: &Room) -> Option<Self> {
        actions(seat, room).into_iter().find(|(_, its, _)| its.starts_with(key)).map(|it| it.0)
    }

    pub(super) fn begin(self, seat: Seat, room: &mut Room, now: Instant) -> Outcome {
        let Some(player) = room.player(seat) else { return Outcome::Done };
        let name = player.row.name.clone();
        let show = |face| Outcome::Show(Card { seat, face });
        match self {
            Self::Rename => return show(Face::Name(Field::default())),
            Self::Time => return show(Face::Time(Field::default())),
            Self::Remove => {
                return removal::of(&[player], room).map_or(Outcome::Done, Outcome::Ask);
            }
            Self::RemoveLater => {
                let later: Vec<_> = later(seat, room).collect();
                let who = text::count(later.len() as u64, "player");
                let when = joined(player, room, now);
                let question = format!("{name} joined {when}. Remove the {who} who joined later?");
                let command = Command::RemoveAfter { seat };
                return Outcome::Ask(removal::ask(&question, &later, command, room));
            }
            Self::HandOver => {
                room.seat_code = None;
                room.send(Command::HandOver { seat });
                if room.hint.is_none() {
                    return show(Face::SeatCode);
                }
            }
            Self::Allow => {
                room.send_saying(Command::AllowName { seat }, format!("{name} is allowed."))
            }
            Self::Revive => {
                let when = match room.phase {
                    Some(Phase::Question(..)) => " once this question is over",
                    _ => "",
                };
                let notice = format!("{name} is in with no strikes{when}.");
                room.send_saying(Command::Revive { seat }, notice);
            }
        }
        Outcome::Done
    }
}

impl Card {
    pub(super) fn new(seat: Seat) -> Self {
        Self { seat, face: Face::Actions(0) }
    }

    pub(super) fn press(mut self, key: Key, room: &mut Room, now: Instant) -> Outcome {
        let seat = self.seat;
        match (&mut self.face, key) {
            (_, Key::Esc) | (Face::SeatCode, Key::Enter) => return Outcome::Done,
            (Face::SeatCode, _) => {}
            (Face::Name(field) | Face::Time(field), Key::Enter) if field.value().is_empty() => {
                return Outcome::Done;
            }
            (Face::Name(field), Key::Enter) => {
                let rename = Command::Rename { seat, name: field.value().into() };
                room.send_saying(rename, "Renamed. They keep their seat and score.".into());
                if room.hint.is_none() {
                    return Outcome::Renaming(self);
                }
            }
            (Face::Time(field), Key::Enter) => {
                match field.value().parse::<ExtraTime>() {
                    Ok(factor) => room.send_saying(
                        Command::ExtraTime { seat, factor },
                        format!("Extra time: {}, from the next question.", extra(factor)),
                    ),
                    Err(why) => room.hint = Some(format!("Not set: {why}.")),
                }
                if room.hint.is_none() {
                    return Outcome::Done;
                }
            }
            (Face::Name(field) | Face::Time(field), key) => field.press(&key),
            (Face::Actions(at), key) => {
                let actions = actions(seat, room);
                *at = key.moves(*at, actions.len()).unwrap_or(*at);
                let action = match key.lower() {
                    Key::Enter | Key::Char(' ') => actions.get(*at).map(|it| it.0),
                    Key::Char(c) => StudentAction::of(c, seat, room),
                    _ => None,
                };
                if let Some(action) = action {
                    return action.begin(seat, room, now);
                }
            }
        }
        Outcome::Show(self)
    }

    pub(super) fn foot(&self, page: &mut Page) {
        page.keys(match self.face {
            Face::Actions(_) => menu::KEYS,
            Face::Name(_) | Face::Time(_) => &[("Enter", "save"), ("Esc", "back")],
            Face::SeatCode => &[("Esc", "hide")],
        });
    }

    pub(super) fn draw(&self, page: &mut Page, room: &Room, now: Instant) {
        let Some(player) = room.player(self.seat) else { return };
        let width = page.narrow(WIDEST);
        let name = text::shorten(&player.row.name, width.saturating_sub(1));
        let mut lines = vec![text::heading(&name, width)];
        match &self.face {
            Face::Name(field) => {
                page.type_in(&mut lines, field.draw("New name", "", width, ACCENT.bold()));
                lines.extend(paragraph("They keep their seat and score.", width, MUTED));
            }
            Face::Time(field) => {
                let example = format!("now {}", extra(player.extra_time));
                let help = "Type 1.5, +25%, unlimited or none. No shared screen says who has it.";
                page.type_in(&mut lines, field.draw("Extra time", &example, width, ACCENT.bold()));
                lines.extend(paragraph(help, width, MUTED));
            }
            Face::SeatCode => lines.extend(seat_code(self.seat, room, width)),
            Face::Actions(at) => {
                lines.extend(paragraph(&facts(player, room, now), width, MUTED));
                lines.extend((page.height() >= 14).then(text::blank));
                let items = actions(self.seat, room).into_iter().map(|(_, key, name)| (key, name));
                menu::list(page, &mut lines, items, *at, width);
            }
        }
        page.body(lines);
    }
}

fn extra(time: ExtraTime) -> String {
    if time.is_none() { "none".into() } else { time.to_string() }
}

/// All that a narrow table leaves out.
fn facts(player: &ClassRow, room: &Room, now: Instant) -> String {
    let late = if player.late { " late," } else { "" };
    let record = format!("{} right, {} missed", player.correct, player.missed);
    let begun = room.work().is_none() && !matches!(room.phase, Some(Phase::Lobby(_)));
    let facts = [
        player.id.as_ref().map(|id| format!("Id {id}")),
        player.row.team.clone(),
        Some(format!("Joined{late} {}", joined(player, room, now))),
        (!player.extra_time.is_none()).then(|| format!("Extra time {}", player.extra_time)),
        begun.then(|| format!("{}, {record}", text::count(player.row.score, "pt"))),
        player.flagged.then(|| format!("Shown as Player {}", player.row.seat)),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn seat_code(seat: Seat, room: &Room, width: usize) -> Vec<Line> {
    let Some(given) = room.seat_code.as_ref().filter(|given| given.seat == seat) else {
        return paragraph("Asking for a code…", width, MUTED);
    };
    let rule = "It works once, even in a locked room, and signs the old device out.";
    let steps = [
        paragraph("On the new device, open", width, PLAIN),
        paragraph(room.link(), width, BOLD),
        paragraph("and type this in place of a name:", width, PLAIN),
    ];
    text::stack([
        steps.concat(),
        text::strip(given.code.expose(), width, theme::solid(ACCENT)),
        paragraph(rule, width, MUTED),
    ])
}
