//! Rooms and sockets over in-process pipes, on tokio's fake clock.
#![allow(clippy::unwrap_used)]

mod crowds;
mod limits;
mod pings;
mod rooms;
mod support;
