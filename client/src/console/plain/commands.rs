//! The plain console's commands of more than one letter.

use quizcast_protocol::{Choice, Command, CommandKind, Configure, RevealMode, make};
use tokio::time::Instant;

use super::news;
use crate::console::class::removal;
use crate::console::room::Room;
use crate::console::view::ConsoleView;
use crate::console::work;
use crate::picker;

const UNKNOWN: &str = "That is no command. Type ? for what you can do.";

/// Gives what to say at once, or why nothing was done.
pub(super) fn obey(
    line: &str,
    room: &mut Room,
    view: &mut ConsoleView,
) -> Result<Vec<String>, String> {
    let (word, all) = first_word(line);
    let (first, rest) = first_word(all);
    let (word, number) = (word.to_lowercase(), first.parse::<u32>().ok());
    let place = number.and_then(|number| (number as usize).checked_sub(1));
    let student = || {
        let found = room.class.players.iter().find(|it| Some(it.row.seat.0) == number);
        found.ok_or("Give the number of a seat. Type s to hear them.")
    };
    let seat = || student().map(|it| it.row.seat);
    let round = || {
        let found = room.closed_rounds().find(|it| Some(it.asked.number) == number);
        found
            .map(|it| it.asked.round)
            .ok_or("Give the number of a closed question. Type f to hear them.")
    };
    let worker = || {
        place
            .and_then(|at| room.grid.rows.get(at))
            .ok_or("Give a student's number. Type g to hear them.")
    };
    let command = match (&word[..], all) {
        ("now", "") => return Ok(news::phase(room, Instant::now())),
        ("rename", _) => Command::Rename { seat: seat()?, name: rest.into() },
        ("allow", _) => Command::AllowName { seat: seat()? },
        ("time", _) => {
            let factor = rest.parse().map_err(|_| "Extra time is from 1 to 10, or unlimited.")?;
            Command::ExtraTime { seat: seat()?, factor }
        }
        ("revive", _) => Command::Revive { seat: seat()? },
        ("move", _) => Command::HandOver { seat: seat()? },
        ("remove", _) => {
            view.confirm = removal::of(&[student()?], room);
            return Ok(Vec::new());
        }
        ("void", _) => Command::Void { round: round()? },
        ("key", _) => {
            let letters = rest.matches(char::is_alphanumeric).map(Choice::lettered);
            let correct =
                letters.collect::<Option<_>>().ok_or("Give the letters of what is right.")?;
            Command::Rekey { round: round()?, correct }
        }
        ("accept" | "reject", _) => {
            Command::Accept { round: round()?, text: rest.into(), right: word == "accept" }
        }
        ("show" | "hide", _) => {
            Command::Show { round: round()?, text: rest.into(), shown: word == "show" }
        }
        ("teams", _) if number.is_some() => Command::Configure(make!(Configure { teams: number })),
        ("reveal", "auto" | "manual") => {
            let reveal = Some(if all == "auto" { RevealMode::Auto } else { RevealMode::Manual });
            Command::Configure(make!(Configure { reveal }))
        }
        ("changes", "on" | "off") => {
            Command::Configure(make!(Configure { change_answers: Some(all == "on") }))
        }
        ("retry", _) => {
            Command::AllowAttempt { seat: worker()?.seat.ok_or("They have not begun.")? }
        }
        ("due" | "extend", _) => {
            let (row, time) = if word == "due" { (None, all) } else { (Some(worker()?.row), rest) };
            work::set_due(room, row, time);
            return Ok(Vec::new());
        }
        ("play", _) if !room.allows(CommandKind::NewGame) => {
            return Err(
                "Another quiz can be played from a lobby, or once a live game is over.".into()
            );
        }
        ("play", _) if !all.is_empty() => {
            let library = view.library;
            let (source, notes) = picker::plain::open(library, all)?;
            let quiz =
                library.draw(&source, &picker::options_after(library, room.class.settings))?;
            room.notes = notes;
            quiz.into_commands().into_iter().for_each(|command| room.send(command));
            return Ok(room.notes.clone());
        }
        _ => return Err(UNKNOWN.into()),
    };
    match command {
        // The room says what a correction has done.
        Command::Void { .. } | Command::Rekey { .. } | Command::Accept { .. } => room.send(command),
        // Only a refusal is sure to be answered, so it is worded as sent and not as done.
        _ => room.send_saying(command, "Sent.".into()),
    }
    Ok(Vec::new())
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').map_or((text, ""), |(word, rest)| (word, rest.trim()))
}
