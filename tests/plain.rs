//! The menu, a game alone and a live game, played through pipes.
#![allow(clippy::unwrap_used)]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::Message;

/// A folder with `quiz.csv`, whose right answers are all B, and the data beside it.
struct Computer(TempDir);

impl Computer {
    fn with_questions(count: usize) -> Self {
        let row = |n| format!("Question number {n}?,no,yes,never,B,Because of {n}.\n");
        let rows: String = (1..=count).map(row).collect();
        let folder = tempfile::tempdir().unwrap();
        let header = "question,a,b,c,answer,explanation\n";
        fs::write(folder.path().join("quiz.csv"), format!("{header}{rows}")).unwrap();
        Self(folder)
    }

    fn spawn(&self, args: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_quizcast"));
        command.args(args.split_whitespace()).current_dir(self.0.path());
        command
            .env("QUIZCAST_CONFIG", "")
            .env("LC_ALL", "C")
            .env("QUIZCAST_DATA", self.0.path().join("data"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn start(&self, args: &str, input: &str) -> Child {
        let mut child = self.spawn(args);
        // It may have left without reading.
        _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        child
    }

    /// What it prints, having exited with 0 and no escapes.
    fn run(&self, args: &str, input: &str) -> String {
        printed(self.start(args, input).wait_with_output().unwrap())
    }

    fn play(&self, flags: &str, input: &str) -> String {
        self.run(&format!("play quiz.csv --plain --name Ada {flags}"), input)
    }
}

fn printed(output: Output) -> String {
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{text}{}", String::from_utf8_lossy(&output.stderr));
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
    text
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in its place in:\n{text}")).1
    });
}

#[test]
fn a_whole_game_is_played_saved_and_its_misses_retried_off_the_record() {
    let computer = Computer::with_questions(3);
    let text = computer.play("", "\u{feff}B\r\nd\n\na\nb\nmaybe\nR\nb\nN\n");
    #[rustfmt::skip]
    assert_in_order(&text, &[
        "Question 1 of 3", "Correct!", "Because of 1.", "Score: 1 point",
        "Question 2 of 3", "Type A, B or C", "Type A, B or C", "Wrong.", "The answer is B, yes.",
        "Strike 1 of 3", "Question 3 of 3", "Strikes cleared",
        "Game Ends. Your score is 2 points", "Ada, you got 2 out of 3 right: 67%", "2 stars: **",
        "Wrong: A, no. The answer is B, yes.", "Your score was saved", "1st, Ada, 2 points",
        "Play again? y/n", "Type y to play again",
        "Question 1 of 1", "Question number 2?", "100%", "doesn't count", "Goodbye, Ada!",
    ]);
    assert_eq!(computer.run("top", "").matches("Ada").count(), 1);
}

#[test]
fn the_end_of_input_leaves_from_every_prompt() {
    let lines = ["ada", "2", "f", "quiz.csv", "1", "y", "b", "b", "y"];
    for typed in 0..=lines.len() {
        let input: String = lines[..typed].iter().map(|line| format!("{line}\n")).collect();
        let text = Computer::with_questions(2).run("", &input);
        assert_eq!(text.contains("Goodbye, Ada!"), typed > 0, "{text}");
        assert_eq!(text.contains("score was saved"), typed > 7, "{text}");
    }
}

#[test]
fn no_answer_is_lost_however_fast_they_come() {
    let text = Computer::with_questions(400).play("", &"b\na\n".repeat(200));
    assert_in_order(&text, &["Correct!", "Wrong."].repeat(200));
    assert!(text.contains("200 out of 400"));
}

#[test]
fn each_comment_starts_exactly_at_its_edge() {
    let computer = Computer::with_questions(100);
    for (edges, comment) in [
        ([100, 90], "Awesome Job!"),
        ([89, 80], "Good work!"),
        ([79, 70], "Well, you tried."),
        ([69, 60], "You may want to read more and put down the phone."),
        ([59, 0], "Every one you missed"),
    ] {
        for right in edges {
            let text =
                computer.play("--strikes 0", &("b\n".repeat(right) + &"a\n".repeat(100 - right)));
            assert_in_order(&text, &[&format!("right: {right}%"), comment]);
        }
    }
}

#[test]
fn three_strikes_end_the_game_and_answers_left_over_are_not_replies() {
    let text = Computer::with_questions(9).play("", &"a\n".repeat(9));
    assert_in_order(&text, &["Strike 3: you're out!", "0 out of 3", "Play again?", "Goodbye"]);
    assert!(!text.contains("Question 4") && !text.contains("Type y"));
}

#[test]
fn the_name_is_checked_and_asked_for_once() {
    let computer = Computer::with_questions(1);
    assert_in_order(
        &computer.run("", "\nR2D2\n zoë  li\n0\n"),
        &["blank", "digits", "Hello, Zoë li!"],
    );
    let text = computer.run("--plain --listen 127.0.0.1:0", "7\n1\n3\n4\n\nN\nbo\n0\n");
    assert!(text.find("Hello, Zoë li!") < text.find("What is your name?"));
    assert_in_order(
        &text,
        &["from 0 to 5", "strikes", "No scores yet", "or the path of a file", "Hello, Bo!"],
    );
}

#[test]
fn enter_takes_ten_questions_up_the_ladder_and_no_waits() {
    let text = Computer::with_questions(1)
        .run("play --name Ada", &format!("planets\n\n\n2\nn\ny\n{}y\n0\n", "a\n".repeat(10)));
    #[rustfmt::skip]
    assert_in_order(&text, &[
        "quiz.csv", "Planets: 10 questions, Easy to Hard, no timer", "Ready? y/n", "No hurry",
        "Level up! On to Medium", "Level up! On to Hard", "Game Ends", "Pick a category", "Goodbye",
    ]);
    assert_eq!(text.matches("Level up").count(), 2);
}

#[test]
fn with_nowhere_to_save_the_game_still_plays_and_says_so() {
    let computer = Computer::with_questions(1);
    fs::write(computer.0.path().join("data"), "not a folder").unwrap();
    let text = computer.run("", "ada\n3\n2\nquiz.csv\n\ny\nb\n");
    assert_in_order(&text, &["scores cannot be read", "Correct!", "Your score was not saved"]);
    assert!(!text.contains("score was saved"));
}

#[test]
fn a_wrong_call_fails_before_it_takes_an_answer() {
    let computer = Computer::with_questions(1);
    for (args, code, cause) in [
        ("play quiz.csv --name R2D2", 2, "digits"),
        ("play nothing.csv --name Ada", 1, "no such file"),
        ("play quiz.csv --name Ada --level hard", 1, "no Hard questions"),
        ("join 127.0.0.1:1/12 --name Ada", 1, "six digits"),
        ("--plain play", 2, "after the command"),
    ] {
        let output = computer.start(args, "b\n").wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(code), "{args}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{args}");
    }
}

#[test]
fn a_reader_that_has_had_enough_is_no_failure() {
    let computer = Computer::with_questions(1);
    let mut child = computer.spawn("play science --name Ada");
    drop(child.stdout.take());
    _ = child.stdin.take().unwrap().write_all(b"a\n");
    assert!(child.wait().unwrap().success());
}

#[test]
fn every_pack_passes_check_with_no_warning() {
    let computer = Computer::with_questions(1);
    for pack in quizcast_questions::packs() {
        let report = computer.run(&format!("check {} --json --kinds all", pack.name()), "");
        let report: Value = serde_json::from_str(&report).unwrap();
        assert_eq!((&report["warnings"], &report["skipped"]), (&json!([]), &json!([])));
        let least = if pack.name() == "mixed-bag" { 21 } else { 24 };
        assert!(report["questions"].as_array().unwrap().len() >= least);
    }
}

#[test]
fn a_game_asks_every_kind_of_a_file_unless_it_is_narrowed_and_partial_marks_can_be_turned_off() {
    let computer = Computer::with_questions(0);
    let file = "question,A,B,C,answer,points\nEven?,2,3,4,\"A, C\",10\nHalf of 3?,,,,1.5,10";
    fs::write(computer.0.path().join("quiz.csv"), file).unwrap();
    for (flags, input, score) in [
        ("", "a\n3/2\n", 15),
        ("--partial off", "a\n3/2\n", 10),
        ("--kinds single,multi", "a\n", 5),
    ] {
        let text = computer.play(flags, input);
        assert!(text.contains(&format!("Your score is {score} points")), "{text}");
    }
}

#[test]
fn the_menu_plays_the_pack_that_has_every_kind() {
    let text = Computer::with_questions(0).run("", "ada\n2\n8\n1\n3\n2\ny\na\n");
    assert_in_order(&text, &["8. Mixed bag", "Question 1 of 21. Not marked.", "Question 2 of 21"]);
}

/// A host that is stopped however the test ends.
struct Host(Child);

impl Drop for Host {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[tokio::test]
async fn a_script_plays_a_live_game_to_its_results() {
    let computer = Computer::with_questions(2);
    let mut host =
        Host(computer.spawn("host quiz.csv --headless --listen 127.0.0.1:0 --seconds 0 --auto 0"));
    let ready = BufReader::new(host.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let ready: Value = serde_json::from_str(&ready).unwrap();
    let link = ready["link"].as_str().unwrap();

    let refused = computer.start(&format!("join {link} --name R2D2"), "b\n");
    assert_eq!(refused.wait_with_output().unwrap().status.code(), Some(1));
    let student = computer.start("join", &format!("{link}\nR2D2\nada\nb\nz\na\n"));

    let (mut console, _) =
        tokio_tungstenite::connect_async(ready["ws"].as_str().unwrap()).await.unwrap();
    let hello = json!({"type": "host", "protocol": 1, "key": ready["host_key"]});
    console.send(Message::text(hello.to_string())).await.unwrap();
    while !String::from_utf8_lossy(&console.next().await.unwrap().unwrap().into_data())
        .contains("Ada")
    {}
    console.send(Message::text(r#"{"type":"next","round":0}"#)).await.unwrap();

    #[rustfmt::skip]
    assert_in_order(&printed(student.wait_with_output().unwrap()), &[
        "digits", "You're in, Ada!", "B is locked in", "Correct!", "Type A, B or C", "Wrong.",
        "Game over", "1 out of 2 right: 50%", "1 star", "Your answers", "Thanks for playing, Ada",
    ]);
}

#[test]
fn plain_lines_are_in_the_language_asked_for_and_take_its_yes_and_any_digits() {
    let computer = Computer::with_questions(2);
    let text = computer.play("--lang es", "2\n٢\nsí\n0\n");
    assert_in_order(
        &text,
        &["Pregunta 1 de 2", "1 punto", "Pregunta 2 de 2", "2 puntos", "s/n", "1. "],
    );

    let text = computer.play("--lang en-XA", "?\nr\nz\nb\na\nr\nb\nmaybe\nn\n");
    let given = "Question number no yes never Because of quiz Ada";
    let words = text.split(|c: char| !c.is_ascii_alphabetic());
    assert_eq!(
        Vec::from_iter(words.filter(|word| word.len() > 1 && !given.contains(word))),
        [""; 0]
    );
}

#[test]
fn a_language_that_is_not_there_is_a_wrong_call_that_lists_those_that_are() {
    let output =
        Computer::with_questions(1).start("play --lang tlh", "").wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_in_order(
        &String::from_utf8_lossy(&output.stderr),
        &["--lang", "en (English)", "es (Español)"],
    );
}

const EVERY_KIND: &str = include_str!("fixtures/every-kind.csv");

/// Plays every kind alone, with a slip before some answers, and gives what was printed.
fn play_every_kind(flags: &str) -> String {
    let computer = Computer::with_questions(0);
    fs::write(computer.0.path().join("quiz.csv"), EVERY_KIND).unwrap();
    let mut child = computer.spawn(&format!("play quiz.csv --order file --name Ada {flags}"));
    let (mut input, mut text) = (child.stdin.take().unwrap(), String::new());
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    // Reads on until these shuffled choices have all been listed, and gives their letters.
    let mut letters = |choices: &[&str]| loop {
        let letter = |choice| Some(&text[..text.find(&format!(". {choice}\n"))?]);
        let found = choices.iter().map(|choice| letter(choice)?.chars().last());
        match found.collect::<Option<String>>() {
            Some(letters) => break letters,
            None => text += &(lines.next().unwrap() + "\n"),
        }
    };
    writeln!(input, "b\na e\na\n/r\nq\nlots\n1,000\na").unwrap();
    writeln!(input, "{}", letters(&["Egg", "Larva", "Pupa", "Adult"])).unwrap();
    writeln!(input, "{} -\nb\nquit", letters(&["Lima"])).unwrap();
    drop(input);
    text.extend(lines.map(|line| line + "\n"));
    assert!(child.wait().unwrap().success(), "{text}");
    text
}

#[test]
fn every_kind_is_played_in_plain_lines() {
    #[rustfmt::skip]
    assert_in_order(&play_every_kind(""), &[
        "Which is a fruit?", "Correct!",
        "Which are prime?", "all that are right", "all that are right", "Partly right: 50%",
        "Your answer: 2.", "Right answer: 2, 7.", "no strike",
        "means hue?", "means hue?", "Wrong.", "Your answer: q.", "Right answer: colour.", "Strike 1",
        "Type a number, in m.", "not a number", "Type A for 1000, B for 1", "Correct!",
        "from first to last", "Correct!", "Egg → Larva → Pupa → Adult",
        "1. Peru", "2. Japan", "The choices:", "Partly right: 50%", "Peru → Lima; Japan → 東京",
        "Anonymous", "Thanks for answering", "Today in one word?", "Your answer: quit.",
        "Your score is 40 points", "3 out of 6 right: 67%", "Your score was saved",
    ]);
}

#[test]
fn no_kind_has_english_in_the_plain_lines_of_another_language() {
    let text = play_every_kind("--lang en-XA");
    let mut words = text.split(|c: char| !c.is_ascii_alphabetic());
    let is_given = |word: &str| EVERY_KIND.contains(word) || "quiz quit Ada".contains(word);
    assert_eq!(words.find(|word| word.len() > 1 && !is_given(word)), None, "{text}");
}

/// Someone who types at a program in plain lines, and hears each line.
struct Teacher(Child, mpsc::Receiver<String>);

impl Teacher {
    fn at(mut console: Child) -> Self {
        let (lines, (said, heard)) =
            (BufReader::new(console.stdout.take().unwrap()).lines(), mpsc::channel());
        thread::spawn(move || lines.map(Result::unwrap).try_for_each(|line| said.send(line)));
        Self(console, heard)
    }

    fn hear(&mut self, words: &str) -> String {
        let lines = std::iter::from_fn(|| self.1.recv_timeout(Duration::from_secs(30)).ok());
        let found = lines.inspect(|line| println!("{line}")).find(|line| line.contains(words));
        found.unwrap_or_else(|| panic!("no {words:?}"))
    }

    /// All that is said, up to the line that has these words.
    fn hear_all(&mut self, words: &str) -> String {
        let mut said = String::new();
        while !said.contains(words) {
            said += &(self.hear("") + "\n");
        }
        said
    }

    fn ask(&mut self, line: &str, reply: &str) -> String {
        writeln!(self.0.stdin.as_mut().unwrap(), "{line}").unwrap();
        self.hear(reply)
    }

    /// Asks for a list until it has a `row`, since the room paces its news. `advice` ends the list.
    fn ask_until(&mut self, line: &str, row: &str, advice: &str) {
        let deadline = Instant::now() + Duration::from_secs(30);
        loop {
            writeln!(self.0.stdin.as_mut().unwrap(), "{line}").unwrap();
            let lines = std::iter::from_fn(|| self.1.recv_timeout(Duration::from_secs(30)).ok());
            let list = Vec::from_iter(lines.take_while(|line| !line.contains(advice)));
            if list.iter().any(|line| line.starts_with(row)) {
                return;
            }
            assert!(Instant::now() < deadline, "no {row:?} in {list:?}");
            thread::sleep(Duration::from_millis(100));
        }
    }

    /// Types a last line, and hears the console out until it exits with 0.
    fn leave(mut self, line: &str) {
        writeln!(self.0.stdin.as_mut().unwrap(), "{line}").unwrap();
        let mut heard = std::iter::repeat_with(|| self.1.recv_timeout(Duration::from_secs(30)));
        assert_eq!(heard.find_map(Result::err), Some(mpsc::RecvTimeoutError::Disconnected));
        assert!(self.0.wait().unwrap().success());
    }
}

#[test]
fn a_lesson_is_picked_run_and_corrected_from_the_plain_console() {
    let computer = Computer::with_questions(2);
    let mut teacher = Teacher::at(computer.spawn("host --plain --listen 127.0.0.1:0 --order file"));
    teacher.ask("nowhere.csv", "nowhere.csv");
    let lobby = teacher.ask("quiz.csv", "Students join at ");
    let link = lobby.rsplit(' ').next().unwrap();
    let mut students = Vec::new();
    for (name, answers, count) in
        [("Ada", "b\nb\n", "1 player here"), ("Bo", "a\nb\n", "2 players")]
    {
        let mut student = computer.spawn(&format!("join {link} --plain --name {name}"));
        student.stdin.as_mut().unwrap().write_all(answers.as_bytes()).unwrap();
        students.push(student);
        teacher.hear(count);
    }
    teacher.ask("?", "Enter: start.");
    teacher.ask("", "Question 1 of 2. Question number 1?");
    teacher.hear("1 of 2 got it right.");
    assert_eq!(teacher.hear("Scoreboard"), "Scoreboard: 1st, Ada, 1 point.");
    teacher.ask("h", "1st, Ada, 1 point; 2nd, Bo, 0 points.");
    teacher.ask("rename 9 Bob", "Give the number of a seat.");
    teacher.ask("play quiz.csv", "Another quiz can be played from a lobby");
    writeln!(teacher.0.stdin.as_mut().unwrap(), "key 1 a").unwrap();
    assert!(!teacher.hear_all("Question 1's answer is now A.").contains("Sent."));
    teacher.ask("", "Question 2 of 2.");
    teacher.hear("Press Enter for the final results.");
    teacher.ask("", "Game over. Bo wins!");
    teacher.hear("Type n for another quiz");
    teacher.ask("play quiz.csv", "Press Enter to start");
    teacher.ask("q", "Quit? This closes the room. Type y to quit, or n to go back.");
    writeln!(teacher.0.stdin.as_mut().unwrap(), "y").unwrap();
    students.into_iter().for_each(|student| drop(student.wait_with_output()));
    assert!(teacher.0.wait().unwrap().success());
    assert_in_order(&computer.run("results last", ""), &["Bo", "100", "Ada", "50"]);
}

#[test]
fn a_second_plain_console_runs_the_room_and_leaves_it_open() {
    let computer = Computer::with_questions(2);
    let mut host =
        Teacher::at(computer.spawn("host quiz.csv --plain --listen 127.0.0.1:0 --seconds 0"));
    let lobby = host.hear("Students join at ");
    let mut second = Teacher::at(computer.spawn("console --plain"));
    assert_eq!(second.hear("Students join at "), lobby);

    host.ask("", "Start anyway?");
    second.ask("", "Start anyway?");
    second.ask("y", "Question 1 of 2.");
    host.hear("The game has moved on before your reply");
    second.leave("q");
    host.ask("c", "Nobody answered.");
    host.ask("", "Question 2 of 2.");
    host.ask("void 1", "Question 1 is void.");
    host.ask("q", "This stops the game for everyone.");
    host.leave("y");
}

#[test]
fn the_plain_console_reads_a_file_afresh_and_announces_it_in_the_same_lobby() {
    let computer = Computer::with_questions(3);
    let mut teacher = Teacher::at(computer.spawn("host science --plain --listen 127.0.0.1:0"));
    teacher.hear("Students join at ");
    teacher.ask("play quiz.csv", "with 3 questions");
    fs::write(computer.0.path().join("quiz.csv"), "question,a,b,answer\nOne?,no,yes,B\n").unwrap();
    teacher.ask("play quiz.csv", "with 1 question.");
    teacher.leave("q");
}

#[test]
fn own_pace_work_is_followed_extended_and_ended_from_the_plain_console() {
    let computer = Computer::with_questions(2);
    let mut teacher =
        Teacher::at(computer.spawn("host quiz.csv --plain --pace own --listen 127.0.0.1:0"));
    let lobby = teacher.hear("Students join at ");
    teacher.hear("Open until you end it.");
    teacher.ask("retry 1", "Give a student's number.");
    teacher.ask("due soon", "That is no time");
    teacher.ask("due 2099-03-05 16:00", "Due 2099-03-05 16:00");

    let link = lobby.rsplit(' ').next().unwrap();
    let mut student =
        Teacher::at(computer.start(&format!("join {link} --plain --name Ada"), "b\na\n"));
    student.hear("Handed in.");
    teacher.ask_until("g", "1. Ada, handed in, 50%.", "For student 3");
    assert!(!teacher.ask("s", "Seat 1: Ada").contains("point"));
    teacher.ask("extend 1 +2d", "Due 2099-03-07 16:00");
    teacher.ask("retry 1", "Sent.");
    teacher.ask("retry 1", "Ada still has an attempt.");
    teacher.ask("remove 1", "marks in this game will be lost");
    teacher.ask("sure", "Nothing was done.");
    teacher.ask("x", "Every attempt is handed in as it stands.");
    teacher.ask("y", "Students see their marks at ");
    teacher.ask("q", "Quit? Students can see their marks only while this runs.");
    teacher.leave("y");
    _ = student.0.kill();
    _ = student.0.wait();
}

#[test]
fn homework_asks_only_for_the_code_and_does_not_offer_a_letter_that_would_answer_the_next() {
    let computer = Computer::with_questions(2);
    fs::write(computer.0.path().join("9b.csv"), "Dev Patel\n").unwrap();
    computer.run("class add 9B 9b.csv", "");
    let codes = computer.start("class codes 9B", "").wait_with_output().unwrap().stdout;
    let code = String::from_utf8_lossy(&codes[..9]);
    let host = "host quiz.csv --class 9B --pace own --feedback end --plain --listen 127.0.0.1:0";
    let mut teacher = Teacher::at(computer.spawn(host));
    let lobby = teacher.hear("Students join at ");
    let join = format!("join {} --plain", lobby.rsplit(' ').next().unwrap());
    let text = computer.run(&join, &format!("Dev Patel\n2222-2222\n\n{code}\nb\nb\n"));
    let counts = ["Type your name", "Type the code", "another letter"];
    assert_eq!(counts.map(|words| text.matches(words).count()), [1, 3, 0], "{text}");
    assert_in_order(&text, &["You can change it until you hand in.", "Question 2 of 2"]);
}

#[test]
fn the_plain_console_says_once_how_many_were_right() {
    let computer = Computer::with_questions(0);
    fs::write(computer.0.path().join("quiz.csv"), "question,answer\nHalf of 3?,1.5").unwrap();
    let mut teacher = Teacher::at(computer.spawn("host quiz.csv --plain --listen 127.0.0.1:0"));
    let lobby = teacher.hear("Students join at ");
    let join = format!("join {} --plain --name Ada", lobby.rsplit(' ').next().unwrap());
    let mut student = Host(computer.spawn(&join));
    writeln!(student.0.stdin.as_mut().unwrap(), "1.5").unwrap();
    teacher.hear("1 player here");
    teacher.ask("", "The one answer was right.");
    let said = teacher.hear_all("final results");
    assert!(said.contains("Commonest answers") && !said.contains("1 out of 1"), "{said}");
}
