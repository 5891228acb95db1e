//! The quizcast terminal: the student's screens and the teacher's console.
//!
//! Both show what a room tells them and hold no rules. Each is a state with no I/O (`student::player`,
//! `console::room`), screens that are functions of that state, and a loop that joins them to a
//! [`Screen`] and a connection.

mod console;
mod form;
mod link;
mod net;
mod phase;
mod picker;
#[cfg(test)]
mod samples;
mod student;
mod ui;

pub use console::{Attach, attach, host};
pub use net::Dialer;
pub use picker::{Bank, Entry, Library, Options, Order, pick};
pub use student::{Seats, join};
pub use ui::{Mouse, Screen};
