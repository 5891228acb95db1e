//! The menu's Host, with a roster, a label and SSH.

use std::fs;
use std::io::Read;
use std::net::TcpStream;

use tempfile::TempDir;

use crate::pty::Terminal;
use crate::{CTRL_C, CTRL_U, DOWN, QUIZ};

const UP: &str = "\x1b[A";

/// The menu's Host, at the settings of `capitals.csv`, with these lines in the config file's `[host]`.
fn settings(config: &str) -> (TempDir, Terminal) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("capitals.csv", QUIZ),
        ("7b.txt", "name,id\nAda Okafor,S1\nBo Li,S2\n"),
        ("teams.txt", "name,team\nAda Okafor,Red\nBo Li,Blue\n"),
        ("name", "Jo"),
        ("config.toml", &format!("[host]\n{config}")),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let args = ["--listen", "127.0.0.1:0", "--config", "config.toml"];
    let mut teacher = Terminal::run(folder.path(), &args);
    teacher.sees("Hello, Jo!").press("4").sees("Another file");
    teacher.press("capitals.csv\r").sees("SSH");
    (folder, teacher)
}

/// The word on the screen that follows another.
fn word_after(teacher: &Terminal, before: &str) -> String {
    let screen = teacher.screen();
    screen.split_once(before).unwrap().1.split_whitespace().next().unwrap().into()
}

#[test]
fn enter_alone_opens_a_room_for_anyone_with_no_ssh() {
    let (folder, mut teacher) = settings("");
    teacher.sees("anyone can join").press("\r").sees("Space start");
    assert!(!teacher.screen().contains("ssh"));
    let link = word_after(&teacher, "http://");
    Terminal::run(folder.path(), &["join", &link, "--name", "Zed"]).sees("You're in");
}

#[test]
fn a_roster_a_label_and_ssh_are_taken_from_the_rows() {
    let (folder, mut teacher) = settings("");
    teacher
        .press(UP)
        .press(" ")
        .sees("◂ On ▸")
        .press(UP)
        .press("7B")
        .press(UP)
        .press("7b.txt")
        .press(DOWN);
    teacher.sees("2 students, from 7b.txt").press("\r").sees("0 of 2 here").sees("@127.0.0.1");

    let mut greeting = [0; 7];
    let port: u16 = word_after(&teacher, "ssh -p").parse().unwrap();
    TcpStream::connect(("127.0.0.1", port)).unwrap().read_exact(&mut greeting).unwrap();
    assert_eq!(&greeting, b"SSH-2.0");

    let link = word_after(&teacher, "http://");
    let mut ada = Terminal::run(folder.path(), &["join", &link, "--name", "S1"]);
    ada.sees("You're in, Ada Okafor");
    teacher.sees("1 of 2 here").press(" ");
    ada.sees("Bogota").press("b").sees("Correct");
    Terminal::run(folder.path(), &["results"]).exits(0).sees("7B");
}

#[test]
fn the_config_file_fills_the_rows_and_its_ssh_can_be_turned_off() {
    let (folder, mut teacher) = settings("roster = '7b.txt'\nlabel = '9C'\nssh = '127.0.0.1:0'");
    teacher.sees("2 students").sees("9C").press(UP).sees("◂ On ▸").press(" ").sees("◂ Off ▸");
    teacher.press("\r").sees("0 of 2 here").sees("Space start");
    assert!(!teacher.screen().contains("ssh"));
    let link = word_after(&teacher, "http://");
    let mut bo = Terminal::run(folder.path(), &["join", &link, "--name", "S2"]);
    teacher.sees("1 of 2 here").press(" ");
    bo.sees("Bogota").press("b").sees("Correct");
    Terminal::run(folder.path(), &["results"]).exits(0).sees("9C");
}

#[test]
fn a_bad_roster_is_explained_and_can_be_put_right() {
    let (_folder, mut teacher) = settings("roster = 'lost.csv'\nteams = 3");
    teacher.sees("lost.csv: the roster cannot be opened").press("\r").sees("╭─ Roster");
    teacher.press(CTRL_U).press("capitals.csv\r").sees("✗ capitals.csv:");
    teacher.press(CTRL_U).press("teams.txt\r").sees("already puts students in teams");
    teacher.press(CTRL_U).press("7b.txt\r").sees("0 of 2 here").press(CTRL_C).exits(0);
}

#[test]
fn a_class_is_picked_and_a_newcomer_is_let_in_with_one_key() {
    let (folder, mut first) = settings("");
    first.press(CTRL_C).exits(0);
    Terminal::run(folder.path(), &["class", "add", "7B", "7b.txt"]).exits(0);
    let mut teacher = Terminal::run(folder.path(), &["host", "--listen", "127.0.0.1:0"]);
    teacher.sees("Another file").press("capitals.csv\r").sees("SSH").press(&UP.repeat(4));
    teacher.sees("◂ None ▸").press(" ").sees("7B: 2 students").press("\r").sees("0 of 2 here");

    let link = word_after(&teacher, "http://");
    let mut cy = Terminal::run(folder.path(), &["join", &link, "--name", "Cy Fox"]);
    cy.sees("not on the class list").press("\r").sees("Waiting for your teacher");
    teacher.sees("Cy Fox asks to join").press("d");
    cy.sees("has not let you in")
        .press(CTRL_U)
        .press("Cyril Fox\r")
        .sees("ask to join")
        .press("\r");
    teacher.sees("Cyril Fox asks to join").press("i").sees("1 of 3 here").press(" ");
    cy.sees("Bogota").press("b").sees("Correct");
    Terminal::run(folder.path(), &["marks", "7B"]).exits(0).sees("Cyril Fox    100");
}

#[test]
fn work_is_done_at_a_students_own_pace_and_watched_in_the_grid() {
    let (folder, mut first) = settings("");
    first.press(CTRL_C).exits(0);
    fs::write(folder.path().join("two.csv"), "question,A,B,answer\nOne?,no,yes,B\nTwo?,yes,no,A\n")
        .unwrap();
    let host =
        "host two.csv --roster 7b.txt --pace own --feedback end --minutes 10 --listen 127.0.0.1:0";
    let mut teacher = Terminal::run(folder.path(), &Vec::from_iter(host.split(' ')));
    teacher.sees("0 handed in · 0 working · 2 not begun").sees("only while this runs");
    let link = word_after(&teacher, "http://");
    let mut ada = Terminal::run(folder.path(), &["join", &link, "--name", "S1"]);
    ada.sees("You have 10 minutes")
        .press("\r")
        .sees("One?")
        .sees(" left")
        .press("a")
        .sees("Saved.");
    teacher.press("g").sees("off the projector").press("y").sees("working                 ✗·");
    ada.press("b").press("\t").sees("Two?").press("\t").sees("1 of 2 answered");
    ada.press("h").sees("1 question has no answer").press("y").sees("Your mark: 50%.");
    teacher.sees("handed in 50%").press("a").sees("one more attempt");
    ada.sees("try again");
    teacher.press("e").sees("Due").press("soon\r").sees("That is no time");
    teacher.press(CTRL_U).press("2099-03-05 16:00\r").sees("has until 2099-03-05 16:00");
    ada.press("\r").sees("One?").press("\t").sees("Two?").press("\t").sees("Due 2099-03-05 16:00");
}
