//! What readers who have stalled cost the others, from when they join until the server drops them.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use crate::game::{Game, Round};
use crate::subject::Rig;
use crate::table::{self, figure, median};

const ROUNDS: u32 = 100;
const CALM_ROUNDS: usize = 8;
/// Keeps a small room from running out of questions before a blocked write is given up.
const SHORTEST_ROUND: Duration = Duration::from_millis(150);

pub(super) fn run(rig: &Rig, players: usize) -> Result<()> {
    let stalled = players / 20;
    let mut game = Game::new(rig.host(ROUNDS)?)?;
    game.join(players - stalled)?;
    let before = calm(&mut game)?;

    let files = game.server.meter.open_files()?;
    game.crowd.add_stalled(&game.server.door, stalled);
    game.crowd.linger(SHORTEST_ROUND)?;
    let mut among = Vec::new();
    while game.server.meter.open_files()? > files {
        ensure!(among.len() + 2 * CALM_ROUNDS < ROUNDS as usize, "the stalled were never dropped");
        let start = Instant::now();
        among.push(game.round()?);
        game.crowd.linger(SHORTEST_ROUND.saturating_sub(start.elapsed()))?;
    }
    let after = calm(&mut game)?;

    let with = format!("With {stalled} stalled, for {} rounds", among.len());
    table::head(
        &format!("{} players", players - stalled),
        ["Before", &with, "Once they are dropped"],
    );
    let row = |name, of: fn(&Round) -> f64| {
        let medians = [&before, &among, &after].map(|rounds| median(rounds.iter().map(of)));
        table::row(name, medians.map(|value| figure(value, "ms")));
    };
    row("Question reaches the last player", |round| round.question.wall);
    row("First answer to the last scoreboard", |round| round.answers.wall);
    row("Server CPU a round", Round::cpu);
    Ok(())
}

fn calm(game: &mut Game) -> Result<Vec<Round>> {
    (0..CALM_ROUNDS).map(|_| game.round()).collect()
}
