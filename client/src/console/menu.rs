//! The menu of what an ordinary lesson does not need, and the links and host key behind it.

use super::action::{self, Offer};
use super::room::Room;
use crate::ui::text::{self, Line, paragraph, span};
use crate::ui::theme::{self, ACCENT, BOLD, MUTED, PLAIN};
use crate::ui::{Page, qr};

pub(super) const KEYS: &[(&str, &str)] = &[("↑↓", "move"), ("Enter", "choose"), ("Esc", "back")];

pub(super) fn items(room: &Room) -> Vec<Offer> {
    action::offers(room).into_iter().filter(|offer| offer.long.is_some()).collect()
}

pub(super) fn draw(page: &mut Page, room: &Room, at: usize) {
    let width = page.width().min(50);
    let mut lines = vec![text::heading("More", width)];
    let items = items(room).into_iter().filter_map(|offer| Some((offer.key, offer.long?)));
    list(page, &mut lines, items, at, width);
    page.body(text::centre_block(lines, page.width()));
}

/// Adds keys and their names to `lines`, with the cursor on one.
pub(super) fn list<'a>(
    page: &mut Page,
    lines: &mut Vec<Line>,
    items: impl Iterator<Item = (&'a str, &'a str)>,
    at: usize,
    width: usize,
) {
    for (index, (key, name)) in items.enumerate() {
        let (mark, style) = if index == at { ('▸', ACCENT.bold()) } else { (' ', PLAIN) };
        let cap = if index == at { theme::solid(ACCENT) } else { ACCENT.bold() };
        let label = text::line(format!("{mark} "), style) + span(format!(" {key} "), cap);
        let top = lines.len();
        lines.extend(text::hang(label + text::gap(1), name, width, style));
        if index == at {
            page.focus = Some(if at == 0 { 0 } else { top }..lines.len());
        }
    }
}

/// The links that hold no secret.
pub(super) fn browser(page: &mut Page, room: &Room) {
    let width = page.width();
    let link = |what: &str, path: &str| {
        let link = format!("{}/{path}", room.link());
        [paragraph(what, width, MUTED), paragraph(&link, width, BOLD)].concat()
    };
    let lines = text::stack([
        link("For the projector, open", "projector"),
        link("To run this room from a phone or a browser, open", "teacher"),
        paragraph("It asks for the key. Press k for a QR code that has it.", width, MUTED),
    ]);
    page.body(text::centre_block(lines, width));
}

pub(super) fn host_key(page: &mut Page, room: &Room) {
    page.keys(&[("Esc", "hide")]);
    let (full, key) = (page.width(), room.key.expose());
    let link = format!("{}/teacher#{key}", room.link());
    let qr = qr::draw(&link, full.saturating_sub(key.len() + 2), page.height()).unwrap_or_default();
    let at = full - text::widest(&qr);
    let width = if qr.is_empty() { full } else { at - 2 };
    let browser = match qr.is_empty() {
        true => "To run this room in a browser (a larger window shows a QR code):",
        false => "To run this room in a browser:",
    };
    let command = format!("quizcast console {}", room.link());
    let lines = text::stack([
        [paragraph("Host key", width, MUTED), paragraph(key, width, ACCENT.bold())].concat(),
        [paragraph(browser, width, MUTED), paragraph(&link, width, BOLD)].concat(),
        [
            paragraph("Or in another terminal:", width, MUTED),
            text::command(&command, width, BOLD),
            paragraph("It will ask for the key.", width, MUTED),
        ]
        .concat(),
    ]);
    page.body(text::centre_block(text::beside(lines, at, qr), full));
}
