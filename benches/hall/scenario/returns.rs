//! How soon everyone is back, in the middle of a round, with their question and their receipt.

use std::time::Instant;

use anyhow::Result;

use crate::crowd::{Crowd, Heard};
use crate::game::{Game, millis};
use crate::subject::Rig;
use crate::table::{self, figure};

const ROUNDS_BEFORE: u32 = 5;

pub(super) fn run(rig: &Rig, players: usize) -> Result<()> {
    let mut game = Game::new(rig.host(ROUNDS_BEFORE + 1)?)?;
    game.join(players)?;
    (0..ROUNDS_BEFORE).try_for_each(|_| game.round().map(drop))?;
    // One player holds the round open. A receipt that does not come back fails the wait.
    let caught_up = |crowd: &mut Crowd| {
        crowd.until_all(Heard::Question)?;
        crowd.until(Heard::Accepted, players - 1)
    };
    game.crowd.forget();
    game.crowd.next()?;
    game.crowd.until_all(Heard::Question)?;
    game.crowd.answer(|place| (place > 0).then(Default::default));
    caught_up(&mut game.crowd)?;

    table::head(&format!("{players} players"), ["Everyone is back", "Peak memory a player"]);
    let row = |name, game: &mut Game, since: Instant| {
        game.crowd.forget();
        caught_up(&mut game.crowd)?;
        let back = figure(millis(since.elapsed()), "ms");
        table::row(name, [back, figure(game.peak_kib_a_player()?, "KiB")]);
        Ok(())
    };
    let dropped = Instant::now();
    game.crowd.drop_players();
    row("All drop and return at once", &mut game, dropped)?;

    game.crowd.redials = true;
    let killed = Instant::now();
    game.server.crash_and_resume(rig)?;
    row("The server is killed and resumed", &mut game, killed)
}
