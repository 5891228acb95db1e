//! A panic gives the terminal back before it is reported.

use std::env;

use portable_pty::CommandBuilder;
use quizcast_client::{Mouse, Screen};

use crate::pty::Terminal;

/// Set when this test runs itself in a pseudo-terminal, to be the program that panics.
const INSIDE: &str = "QUIZCAST_TEST_PANIC";

#[tokio::test]
async fn a_panic_leaves_the_terminal_as_it_was_and_its_message_in_sight() {
    if env::var_os(INSIDE).is_some() {
        // Never dropped, as when the panic is on another thread.
        std::mem::forget(Screen::local(Mouse::Clicks).unwrap());
        panic!("on purpose");
    }
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["panic::a_panic_leaves", "--nocapture"]);
    command.env("TERM", "xterm-256color");
    command.env(INSIDE, "1");
    command.env("RUST_BACKTRACE", "0");
    Terminal::spawn(command).exits(101).sees("on purpose");
}
