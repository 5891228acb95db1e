//! Whether a game gets dearer as it goes, and whether the same players always hear first.

use anyhow::Result;

use crate::game::{Game, Round};
use crate::subject::Rig;
use crate::table::{self, figure, median};

const ROUNDS: usize = 100;
/// How many rounds at each end are compared.
const END: usize = 10;

pub(super) fn run(rig: &Rig, players: usize) -> Result<()> {
    let mut game = Game::new(rig.host(ROUNDS as u32)?)?;
    game.join(players)?;
    let (mut rounds, mut memory) = (Vec::new(), Vec::new());
    // Each player's mean place in the order of hearing, from 0 to 100. The teacher is member 0.
    let mut places = vec![0.0; players];
    for _ in 0..ROUNDS {
        rounds.push(game.round()?);
        memory.push(game.server.meter.resident_kib()?);
        for (place, member) in game.crowd.tally.asked.iter().enumerate() {
            places[member - 1] += 100.0 * place as f64 / (players * ROUNDS) as f64;
        }
    }
    let finish = game.finish()?;

    let titles = [format!("Rounds 1 to {END}"), format!("Rounds {} to {ROUNDS}", ROUNDS - END + 1)];
    table::head(&format!("{players} players"), titles);
    let ends = [&rounds[..END], &rounds[ROUNDS - END..]];
    let row = |name, unit, of: fn(&Round) -> f64| {
        table::row(name, ends.map(|rounds| figure(median(rounds.iter().map(of)), unit)));
    };
    row("Question reaches the last player", "ms", |round| round.question.wall);
    row("First answer to the last scoreboard", "ms", |round| round.answers.wall);
    row("Server CPU a round", "ms", Round::cpu);
    row("Bytes to a player a round", "", |round| round.bytes);
    let (early, late) = (memory[END - 1], memory[ROUNDS - 1]);
    table::row("Memory after them", [early, late].map(|kib| figure(kib / 1024.0, "MiB")));

    let growth = 1024.0 * (late - early) / (players * (ROUNDS - END)) as f64;
    println!("\nMemory grew by {} an answer.", figure(growth, "bytes"));
    println!(
        "The final results, {} a player, reached everyone in {}, with a peak of {} a player.",
        figure(game.crowd.tally.bytes as f64 / players as f64 / 1024.0, "KiB"),
        figure(finish.wall, "ms"),
        figure(game.peak_kib_a_player()?, "KiB"),
    );
    places.sort_by(f64::total_cmp);
    println!(
        "On average the luckiest player heard after {} of the room, and the unluckiest after {}.",
        figure(places[0], "%"),
        figure(places[players - 1], "%"),
    );
    Ok(())
}
