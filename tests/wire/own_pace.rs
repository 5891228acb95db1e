//! Work at each student's own pace, on a laptop.

use std::process::Stdio;

use jiff::{SignedDuration, Timestamp};
use tokio::io::AsyncWriteExt;

use crate::support::*;

pub(crate) fn in_seconds(seconds: i64) -> Timestamp {
    Timestamp::now() + SignedDuration::from_secs(seconds)
}

pub(crate) async fn until(time: Timestamp) {
    tokio::time::sleep(Timestamp::now().duration_until(time).try_into().unwrap_or_default()).await;
}

fn join(name: &str, code: Option<&str>) -> Value {
    json!({"type": "join", "protocol": 1, "own_pace": true, "name": name, "student_code": code})
}

fn resume(token: &Value) -> Value {
    json!({"type": "resume", "protocol": 1, "own_pace": true, "token": token})
}

impl Host {
    pub(crate) async fn sit(&self, name: &str, code: Option<&str>) -> Client {
        self.enter(join(name, code)).await
    }

    pub(crate) async fn come_back(&self, client: &Client) -> Client {
        self.enter(resume(&client.welcome["token"])).await
    }
}

impl Client {
    pub(crate) async fn go(&mut self, number: usize) -> Value {
        self.send(json!({"type": "go", "number": number})).await;
        self.until_such("question", |question| question["number"] == number).await
    }

    /// Goes to each question in turn, and picks the choice that has that text.
    pub(crate) async fn pick(&mut self, texts: &[&str]) {
        for (at, text) in texts.iter().enumerate() {
            let question = self.go(at + 1).await;
            let place =
                question["choices"].as_array().unwrap().iter().position(|it| it == text).unwrap();
            self.answer(question["round"].as_u64().unwrap() as u32, &"ABCD"[place..=place]).await;
            self.until("accepted").await;
        }
    }

    pub(crate) async fn hand_in(&mut self) -> Value {
        self.send(json!({"type": "hand_in"})).await;
        self.until("finished").await
    }
}

/// A class of Ada, Bo and Cy, and their codes.
async fn class() -> (Folder, Vec<String>) {
    let folder = Folder::new();
    std::fs::write(folder.path("7b.csv"), "Ada\nBo\nCy\n").unwrap();
    folder.output("class add 7B 7b.csv").await;
    let codes = codes(&folder, "").await;
    (folder, codes)
}

async fn codes(folder: &Folder, flags: &str) -> Vec<String> {
    folder
        .output(&format!("class codes 7B {flags}"))
        .await
        .lines()
        .map(|line| line[..9].into())
        .collect()
}

async fn marks(folder: &Folder) -> Value {
    let book = folder.json("marks 7B --format json").await;
    book["students"].as_array().unwrap().iter().map(|it| it["marks"].clone()).collect()
}

async fn headless(folder: &Folder, args: &str) -> Host {
    Host::start(folder.command(&format!("host {args} --headless --listen 127.0.0.1:0"))).await
}

#[tokio::test]
async fn receipts_and_the_due_time_outlive_a_kill() {
    let (folder, codes) = class().await;
    let mut host = folder.host("--class 7B --pace own --feedback due --shuffle-choices").await;
    let old = json!({"type": "join", "protocol": 1, "name": codes[0]});
    let refusal = host.call(old).await.until("error").await;
    assert_eq!(
        (&refusal["code"], refusal["message"].as_str().unwrap().contains("Upgrade")),
        (&json!("unsupported_protocol"), true)
    );
    let mut ada = host.sit("Ada", Some(&codes[0])).await;
    assert_includes(
        &ada.expect("lobby").await,
        &json!({"strike_limit": 0, "work": {"stage": "open", "due": null}}),
    );
    ada.pick(&["Three", "Red"]).await;
    ada.pick(&["Four"]).await;
    let shown = ada.go(3).await;
    host.process.kill().await.unwrap();

    host = headless(&folder, "--resume").await;
    let question = host.come_back(&ada).await.expect("question").await;
    assert_includes(
        &question,
        &json!({"paused": false, "limit_ms": null, "choices": shown["choices"], "work": {"answered": [1, 2]}}),
    );
    assert_eq!(marks(&folder).await, json!([[], [], []]));
    let (mut teacher, due) = (host.teacher().await, in_seconds(3));
    teacher.send(json!({"type": "set_due", "due": due})).await;
    teacher.until_such("lobby", |lobby| !lobby["work"]["due"].is_null()).await;
    host.process.kill().await.unwrap();
    until(due).await;
    assert_eq!(marks(&folder).await, json!([[50.0], [null], [null]]));
    let report = json!({"game": {"finished": true}, "players": [{"name": "Ada", "percent": 50, "timeout": 2}]});
    assert_includes(&folder.report().await, &report);

    for game in ["--resume", "--resume=1"] {
        let mut host = headless(&folder, game).await;
        assert_eq!(host.come_back(&ada).await.expect("finished").await["you"]["percent"], 50.0);
        let mut bo = host.sit("Bo", Some(&codes[1])).await;
        bo.send(json!({"type": "go", "number": 1})).await;
        assert_eq!(bo.refusal().await, "too_late");
        host.process.kill().await.unwrap();
    }
    folder.output("results 1 --void 3 --void 4").await;
    assert_eq!(marks(&folder).await, json!([[100.0], [null], [null]]));
    assert!(!folder.run("top").await.stdout.windows(3).any(|it| it == b"Ada"));
}

#[tokio::test]
async fn only_a_students_own_code_opens_their_work_and_a_reset_one_opens_nothing() {
    let (folder, first) = class().await;
    let host = folder.host("--class 7B --pace own").await;
    let mut ada = host.sit(&first[0].to_lowercase().replace('-', " "), None).await;
    ada.pick(&["Four"]).await;
    assert_has(&ada.welcome, json!({"name": "Ada", "private": true}));
    let new = codes(&folder, "--reset ada").await;
    assert_eq!((new[0] == first[0], &new[1..]), (false, &first[1..]));
    let wrong = [("Ada", None), ("Bo", None), ("Ada", Some(&first[0])), ("Ada", Some(&first[1]))];
    let tries = wrong.map(async |(name, code)| {
        host.call(join(name, code.map(String::as_str))).await.until("error").await
    });
    for refusal in futures::future::join_all(tries).await {
        assert_has(&refusal, json!({"code": "bad_name", "needs_code": true}));
    }
    assert_eq!(host.call(resume(&ada.welcome["token"])).await.refusal().await, "bad_token");
    let mut again = join("Ada", None);
    again["new_token"] = ada.welcome["token"].clone();
    assert_eq!(host.call(again).await.refusal().await, "bad_token");
    let result = host.sit("Ada", Some(&new[0])).await.expect("scoreboard").await;
    assert_includes(&result, &json!({"top": [], "you": {"outcome": "correct"}}));
    assert_eq!(ada.refusal().await, "replaced");

    std::fs::write(folder.path("7b.csv"), "Ada\nBo\nCy\nDi\n").unwrap();
    folder.output("class add 7B 7b.csv").await;
    let all = codes(&folder, "--live on").await;
    assert_eq!(host.sit("Di", Some(&all[3])).await.welcome["name"], "Di");
    let live = folder.host("--class 7B").await;
    assert_eq!(live.call(join("Bo", None)).await.refusal().await, "bad_name");
    assert_eq!(live.join(&all[1]).await.welcome["name"], "Bo");
}

#[tokio::test]
async fn two_tabs_that_start_at_once_make_one_attempt() {
    let (folder, codes) = class().await;
    let host = folder.host("--class 7B --pace own --attempts 0 --feedback end").await;
    let start = async |_| {
        let mut tab = host.call(join("Ada", Some(&codes[0]))).await;
        tab.send(json!({"type": "go", "number": 1})).await;
        while tab.receive().await.is_some_and(|it| it["type"] != "question") {}
    };
    futures::future::join_all((0..4).map(start)).await;
    let rows = json!({"rows": [{"attempt": 1, "seat": 1, "stage": "working"}, {"seat": null}, {"seat": null}]});
    assert_includes(&host.teacher().await.until("grid").await, &rows);
}

#[tokio::test]
async fn with_no_class_a_return_code_carries_the_work_to_another_device() {
    let folder = Folder::new();
    let host = folder.host("--pace own --feedback end").await;
    let mut phone = host.sit("Ada", None).await;
    phone.pick(&["Four", "Red"]).await;
    assert_eq!(host.call(join("Ada", None)).await.refusal().await, "name_taken");
    let mut computer = host.sit(phone.welcome["return_code"].as_str().unwrap(), None).await;
    assert_eq!(computer.hand_in().await["you"]["percent"], 50.0);
}

#[tokio::test]
async fn a_make_up_fills_the_absent_cell_and_survives_a_backup() {
    let (folder, codes) = class().await;
    folder.host("--class 7B").await.play(&[("Ada", "BB")]).await;
    folder.output("results 1 --rekey 2=B").await;
    let host = headless(&folder, "--make-up 1").await;
    assert_eq!(host.call(join("Ada", Some(&codes[0]))).await.refusal().await, "bad_name");
    let mut bo = host.sit("Bo", Some(&codes[1])).await;
    bo.pick(&["Five", "Loud"]).await;
    assert_eq!(bo.hand_in().await["of"], 2);
    let expected = json!([[100.0], [50.0], [null]]);
    assert_eq!(marks(&folder).await, expected);
    let other = Folder::new();
    folder.output("backup all.zip").await;
    other.output(&format!("restore {}", folder.path("all.zip").display())).await;
    assert_eq!(marks(&other).await, expected);
}

#[tokio::test]
async fn a_correction_reaches_a_game_and_its_make_up_from_either_side() {
    let (folder, codes) = class().await;
    folder.host("--class 7B").await.play(&[("Ada", "AAAA")]).await;
    let mut host = headless(&folder, "--make-up 1 --shuffle-choices").await;
    let mut bo = host.sit("Bo", Some(&codes[1])).await;
    bo.pick(&["Three", "Red", "Leek", "Ant"]).await;
    bo.hand_in().await;
    let mut teacher = host.teacher().await;
    teacher.send(json!({"type": "rekey", "round": 1, "correct": ["A"]})).await;
    teacher.until_such("grid", |grid| grid["rows"][0]["percent"] == 50.0).await;
    assert_eq!(marks(&folder).await, json!([[50.0], [50.0], [null]]));

    assert!(folder.fail("results 1 --void 4").await.contains("game 2"));
    host.process.kill().await.unwrap();
    folder.output("results 1 --void 4 --rekey 3=A").await;
    assert_eq!(marks(&folder).await, json!([[100.0], [100.0], [null]]));
    assert!(folder.output("results").await.contains("make-up of 1, open"));
}

#[tokio::test]
async fn a_make_up_takes_a_correction_where_prompts_or_items_repeat_or_a_choice_is_gone() {
    let (folder, _) = class().await;
    let quiz = json!([
        {"kind": "text", "prompt": "Spell it", "accept": ["cat"]},
        {"kind": "text", "prompt": "Spell it", "accept": ["dog"]},
        {"kind": "order", "prompt": "Arrange", "choices": ["the", "cat", "the", "dog"], "correct": ["A", "B", "C", "D"]},
        {"kind": "single", "prompt": "Pick", "choices": ["x", "y", "z"], "correct": ["A"]},
    ]);
    std::fs::write(folder.path("quiz.json"), quiz.to_string()).unwrap();
    let mut host = headless(&folder, "quiz.json --class 7B").await;
    let (mut ada, mut teacher) = (host.join("Ada").await, host.teacher().await);
    for round in 1..=3 {
        teacher.next(round - 1).await;
        teacher.send(json!({"type": "close", "round": round})).await;
        teacher.until_such("scoreboard", |it| it["round"] == round).await;
    }
    teacher.next(3).await;
    ada.play(4, "A").await;
    teacher.next(4).await;
    teacher.until("finished").await;
    host.process.kill().await.unwrap();
    folder.output("results 1 --rekey 4=AC").await;
    headless(&folder, "--make-up 1").await.process.kill().await.unwrap();

    folder.output("results 1 --accept 2=dogg --rekey 3=DCBA --rekey 4=C").await;
    let game = folder.json("results 1 --format json").await["questions"].take();
    let make_up = folder.report().await["questions"].take();
    let order = |question: &Value| {
        let letters = question["correct"].as_array().unwrap().iter();
        let places = letters.map(|it| "ABCD".find(it.as_str().unwrap()).unwrap());
        Vec::from_iter(places.map(|place| question["choices"][place].clone()))
    };
    assert_eq!(
        [&make_up[0]["accept"], &make_up[1]["accept"]],
        [&json!(["cat"]), &json!(["dog", "dogg"])]
    );
    assert_eq!((order(&make_up[2]), &make_up[2]["rekeyed"]), (order(&game[2]), &json!(true)));
    assert_eq!(make_up[3]["void"], true);
}

#[tokio::test]
async fn a_review_gives_each_student_what_they_missed_until_they_get_it_right() {
    let (folder, codes) = class().await;
    folder.host("--class 7B").await.play(&[("Ada", "BAAD"), ("Bo", "AACD"), ("Cy", "BACD")]).await;
    let host = headless(&folder, "--class 7B --review 5 --pace own").await;
    for (at, (name, text)) in [("Ada", "Plum"), ("Bo", "Six")].into_iter().enumerate() {
        let mut student = host.sit(name, Some(&codes[at])).await;
        student.pick(&[text]).await;
        assert_eq!(student.hand_in().await["of"], 1);
    }
    assert_eq!(host.sit("Cy", Some(&codes[2])).await.expect("lobby").await["of"], 0);
    assert_eq!(folder.json("marks 7B --format json").await["students"][1]["mean"], 75.0);
    let host = headless(&folder, "--class 7B --review 5 --pace own").await;
    for (at, (name, questions)) in [("Ada", 0), ("Bo", 1)].into_iter().enumerate() {
        assert_eq!(host.sit(name, Some(&codes[at])).await.expect("lobby").await["of"], questions);
    }
}

/// What a command prints, given these lines.
async fn typed(folder: &Folder, args: &str, lines: &str) -> String {
    let mut process =
        folder.command(args).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    process.stdin.take().unwrap().write_all(lines.as_bytes()).await.unwrap();
    String::from_utf8(patiently(process.wait_with_output()).await.unwrap().stdout).unwrap()
}

#[tokio::test]
async fn plain_mode_skips_goes_back_and_asks_before_handing_in_blanks() {
    let (folder, codes) = class().await;
    let host = folder.host("--class 7B --pace own --feedback end").await;
    let join =
        |at: usize| format!("join {} --code {}", host.ready["link"].as_str().unwrap(), codes[at]);
    typed(&folder, &join(0), "a\n\nc\n").await;
    let said = typed(&folder, &join(0), "/1\nb\n/h\nn\n/l\n/h\ny\n").await;
    for words in
        ["2 questions have no answer.", "Not answered: 2, 4.", "Handed in.", "Your mark: 50%."]
    {
        assert!(said.contains(words), "{said}");
    }
    assert!(typed(&folder, &join(1), "b\nz\na\nc\nd\n").await.contains("Your mark: 100%."));
    assert!(!folder.data_files().iter().any(|file| file.parent().unwrap().ends_with("seats")));
}

#[tokio::test]
async fn playing_alone_brings_back_what_that_player_missed() {
    let folder = Folder::new();
    typed(&folder, "play quiz.csv --order file --name Ada", "b\na\na\nd\n").await;
    let said = typed(&folder, "play --review 5 --name ada", "c\n").await;
    assert!(said.contains("Question 1 of 1") && said.contains("Which is a fruit?"), "{said}");
    for name in ["Ada", "Bo"] {
        assert!(
            folder.fail(&format!("play --review 5 --name {name}")).await.contains("Nothing is due")
        );
    }
}

#[tokio::test]
async fn flags_that_make_no_sense_are_refused_with_the_cause() {
    let folder = Folder::new();
    for (flags, cause) in [
        ("--due fri", "need --pace own"),
        ("--pace own --due 2020-01-01", "has passed"),
        ("--pace own --opens +2d --due +1d", "after it opens"),
    ] {
        assert!(
            folder.fail(&format!("host quiz.csv --headless {flags}")).await.contains(cause),
            "{flags}"
        );
    }
}

#[tokio::test]
async fn no_review_gives_away_a_test_that_is_still_open() {
    let (folder, codes) = class().await;
    let host = folder.host("--class 7B --pace own --feedback due").await;
    let mut ada = host.sit("Ada", Some(&codes[0])).await;
    ada.pick(&["Six"]).await;
    ada.hand_in().await;
    for flags in ["--class 7B --review 5", "--class 7B --review 5 --pace own", "--make-up 1"] {
        folder.fail(&format!("host {flags} --headless --listen 127.0.0.1:0")).await;
    }
    let mut teacher = host.teacher().await;
    teacher.send(json!({"type": "end"})).await;
    teacher.until("finished").await;
    let review = headless(&folder, "--class 7B --review 5 --pace own").await;
    assert_eq!(review.sit("Ada", Some(&codes[0])).await.expect("lobby").await["of"], 4);
}
