//! The host dies, and the class plays on.

use std::fs;

use crate::port::spare_address;
use crate::pty::Terminal;
use crate::{CTRL_C, Lesson, QUIZ};

#[test]
fn students_screens_wait_for_a_killed_host_and_find_it_again_with_no_typing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("capitals.csv"), QUIZ).unwrap();
    let address = spare_address().to_string();
    let run = |args: &[&str]| Terminal::run(folder.path(), args);
    let mut console = run(&["host", "capitals.csv", "--seconds", "600", "--listen", &address]);
    let screen = console.sees("Space start").screen();
    let link = screen.split_whitespace().find(|word| word.starts_with("http://")).unwrap();
    let [mut ada, mut ben] = ["Ada", "Ben"].map(|name| run(&["join", link, "--name", name]));
    console.sees("2 players").press(" ");
    ada.sees("Bogota").press("b").sees("B is locked in");
    ben.sees("Bogota");

    console.signal("KILL");
    ben.sees("Reconnecting");
    run(&["host", "science", "--listen", "127.0.0.1:0"])
        .sees("Space start")
        .sees("--resume=1")
        .press("q")
        .exits(0);
    let mut console = run(&["host", "--resume"]);
    ben.sees("paused");
    console.sees("1 of 2 answered").sees("p resume").press("p");
    ben.sees("Your answer:").press("a").sees("✗ Wrong");
    ada.sees("✓ Correct!  +5");
}

#[test]
fn unfinished_work_is_named_on_starting_and_however_it_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &str| {
        let args = format!("{args} --listen 127.0.0.1:0");
        Terminal::run(folder.path(), &Vec::from_iter(args.split_whitespace()))
    };
    let way_back = |game| format!("To carry it on: quizcast host --resume={game}");
    run("host science --pace own").sees("g grid").press(CTRL_C).exits(0).sees(&way_back(1));
    let mut again = run("host science --pace own");
    again.sees("g grid").sees("--resume=1");
    again.press("q").sees("Quit?").press("y").exits(0).sees(&way_back(2));
    let mut plain = run("host --resume 1 --plain");
    plain.sees("Students join at").press(CTRL_C).exits(0).sees(&way_back(1));

    fs::write(folder.path().join("name"), "Jo").unwrap();
    let mut menu = run("");
    menu.sees("Resume").press("6").sees("g grid").press(CTRL_C).exits(0).sees(&way_back(2));
    assert!(!menu.screen().contains("Thanks for playing"));

    let mut ended = run("host --resume=2");
    ended.sees("g grid").press("x").sees("End it now?").press("y").sees("see their marks at");
    assert!(!ended.screen().contains("Join at"));
    ended.press("q").sees("only while this runs").press("y").exits(0).sees("For the marks");
    assert!(!ended.screen().contains("--resume"));
}

#[test]
fn a_game_that_is_left_says_how_to_resume_it_and_a_correction_is_confirmed_last() {
    let mut lesson = Lesson::new();
    let mut ada = lesson.seat("Ada");
    lesson.console.press(" ");
    ada.sees("Bogota").press("b").sees("Correct");
    lesson.console.press(CTRL_C).exits(0).sees("quizcast host --resume=1");
    let screen = lesson.run(&["results", "1", "--void", "1"]).exits(0).screen();
    assert!(screen.trim_end().ends_with("Corrected game 1."), "{screen}");
}
