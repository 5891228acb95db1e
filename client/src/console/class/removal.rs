//! Asking before players are removed, and saying what becomes of their marks.

use quizcast_protocol::{ClassRow, Command};

use crate::console::confirm::{Confirm, Then};
use crate::console::room::Room;
use crate::phase::Phase;

/// The `question` about these players, whom `command` removes.
pub(super) fn ask(question: &str, players: &[&ClassRow], command: Command, room: &Room) -> Confirm {
    let (marks, then) = match room.phase {
        _ if room.class.removal_keeps_marks => {
            let seats = players.iter().map(|player| player.row.seat).collect();
            (" Their marks are kept, unless you erase them.", Then::Remove(command, seats))
        }
        Some(Phase::Lobby(_)) if room.work().is_none() => ("", Then::Send(command)),
        _ => (" Their answers and marks in this game will be lost.", Then::Send(command)),
    };
    Confirm::new(format!("{question}{marks}"), "remove", then)
}

/// The same, for players who were picked one by one.
pub(in crate::console) fn of(players: &[&ClassRow], room: &Room) -> Option<Confirm> {
    let question = match players {
        [] => return None,
        [player] if room.headcount.roster.is_some() => {
            format!("Remove whoever joined as {}, and free the seat?", player.row.name)
        }
        [player] => format!("Remove {} from the room?", player.row.name),
        _ => format!("Remove the {} marked players from the room?", players.len()),
    };
    let seats = players.iter().map(|player| player.row.seat).collect();
    Some(ask(&question, players, Command::Remove { seats }, room))
}
