//! The line to a room: how it is dialled, and how it is kept up.

mod connection;
mod dialer;
mod tls;

pub(crate) use connection::{CallCount, Connection, LineState, NetEvent};
pub use dialer::Dialer;
pub(crate) use dialer::Fault;
