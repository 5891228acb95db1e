//! A whole game with no network and no clock: `cargo run -p quizcast-engine --example embed`.

use quizcast_engine::protocol::{Command, Kind, Millis, ServerMessage, Settings};
use quizcast_engine::questions::Question;
use quizcast_engine::{Credential, Quiz, Room, Viewer};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let questions = vec![
        Question::new("How many legs has a spider?", ["Six", "Eight"], 1)?,
        Question::new("Which is a mammal?", ["Whale", "Shark", "Squid"], 0)?,
    ];
    let mut room = Room::new(Quiz::new("Animals", questions, Settings::default())?);

    let mut now = Millis(0);
    let ada = room.join(now, "ada", Credential([1; 32]))?;
    let bo = room.join(now, "bo", Credential([2; 32]))?;
    for seat in [ada, bo] {
        room.arrive(now, seat, &[Kind::Single]);
    }

    for (round, from_ada, from_bo) in [(1, "b", "b"), (2, "a", "c")] {
        room.command(now, Command::Next { round: round - 1 })?;
        now += Millis(3_000);
        room.answer(now, ada, round, from_ada)?;
        room.answer(now, bo, round, from_bo)?;
    }

    for outgoing in room.take_messages() {
        if let Some(ServerMessage::Scoreboard(board)) = outgoing.seen_by(Viewer::Watcher) {
            println!("{}", board.reveal.asked.prompt);
            for row in board.top {
                println!("  {}. {} {}", row.rank, row.name, row.score);
            }
        }
    }
    Ok(())
}
