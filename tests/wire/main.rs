//! The real binary over real sockets, spoken to in the JSON of `docs/reference/protocol.md`.
#![allow(clippy::unwrap_used)]

mod bad_input;
mod crashes;
mod crowd;
mod files;
mod game;
mod home;
mod kept_kinds;
mod kinds;
mod languages;
mod lesson;
mod marks;
mod own_pace;
mod pages;
mod pictures;
mod promises;
mod remedies;
mod results;
mod school;
mod seats;
mod store;
mod support;
