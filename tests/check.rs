//! `quizcast check`, `convert` and `new`, run as a teacher or a script runs them.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

const QUIZ: &str = "question,A,B,answer,points,topic\n\
                    Red planet?,Venus,Mars,B,5,Space\n\
                    Ringed planet?,Saturn,Mars,E,10,Space\n\
                    Heavier?,Lead,Cork,A,many,\n";

const KINDS: &str = "question;kind;A;B;C;answer
Red?;;Io;Mars;;B
Prime?;;2;4;7;A, C
Hue?;;;;;colour | color
Free fall?;;;;;9.81 ± 0.01 m/s²
Grow;order;egg;larva;pupa;
Capitals;match;Peru -> Lima;Spain -> Madrid;-> Quito;
Pace?;anonymous poll;Too fast;Just right;;
Why?;open;;;;
";

struct Outcome {
    code: Option<i32>,
    out: String,
    err: String,
}

fn folder(name: &str, text: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

fn command(folder: &TempDir, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quizcast"));
    command.current_dir(folder).args(args);
    command
}

fn check(folder: &TempDir, args: &[&str]) -> Outcome {
    run(folder, &[&["check"], args].concat())
}

fn run(folder: &TempDir, args: &[&str]) -> Outcome {
    let output = command(folder, args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

fn parse(outcome: &Outcome) -> Value {
    serde_json::from_str(&outcome.out).unwrap()
}

/// The kinds of the questions that were printed as JSON. A run of one kind is named once.
fn kinds(outcome: &Outcome) -> String {
    let report = parse(outcome);
    let questions = report["questions"].as_array().unwrap().iter();
    let mut kinds = Vec::from_iter(questions.map(|question| question["kind"].as_str().unwrap()));
    kinds.dedup();
    kinds.join(" ")
}

#[test]
fn the_keys_and_counts_come_first_and_then_the_notes_at_their_lines_and_the_verdict() {
    let outcome = check(&folder("quiz.csv", QUIZ), &["quiz.csv"]);
    let expected = r#"Answers to single choice
single  Red planet?
          Mars
single  Heavier?
          Lead

Levels
     2  Easy
     0  Medium
     0  Hard

Categories
     1  Space
     1  (no category)

quiz.csv:3: skipped: "Ringed planet?": the answer "E" is not one of its choices. Write the right one's letter, A to B
     3 | Ringed planet?,Saturn,Mars,E,10,Space

quiz.csv:4: warning: "many" was left out: points are whole numbers from 0 to 10,000
     4 | Heavier?,Lead,Cork,A,many,

quiz.csv: 2 questions to play, 1 skipped, 1 warning (read as csv)
"#;
    assert_eq!((outcome.code, outcome.out.as_str(), outcome.err.as_str()), (Some(0), expected, ""));
}

#[test]
fn json_has_the_promised_fields() {
    let report = parse(&check(&folder("quiz.csv", QUIZ), &["quiz.csv", "--json"]));
    assert_eq!(report["format"], "csv");
    let first = json!({
        "kind": "single", "prompt": "Red planet?", "choices": ["Venus", "Mars"], "correct": ["B"],
        "points": 5, "level": "easy", "category": "Space", "seconds": null, "explanation": null,
    });
    assert_eq!(report["questions"][0], first);
    assert_eq!(report["skipped"][0]["at"], "line 3");
    assert_eq!(report["warnings"][0]["at"], "line 4");
}

#[test]
fn json_has_only_single_choice_unless_more_is_asked_for() {
    let folder = folder("quiz.csv", KINDS);
    let unasked = check(&folder, &["quiz.csv", "--json"]);
    assert_eq!(kinds(&unasked), "single");
    let skipped = parse(&unasked)["skipped"].as_array().unwrap().clone();
    assert_eq!(skipped.len(), 7);
    assert!(skipped.iter().all(|note| note["reason"].as_str().unwrap().contains("--kinds all")));

    assert_eq!(kinds(&check(&folder, &["mixed-bag", "--json"])), "single");
    assert_eq!(
        kinds(&check(&folder, &["quiz.csv", "--json", "--kinds", "open,text"])),
        "text open"
    );
    let unknown = check(&folder, &["quiz.csv", "--kinds", "essay"]);
    assert!(unknown.code == Some(2) && unknown.err.contains("single, multi, text"));
}

#[test]
fn json_of_every_kind_has_the_promised_fields_and_is_a_question_file() {
    let folder = folder("quiz.csv", KINDS);
    let printed = check(&folder, &["quiz.csv", "--json", "--kinds", "all"]);
    let mut questions = parse(&printed)["questions"].take();
    fs::write(folder.path().join("again.json"), &printed.out).unwrap();
    let again = parse(&check(&folder, &["again.json", "--json", "--kinds", "all"]));
    assert_eq!((&again["questions"], &again["warnings"]), (&questions, &json!([])));

    for question in questions.as_array_mut().unwrap() {
        for shared in ["prompt", "points", "level", "category", "seconds", "explanation"] {
            question.as_object_mut().unwrap().remove(shared).unwrap();
        }
    }
    let expected = json!([
        {"kind": "single", "choices": ["Io", "Mars"], "correct": ["B"]},
        {"kind": "multi", "choices": ["2", "4", "7"], "correct": ["A", "C"]},
        {"kind": "text", "accept": ["colour", "color"], "match_case": false},
        {"kind": "number", "accept": [{"value": "9.81", "tolerance": "0.01"}], "unit": "m/s²"},
        {"kind": "order", "choices": ["egg", "larva", "pupa"], "correct": ["A", "B", "C"]},
        {"kind": "match", "items": ["Peru", "Spain"], "choices": ["Lima", "Madrid", "Quito"], "correct": ["A", "B"]},
        {"kind": "poll", "choices": ["Too fast", "Just right"], "anonymous": true},
        {"kind": "open", "anonymous": false},
    ]);
    assert_eq!(questions, expected);
}

#[test]
fn a_person_is_shown_every_kind_and_how_each_key_was_understood() {
    let out = check(&folder("quiz.csv", KINDS), &["quiz.csv"]).out;
    for words in [
        "8 questions to play, 0 skipped, 0 warnings",
        "2 + 7 (2 of 3)",
        "\"colour\" or \"color\"",
        "9.81 m/s², from 9.8 to 9.82",
        "egg → larva → pupa",
        "Peru → Lima; Spain → Madrid",
        "not marked, and anonymous",
    ] {
        assert!(out.contains(words), "{out}");
    }
}

#[test]
fn convert_takes_every_kind_unless_it_is_told_and_says_what_it_drops() {
    let folder = folder("quiz.csv", KINDS);
    let gift = run(&folder, &["convert", "quiz.csv", "all.gift"]).err;
    assert!(gift.contains("no polls. Left out: \"Pace?\"") && gift.contains("wrote 7 questions"));
    run(&folder, &["convert", "quiz.csv", "some.md", "--kinds", "match,number"]);
    assert_eq!(kinds(&check(&folder, &["some.md", "--json", "--kinds", "all"])), "number match");
}

#[test]
fn with_nothing_to_play_json_is_still_printed_and_the_exit_is_1() {
    for (text, at) in [("question,A,B,answer\nWhich?,x,y,E", "line 2"), ("", "file")] {
        let outcome = check(&folder("quiz.csv", text), &["quiz.csv", "--json"]);
        assert_eq!(outcome.code, Some(1));
        assert_eq!(parse(&outcome)["questions"], json!([]));
        assert_eq!(parse(&outcome)["skipped"][0]["at"], at);
        assert!(outcome.err.contains("quiz.csv: "), "{}", outcome.err);
    }
}

#[test]
fn a_missing_file_names_the_packs() {
    let outcome = check(&TempDir::new().unwrap(), &["sience"]);
    assert_eq!((outcome.code, outcome.out.as_str()), (Some(1), ""));
    assert!(outcome.err.contains("no such file") && outcome.err.contains("science"));
}

#[test]
fn a_file_wins_over_a_pack_of_its_name_and_a_folder_does_not() {
    assert!(check(&folder("science", QUIZ), &["science"]).out.contains("science: 2 questions"));

    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("science")).unwrap();
    assert!(check(&folder, &["science"]).out.contains("Biology"));
}

#[test]
fn text_from_a_file_never_reaches_the_terminal_live() {
    let odd = "x\u{1b}[2J\u{9b}1m\u{202e}y";
    let folder = folder("quiz.csv", &format!("{QUIZ}One?,x,y,A,5,{odd}\n{odd},x,y,{odd},5,\n"));
    let json = check(&folder, &["quiz.csv", "--json"]);
    assert_eq!(parse(&json)["questions"][2]["category"], odd);
    for text in [json.out, check(&folder, &["quiz.csv"]).out, check(&folder, &[odd]).err] {
        assert!(text.contains("[2J") && !text.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{text}");
    }
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let folder = TempDir::new().unwrap();
    let mut command = command(&folder, &["check", "science", "--json"]);
    let output = command.stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn each_file_of_a_folder_is_a_category_and_other_files_are_left_out() {
    let folder = folder("notes.txt", "Bring pencils.");
    for (name, text) in
        [("sea.gift", "Salty? {T}"), ("sky", "Blue?\nA. Yes\nB. No\nANSWER: A"), ("~$lock", "")]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let outcome = check(&folder, &[".", "--json"]);
    let report = parse(&outcome);
    assert_eq!((outcome.code, &report["format"]), (Some(0), &json!("mixed")));
    assert_eq!([0, 1].map(|at| report["questions"][at]["category"].clone()), ["sea", "sky"]);
    assert_eq!(
        (&report["skipped"][0]["file"], &report["skipped"][1]),
        (&json!("notes.txt"), &Value::Null)
    );

    assert!(run(&folder, &["convert", ".", "all.csv"]).err.contains("wrote 2 questions"));
    assert_eq!(check(&folder, &["sea.gift", "notes.txt"]).code, Some(1));
    assert!(check(&TempDir::new().unwrap(), &["."]).err.contains("no file in this folder"));
}

#[test]
fn the_flag_that_a_warning_names_settles_it_for_every_command() {
    let folder = folder("quiz.csv", "question,A,B,C,answer\nWhich?,x,y,z,1");
    assert!(check(&folder, &["quiz.csv"]).out.contains("add --answers from-0"));
    run(&folder, &["convert", "quiz.csv", "settled.json", "--answers", "from-0"]);
    for args in [&["quiz.csv", "--json", "--answers", "from-0"][..], &["settled.json", "--json"]] {
        let report = parse(&check(&folder, args));
        assert_eq!(
            (&report["questions"][0]["correct"], &report["warnings"]),
            (&json!(["B"]), &json!([]))
        );
    }
}

#[test]
fn a_starter_file_checks_clean_and_has_each_kind_that_its_format_holds() {
    let folder = TempDir::new().unwrap();
    let all = "single multi text number order match poll open";
    for (args, expected) in [
        (&["a.csv"][..], all),
        (&["a.XLSX"], all),
        (&["a.json"], all),
        (&["a.md"], all),
        (&["a.gift"], "single multi text number order match open"),
        (&["k.xlsx", "--format", "kahoot"], "single"),
    ] {
        assert_eq!(run(&folder, &[&["new"], args].concat()).code, Some(0));
        assert!(check(&folder, &args[..1]).out.contains("to play, 0 skipped, 0 warnings"));
        assert_eq!(kinds(&check(&folder, &[args[0], "--json", "--kinds", "all"])), expected);
    }
    let unknown = run(&folder, &["new", "a.pdf"]);
    assert!(unknown.code == Some(2) && unknown.err.contains("--format"));
}

#[test]
fn nothing_is_overwritten_unasked() {
    let folder = folder("quiz.csv", QUIZ);
    let content = || fs::read_to_string(folder.path().join("quiz.csv")).unwrap();
    for args in [&["new", "quiz.csv"][..], &["convert", "science", "quiz.csv"]] {
        let outcome = run(&folder, args);
        assert!(outcome.code == Some(1) && outcome.err.contains("--force"));
        assert_eq!(content(), QUIZ);
    }
    assert_eq!(run(&folder, &["new", "quiz.csv", "--force"]).code, Some(0));
    assert!(content().contains("hexagon"));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

const DIAGRAM: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 1"><path d="M0 0H9V1z"/></svg>"#;

fn pictured(source: &str) -> TempDir {
    folder(
        "quiz.csv",
        &format!("question,image,alt,A,B,answer\nIs it $x^2$?,{source},A line,yes,no,A\n"),
    )
}

#[test]
fn a_folders_pictures_are_listed_with_their_questions_and_are_no_question_files() {
    let folder = pictured("line.svg");
    fs::write(folder.path().join("line.svg"), DIAGRAM).unwrap();
    let out = check(&folder, &["."]).out;
    assert!(
        out.contains("Pictures\n     1  Is it x²? [A line]") && !out.contains("line.svg"),
        "{out}"
    );

    let printed = check(&folder, &["quiz.csv", "--json"]);
    let question = &parse(&printed)["questions"][0];
    let picture = &question["pictures"][0];
    assert_eq!(
        [&picture["alt"], &picture["width"], &picture["height"]],
        [&json!("A line"), &json!(1600), &json!(20)]
    );
    fs::write(folder.path().join("printed.json"), &printed.out).unwrap();
    let again = parse(&check(&folder, &["printed.json", "--json"]));
    assert_eq!(again["questions"][0]["rich"]["prompt"][1]["tex"], "x^2");
}

#[test]
fn a_picture_on_the_web_is_fetched_only_when_asked_for() {
    use std::io::{BufRead, BufReader, Write};
    let site = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let folder = pictured(&format!("http://{}/line.svg", site.local_addr().unwrap()));
    assert!(check(&folder, &["quiz.csv"]).out.contains("add --fetch-pictures"));
    site.set_nonblocking(true).unwrap();
    assert!(site.accept().is_err());
    site.set_nonblocking(false).unwrap();

    std::thread::spawn(move || {
        for (status, stream) in ["200 OK", "404 Not Found"].into_iter().zip(site.incoming()) {
            let mut stream = stream.unwrap();
            BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
            let head = format!("HTTP/1.1 {status}\r\nContent-Length: {}", DIAGRAM.len());
            stream.write_all(format!("{head}\r\n\r\n{DIAGRAM}").as_bytes()).unwrap();
        }
    });
    for expected in ["1  Is it x²? [A line]", "error 404"] {
        let mut fetching = command(&folder, &["check", "quiz.csv", "--fetch-pictures"]);
        let out = String::from_utf8(fetching.env("NO_PROXY", "127.0.0.1").output().unwrap().stdout)
            .unwrap();
        assert!(out.contains(expected), "{out}");
    }
}

#[test]
fn a_roster_is_shown_as_it_was_read() {
    let folder = folder("7b.csv", "Student,ID,SIS User ID\n\"Ng, Zoe\",41,00123\n");
    let shown = check(&folder, &["--roster", "7b.csv"]);
    assert!(shown.out.contains("Zoe Ng  Ng           00123"), "{}", shown.out);
    assert!(shown.out.contains("Not used: \"ID\"") && shown.out.ends_with("7b.csv: 1 student\n"));
    let json: Value =
        serde_json::from_str(&check(&folder, &["--roster", "7b.csv", "--json"]).out).unwrap();
    let columns = json!([["Student", "Ng, Zoe"], ["ID", "41"], ["SIS User ID", "00123"]]);
    let zoe = json!({"name": "Zoe Ng", "given": "Zoe", "family": "Ng", "id": "00123", "team": null, "extra_time": 1.0, "columns": columns});
    assert_eq!(json["students"], json!([zoe]));

    fs::write(folder.path().join("twins.txt"), "Wei Li\nWei Li\n").unwrap();
    let refused = check(&folder, &["--roster", "twins.txt"]);
    assert!(refused.code == Some(1) && refused.err.contains("on the roster twice"));
}

#[test]
fn flashcards_are_asked_as_told_and_go_out_to_other_systems() {
    let folder = folder("deck.txt", "perro\tdog\ngato\tcat\nave\tbird\n");
    assert!(check(&folder, &["deck.txt"]).out.contains("--cards typed"));
    for (file, format) in [("deck.zip", "qti"), ("deck.xml", "moodle-xml")] {
        run(&folder, &["convert", "deck.txt", file, "--cards", "typed"]);
        let json: Value =
            serde_json::from_str(&check(&folder, &[file, "--json", "--kinds", "all"]).out).unwrap();
        assert_eq!(
            (&json["format"], &json["questions"][1]["accept"]),
            (&json!(format), &json!(["cat"]))
        );
    }
}
