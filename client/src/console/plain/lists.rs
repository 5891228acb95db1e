//! What the plain console says in place of each of the console's panels.

use quizcast_protocol::{ClassRow, GridRow, Group, Stage, whole_percent};

use crate::console::action::{self, Action};
use crate::console::room::Room;
use crate::phase::Phase;
use crate::picker::Library;
use crate::picker::plain::numbered;
use crate::student::plain::kinds::sentence;
use crate::ui::{rich, text};

/// None if the action has no panel.
pub(super) fn of(action: Action, room: &Room, library: &dyn Library) -> Option<Vec<String>> {
    let link = room.link();
    let (list, advice): (Vec<String>, _) = match action {
        Action::Menu => (
            action::offers(room)
                .iter()
                .filter(|it| it.action != Action::Menu)
                .filter_map(offer)
                .collect(),
            "Type now to hear where the game is.",
        ),
        Action::Class => (
            room.class.players.iter().map(|it| student(it, room)).chain(absent(room)).collect(),
            "For the student in seat 3, type: rename 3 NAME, allow 3, time 3 1.5, revive 3, move 3 \
             for a code that moves them to another device, or remove 3.",
        ),
        Action::Grid => (
            room.grid.rows.iter().zip(1..).map(progress).collect(),
            "For student 3, type: extend 3 +2d, or retry 3 for another attempt.",
        ),
        Action::MoveDue => (Vec::new(), "Type due fri 16:00, due +7d, or due none."),
        Action::Fix => (
            room.history
                .iter()
                .flatten()
                .map(|round| {
                    let (prompt, key) = (rich::prompt(&round.asked).plain(), round.spell_key());
                    let key = if round.void { "Void".into() } else { key };
                    format!("{}. {prompt} {}", round.asked.number, sentence(&key))
                })
                .collect(),
            "For question 2, type: void 2, key 2 B, accept 2 ANSWER, or reject 2 ANSWER.",
        ),
        Action::Typed => (
            room.groups(room.phase.as_ref().map(Phase::id)?.1).iter().map(group).collect(),
            "If this is question 2, type: accept 2 ANSWER, reject 2 ANSWER, hide 2 ANSWER or show 2 ANSWER.",
        ),
        Action::Settings => (
            Vec::new(),
            "Type teams 4 or teams 0; reveal manual or reveal auto; changes on or changes off.",
        ),
        Action::AnotherQuiz => (
            numbered(library),
            "Type play and one of those numbers, or play and the path of a file.",
        ),
        Action::HowToJoin => (
            room.welcome.links.clone(),
            "Students open that link, on the same network as this computer.",
        ),
        Action::Browser => (
            vec![format!("{link}/projector"), format!("{link}/teacher")],
            "The first is for the projector. The second runs this room, and asks for the host key.",
        ),
        Action::HostKey => {
            (vec![room.key.expose().into()], "Whoever has that key can run this room.")
        }
        Action::Notes => (room.notes.clone(), "Those are the warnings about the questions."),
        _ => return None,
    };
    Some([list, vec![advice.into()]].concat())
}

fn offer(offer: &action::Offer) -> Option<String> {
    let key = if offer.key == "Space" { "Enter" } else { offer.key };
    Some(format!("{key}: {}.", offer.long.or(offer.short.as_deref())?))
}

/// The marks of work at their own pace are in the grid, and not here.
fn student(student: &ClassRow, room: &Room) -> String {
    let row = &student.row;
    let states =
        [(student.away, ", away"), (row.out, ", out"), (student.flagged, ", name may be rude")];
    let states = String::from_iter(states.into_iter().filter(|it| it.0).map(|it| it.1));
    let (points, strikes) = (t!("points", points = row.score), text::count(row.strikes, "strike"));
    let score =
        if room.work().is_some() { String::new() } else { format!(", {points}, {strikes}") };
    format!("Seat {}: {}{score}{states}.", row.seat, row.name)
}

fn absent(room: &Room) -> Option<String> {
    let names = &room.class.never_came;
    (!names.is_empty()).then(|| format!("Not here: {}.", names.join("; ")))
}

fn progress((row, number): (&GridRow, usize)) -> String {
    let state = match row.stage {
        Stage::Working => "working",
        _ if row.attempt == 0 => "not begun",
        _ => "handed in",
    };
    let mark = row.percent.map_or(String::new(), |it| format!(", {}%", whole_percent(it)));
    format!("{number}. {}, {state}{mark}.", row.name)
}

fn group(group: &Group) -> String {
    let state = if group.hidden {
        ", hidden"
    } else if group.right {
        ", right"
    } else {
        ""
    };
    format!("{}, from {}{state}.", group.text, group.count)
}
