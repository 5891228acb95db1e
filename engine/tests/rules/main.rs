//! Each rule of the game, on a fake clock.
#![allow(clippy::unwrap_used)]

mod allowed;
mod anonymous;
mod answers;
mod class;
mod closing;
mod connections;
mod corrections;
mod endings;
mod extra_time;
mod marks;
mod names;
mod newcomers;
mod news;
mod notices;
mod older_clients;
mod outcomes;
mod pauses;
mod replays;
mod responses;
mod reveals;
mod rosters;
mod scores;
mod seats;
mod strikes;
mod table;
mod teams;
mod typed;
mod votes;
