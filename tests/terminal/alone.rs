//! The menu and a game alone, on a screen.

use std::fs;

use tempfile::TempDir;

use crate::pty::Terminal;
use crate::{CTRL_C, CTRL_D, CTRL_U, DOWN, Lesson, QUIZ};

const ESC: &str = "\x1b";

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("capitals.csv"), QUIZ).unwrap();
    folder
}

#[test]
fn a_newcomer_plays_a_whole_game_from_the_menu() {
    let folder = folder();
    let mut ada = Terminal::run(folder.path(), &[]);
    ada.sees("What is your name?").press("R2D2\r").sees("digits");
    ada.press(&format!("{CTRL_U}ada\r")).sees("Hello, Ada!").press("9").sees("from 0 to 5");
    ada.press("1").sees("Three strikes").press("\r").sees("Hello, Ada!").press("2");
    ada.sees("Another file").click("capitals.csv").sees("Which level?").press("\r");
    ada.sees("The full quiz").press("\r").sees("Ready? y/n").press("N").sees("No hurry").press("Y");

    ada.sees("Bogota").press("d").sees("Press A, B or C").click("Quito");
    ada.sees("✗ Wrong").sees("Strike 1 of 3").sees("1535").press("\r");
    ada.sees("Level up! On to Medium").sees("大阪").press("A").sees("✓ Correct!  +10").press("\r");
    ada.sees("Ada: 1 out of 2 right · 50%").sees("★").sees("Your score was saved").sees("Top 5");
    ada.sees("Play again? y/n").press("x").sees("Press y, n or r").press("r");
    ada.sees("Question 1 of 1").sees("Bogota").press("b").sees("Enter results").press("\r");
    ada.sees("Awesome Job!").sees("doesn't count").press("y");

    ada.sees("Pick a category").press(ESC).sees("Hello, Ada!").press(&format!("{DOWN}\r"));
    ada.sees("capitals · 2 questions").sees("back to the menu");
    assert!(!ada.screen().contains("1 question"));
    ada.press("\r").sees("Hello, Ada!").press("0").exits(0).sees("Goodbye, Ada!");
    Terminal::run(folder.path(), &[]).sees("Hello, Ada!").press(CTRL_D).exits(0);
}

#[test]
fn quitting_on_the_last_answer_keeps_the_score_and_quitting_earlier_does_not() {
    let folder = folder();
    let start = |name| {
        let mut player = Terminal::run(folder.path(), &["play", "capitals.csv", "--name", name]);
        player.sees("Ready?").press("y").sees("Bogota").press("b").sees("Enter next");
        player
    };
    start("Ben").press(CTRL_D).exits(0);
    start("Ada").press("\r").sees("大阪").press("a").sees("Enter results").press(CTRL_C).exits(0);
    let top = Terminal::run(folder.path(), &["top"]).exits(0).screen();
    assert!(top.contains("Ada") && !top.contains("Ben"), "{top}");
}

#[test]
fn the_menu_hosts_resumes_and_joins_and_comes_back() {
    let mut lesson = Lesson::new();
    fs::write(lesson.folder.path().join("name"), "Ada").unwrap();
    let mut ada = lesson.run(&["--listen", "127.0.0.1:0"]);
    ada.sees("Hello, Ada!").press("5").sees("Link").press(&format!("{}\r", lesson.link));
    ada.sees("You're in, Ada!").press("q").sees("Hello, Ada!").sees("get your seat back");
    ada.press("4").sees("Pick a quiz").press(ESC).sees("Hello, Ada!");

    let mut ben = lesson.seat("Ben");
    lesson.console.press(" ");
    ben.sees("Bogota");
    lesson.console.signal("TERM").exits(0);
    ada.press("1").sees("Three strikes").press("\r").sees("Go on hosting capitals").press("6");
    ada.sees("Bogota").press(CTRL_C).exits(0);
}

#[test]
fn a_dumb_terminal_gets_plain_lines_that_wait_between_timed_questions() {
    let folder = folder();
    let args = ["play", "capitals.csv", "--name", "Ada", "--seconds", "600"];
    let mut ada = Terminal::run_on("dumb", folder.path(), &args);
    ada.sees("Your answer:").press("b\r").sees("Press Enter").press("a\r").sees("round is over");
    ada.press("\r").sees("大阪").press(CTRL_D).exits(0).sees("Goodbye");
}
