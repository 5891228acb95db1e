//! Each rule of the game, on a fake clock.
#![allow(clippy::unwrap_used)]

mod answers;
mod closing;
mod endings;
mod names;
mod news;
mod outcomes;
mod pauses;
mod replays;
mod scores;
mod seats;
mod strikes;
mod table;
