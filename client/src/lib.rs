//! The quizcast terminal: the menu, the student's screens and the teacher's console.
//!
//! The last two show what a room tells them and hold no rules. Each is a state with no I/O (`student::player`,
//! `console::room`), screens that are functions of that state, and a loop that joins them to a
//! [`Screen`] and a connection. All three also run on [`Plain`] lines of text.

#[macro_use]
mod language;

mod console;
mod draft;
mod form;
mod home;
mod letters;
mod link;
mod net;
mod phase;
mod picker;
mod pictures;
mod plain;
#[cfg(test)]
mod samples;
mod solo;
mod student;
mod terminal;
mod times;
mod translate;
mod ui;
mod watch;

pub use console::{Attach, attach, attach_plainly, host, host_plainly};
pub use home::{
    Computer, Errand, HighScore, Later, Leaderboard, Menu, Saved, SoloRoom, Task, goodbye,
    while_teaching,
};
pub use language::{in_language, language};
pub use net::Dialer;
pub use picker::plain::pick_plainly;
pub use picker::{
    Bank, ClassLibrary, ClassSetup, Entry, Library, Options, Order, pick, pick_for_class,
};
pub use pictures::Pictures;
pub use plain::{Input, Plain};
pub use solo::play;
pub use student::{Pass, Passes, Seats, join, visit};
pub use terminal::Terminal;
pub use times::{DayEnd, read_time, show_time};
pub use ui::{Keyboard, Mouse, Replies, Screen, stop_signal};
pub use watch::watch;
