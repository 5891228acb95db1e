//! The menu of what an ordinary lesson does not need, and the host key behind it.

use super::action::{self, Offer};
use super::room::Room;
use crate::ui::Page;
use crate::ui::text::{self, paragraph, span};
use crate::ui::theme::{self, ACCENT, BOLD, MUTED, PLAIN};

pub(super) fn items(room: &Room) -> Vec<Offer> {
    action::offers(room).into_iter().filter(|offer| offer.long.is_some()).collect()
}

pub(super) fn draw(page: &mut Page, room: &Room, at: usize) {
    page.keys(&[("↑↓", "move"), ("Enter", "choose"), ("Esc", "back")]);
    let width = page.width().min(50);
    let mut lines = vec![text::heading("More", width)];
    for (index, offer) in items(room).iter().enumerate() {
        let (mark, style) = if index == at { ('▸', ACCENT.bold()) } else { (' ', PLAIN) };
        let key = if index == at { theme::solid(ACCENT) } else { ACCENT.bold() };
        let label = text::line(format!("{mark} "), style) + span(format!(" {} ", offer.key), key);
        let top = lines.len();
        lines.extend(text::hang(label + text::gap(1), offer.long.unwrap_or(""), width, style));
        if index == at {
            page.focus = Some(top..lines.len());
        }
    }
    page.body(text::centre_block(lines, page.width()));
}

pub(super) fn host_key(page: &mut Page, room: &Room) {
    page.keys(&[("Esc", "hide")]);
    let (width, key) = (page.width(), room.key.expose());
    let command = format!("quizcast console {}", room.link());
    let lines = text::stack([
        [paragraph("Host key", width, MUTED), paragraph(key, width, ACCENT.bold())].concat(),
        [
            paragraph("To run this room from another computer, type this there:", width, MUTED),
            text::command(&command, width, BOLD),
            paragraph("It will ask for the key.", width, MUTED),
        ]
        .concat(),
    ]);
    page.body(text::centre_block(lines, width));
}
