//! The lobby on the projector: the link, the code, a QR code and names arriving.

use quizcast_protocol::Choice;
use tokio::time::Instant;

use super::room::Room;
use crate::ui::text::{self, Line, line, paragraph, span};
use crate::ui::theme::{self, ACCENT, BOLD, MUTED, PLAIN, WARNING};
use crate::ui::{Page, digits, qr};

/// The words beside a QR code need this much, which is also what the big code takes.
const WORDS: usize = 38;

pub(super) fn draw(page: &mut Page, room: &Room, now: Instant) {
    let lonely = room.is_lonely(now);
    layout(page, room, |width, rows| match lonely {
        _ if let Some(work) = room.work() => super::work::summary(room, work, width),
        true => checks(room, "Nobody has joined yet. Check:", width),
        false => arrivals(room, width, rows),
    });
}

/// The lobby's directions, for a latecomer or for someone who cannot get in.
pub(super) fn how_to_join(page: &mut Page, room: &Room) {
    let checks = |width| checks(room, "If someone cannot join, check:", width);
    layout(page, room, |width, _| [fingerprint(room, width), checks(width)].concat());
}

/// For a student whose ssh asks whether to trust this computer.
fn fingerprint(room: &Room, width: usize) -> Vec<Line> {
    let Some(ssh) = &room.welcome.ssh else { return Vec::new() };
    let heading = paragraph("Say yes if ssh shows this fingerprint", width, MUTED);
    [heading, paragraph(&ssh.fingerprint, width, BOLD), vec![text::blank()]].concat()
}

/// The directions, with `below` under them in the columns and rows that are left.
fn layout(page: &mut Page, room: &Room, below: impl Fn(usize, usize) -> Vec<Line>) {
    let (full, height) = (page.width(), page.height());
    let beside = full.saturating_sub(WORDS + 2).min(full * 3 / 5);
    let qr = qr::draw(room.link(), beside, height).unwrap_or_default();
    // On a tall terminal the words keep to the code's height, and the two sit in the middle.
    let height = if qr.is_empty() { height } else { height.min(qr.len().max(28)) };
    let at = full - text::widest(&qr);
    let width = if qr.is_empty() { full } else { at - 2 };

    let code = room.welcome.code.to_string();
    let code = format!("{} {}", &code[..3], &code[3..]);
    let join = [paragraph("Join at", width, MUTED), paragraph(room.link(), width, BOLD)].concat();
    let command = text::command(&format!("quizcast join {}", room.link()), width, PLAIN);
    let mut command = [paragraph("In a terminal, type", width, MUTED), command].concat();
    if let Some(ssh) = &room.welcome.ssh {
        let ssh = format!("ssh -p {} {}@{}", ssh.port, room.welcome.code, ssh.host);
        command.extend(paragraph("or, without quizcast,", width, MUTED));
        command.extend(text::command(&ssh, width, PLAIN));
    }
    let small = vec![line("Room code ", MUTED) + span(code.clone(), ACCENT.bold())];
    let big = |scale| [digits::big(&code, scale, ACCENT), small.clone()].concat();

    // The gaps close, and then the big code goes, before anything scrolls.
    let needed = below(width, 2).len() + 1;
    let directions = [
        text::stack([join.clone(), big(2), command.clone()]),
        text::stack([join.clone(), big(1), command.clone()]),
        [join.clone(), big(1), command.clone()].concat(),
        text::stack([join.clone(), small.clone(), command.clone()]),
    ];
    let fits = |lines: &Vec<Line>| text::widest(lines) <= width && lines.len() + needed <= height;
    let directions = directions.into_iter().find(fits);
    let directions = directions.unwrap_or_else(|| [join, small, command].concat());
    let rows = height.saturating_sub(directions.len() + 1);
    let words = text::stack([directions, below(width, rows)]);
    let mut lines = text::beside(words, at, qr);
    lines.resize(lines.len().max(height), text::blank());
    page.body(lines);
}

/// How many are here, and as many of the newest names as fit.
fn arrivals(room: &Room, width: usize, rows: usize) -> Vec<Line> {
    let (players, newest) = (room.headcount.players as usize, &room.headcount.newest);
    let title = match room.headcount.roster {
        Some(roster) => format!("{players} of {roster} here"),
        None if players == 0 => "Waiting for players…".into(),
        None => text::count(room.headcount.players, "player"),
    };
    let names = |shown: usize| {
        // A name keeps the colour of its place in the order of arrival.
        let colour = |age| Choice::from_index(players.saturating_sub(age) % 5).map(theme::choice);
        let name = |(age, name): (usize, &String)| {
            line(text::shorten(name, width), colour(age).unwrap_or(PLAIN).bold())
        };
        let more = (players > shown).then(|| line(format!("+{} more", players - shown), MUTED));
        text::flow(newest.iter().take(shown).enumerate().map(name).chain(more), 2, width)
    };
    let names = (0..=newest.len()).rev().map(names).find(|names| names.len() < rows);
    [vec![text::heading(&title, width)], names.unwrap_or_default()].concat()
}

fn checks(room: &Room, title: &str, width: usize) -> Vec<Line> {
    let bullet = |check: &str| text::hang(span("• ", WARNING), check, width, PLAIN);
    let mut lines = paragraph(title, width, WARNING.bold());
    if ["//127.", "//[::1]", "//localhost"].iter().any(|local| room.link().contains(local)) {
        lines.extend(bullet("This link works only on this computer. Is it on a network?"));
    } else {
        lines.extend(bullet("Is everyone on the same Wi-Fi?"));
    }
    lines.extend(bullet("Does the host's firewall let quizcast in?"));
    lines.extend(bullet("Does the Wi-Fi isolate devices? A phone's hotspot won't."));
    if let [_, others @ ..] = &room.welcome.links[..]
        && !others.is_empty()
    {
        lines.extend(bullet("Does another link work?"));
        lines.extend(others.iter().flat_map(|link| text::hang(text::gap(2), link, width, BOLD)));
    }
    lines
}
