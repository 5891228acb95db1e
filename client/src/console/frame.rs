//! Everything around the body of the console's screens.

use tokio::time::Instant;

use super::room::Room;
use super::{action, round};
use crate::phase::Phase;
use crate::ui::text::{self, Line, line};
use crate::ui::theme::{self, BOLD, MUTED, WARNING};
use crate::ui::{Page, question};

/// The timer and the count stay in sight whatever panel is open.
pub(super) fn draw(page: &mut Page, room: &Room, phase: &Phase, owns_room: bool, now: Instant) {
    let game = phase.game();
    let offers = action::offers(room);
    let keys = offers.iter().filter_map(|offer| Some((offer.key, offer.short.as_deref()?)));
    page.keys(&keys.collect::<Vec<_>>());
    let progress = match phase {
        Phase::Lobby(_) => {
            if room.work().is_some() && owns_room {
                page.status(
                    "Students can reach it only while this runs, and from this network.",
                    MUTED,
                );
            }
            let warnings = (!room.notes.is_empty()).then_some("The file has warnings: press w");
            let flagged = room.headcount.flagged;
            let names = format!("{} waiting: press s.", text::count(flagged, "name"));
            let name = (flagged > 0).then_some(names.as_str());
            let notices: Vec<_> =
                [room.reminder.as_deref(), name, warnings].into_iter().flatten().collect();
            if !notices.is_empty() {
                page.status(&notices.join(" "), WARNING);
            }
            text::count(game.of, "question")
        }
        Phase::Question(message, countdown) => {
            round::open(page, message, countdown.as_ref(), &room.headcount, now);
            question::progress(page, message.asked.number, game.of)
        }
        Phase::Scoreboard(message, countdown) => {
            let groups = room.groups(message.reveal.asked.round);
            round::closed(page, message, groups, countdown.as_ref(), now);
            question::progress(page, message.reveal.asked.number, game.of)
        }
        Phase::Finished(_) if room.work().is_some() => "Closed".into(),
        Phase::Finished(_) => "Game over".into(),
    };
    page.header(&game.title, &progress, corner(room, phase, page.width()));
    if let Some(trouble) = room.trouble.clone().or(room.status.trouble()) {
        page.banner(&trouble);
    } else if let [first, others @ ..] = &room.class.asking[..] {
        let name = if first.flagged { "A student" } else { &first.name };
        let more = if others.is_empty() { String::new() } else { format!(" (+{})", others.len()) };
        let keys = first
            .may_be
            .as_ref()
            .map_or("i lets them in".into(), |listed| format!("y if it is {listed}, i if new"));
        page.banner(&format!("{name} asks to join{more}: {keys}, d declines"));
    }
}

/// The code for latecomers, or that the room is locked against them.
fn corner(room: &Room, phase: &Phase, width: usize) -> Line {
    match phase {
        _ if room.headcount.locked => line(" LOCKED ", theme::solid(WARNING)),
        _ if room.is_closed() => text::blank(),
        Phase::Lobby(_) => text::blank(),
        _ if width >= 76 => {
            let link = room.link().trim_start_matches("http://");
            line("Join at ", MUTED) + text::span(text::shorten(link, width / 2), BOLD)
        }
        _ => line(room.welcome.code.to_string(), BOLD),
    }
}
