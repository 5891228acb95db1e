//! Telling a teacher of a game that is unfinished, on starting another and on leaving it.

use std::path::Path;

use jiff::{SignedDuration, Timestamp};
use quizcast_protocol::Secret;
use quizcast_records::{GameId, GameSummary, Store};

use crate::data;
use crate::text::printable;

/// For how long an unfinished game is worth a mention.
const RECENT: SignedDuration = SignedDuration::from_hours(7 * 24);

/// A teacher whose laptop has just died may not know that their game has not.
pub(super) fn reminder(game: &GameSummary, data: &Path) -> Option<String> {
    // Work has no players until one hands in, and all its rounds from the start.
    let has_begun = game.players > 0 || game.rounds > 0;
    let label = game.label.as_ref().map_or(String::new(), |label| format!(" ({label})"));
    let (id, title, started, command) =
        (game.id, &game.title, game.started_here(), command(game.id, data));
    let line =
        format!("Game {id}: {title}{label}, {started}, is unfinished. `{command}` carries it on.");
    (has_begun && Timestamp::now().duration_since(game.started) < RECENT).then(|| printable(&line))
}

/// How to carry on the room that has this host key, if it has left a game unfinished.
pub(super) fn way_back(store: &Store, host_key: &Secret, data: &Path) -> Option<String> {
    let game = store.unfinished_in(host_key).ok()??;
    Some(format!("Game {game} is unfinished. To carry it on: {}", command(game, data)))
}

fn command(game: GameId, data: &Path) -> String {
    format!("quizcast host --resume={game}{}", data::flag(data))
}
