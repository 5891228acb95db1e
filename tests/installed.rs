//! A binary with no source tree beside it hosts a game, with its pages, pictures and languages.
//! `QUIZCAST` names another than cargo's own.
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "wire/support.rs"]
mod support;

use quizcast_locales::{Language, wording};
use support::{Folder, Host, Value, assert_has, http, json, patiently, spare_address};
use tokio::process::Command;

fn quizcast(folder: &Folder, args: &str) -> Command {
    let binary = std::env::var_os("QUIZCAST").unwrap_or(env!("CARGO_BIN_EXE_quizcast").into());
    let mut command = Command::new(binary);
    command.args(args.split(' ')).args(["--no-config", "--data", "Zoë's data"]);
    command.current_dir(folder.path("")).stdin(std::process::Stdio::null()).kill_on_drop(true);
    command
}

async fn output(folder: &Folder, args: &str) -> String {
    let output = patiently(quizcast(folder, args).output()).await.unwrap();
    assert!(output.status.success(), "{args}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

async fn get(host: &Host, path: &str) -> String {
    let (status, body) =
        http(host.address(), &format!("GET /{path}"), "host: localhost", b"").await;
    assert_eq!(status, 200, "{path}: {body}");
    body
}

#[tokio::test]
async fn it_serves_its_pages_and_plays_a_pack_through_a_crash_to_a_report() {
    let folder = Folder::new();
    let args =
        format!("host science --count 2 --seconds 0 --headless --listen {}", spare_address());
    let mut host = Host::start(quizcast(&folder, &args)).await;
    let page = get(&host, host.ready["code"].as_str().unwrap()).await;
    let script = page.split('"').find(|part| part.ends_with("/main.js")).unwrap();
    assert!(get(&host, script.trim_start_matches(['.', '/'])).await.contains("import "));

    let (mut ada, bo) = (host.join("Ada").await, host.join("Bo").await);
    host.teacher().await.next(0).await;
    ada.play(1, "A").await;
    host.process.kill().await.unwrap();

    let host = Host::start(quizcast(&folder, "host --resume --headless")).await;
    let mut ada = host.resume(&ada.welcome["token"]).await;
    assert_has(&ada.until("accepted").await, json!({"round": 1, "choice": "A"}));
    let (mut bo, mut teacher) = (host.resume(&bo.welcome["token"]).await, host.teacher().await);
    teacher.send(json!({"type": "unpause"})).await;
    bo.until_such("question", |question| question["paused"] == false).await;
    bo.answer(1, "B").await;
    for round in 1..=2 {
        let counts = &teacher.until_such("scoreboard", |it| it["round"] == round).await["counts"];
        assert_eq!((&counts[0], &counts[1]), (&json!(1), &json!(1)));
        teacher.next(round).await;
        if round == 1 {
            ada.play(2, "A").await;
            bo.play(2, "B").await;
        }
    }
    teacher.until("finished").await;

    let marks = output(&folder, "results last --format json").await;
    let marks: Value = serde_json::from_str(&marks).unwrap();
    assert_eq!(marks["players"].as_array().unwrap().len(), 2);
    assert!(output(&folder, "results last --format html").await.contains("Ada"));
}

#[tokio::test]
async fn it_speaks_every_language() {
    let folder = Folder::new();
    let host = Host::start(quizcast(&folder, "host science --headless --listen 127.0.0.1:0")).await;
    assert_eq!(Language::all().count(), 10);
    for language in Language::all() {
        let path = format!("assets/0/languages/{}/student.ftl", language.tag());
        assert!(get(&host, &path).await.contains(&language.say(&wording!("your-name"))), "{path}");
    }
}

#[tokio::test]
async fn homework_with_a_packs_diagram_and_formulas_reaches_the_markbook() {
    let folder = Folder::new();
    std::fs::write(folder.path("7b.csv"), "Ada\n").unwrap();
    output(&folder, "class add 7B 7b.csv").await;
    let codes = output(&folder, "class codes 7B").await;
    let args = "host maths --order file --class 7B --pace own --headless --listen 127.0.0.1:0";
    let host = Host::start(quizcast(&folder, args)).await;
    let hello = json!({"type": "join", "protocol": 1, "own_pace": true, "name": codes[..9]});
    let mut ada = host.enter(hello).await;
    ada.send(json!({"type": "go", "number": 2})).await;
    let question = ada.until("question").await;
    assert_eq!(question["rich"]["choices"][1][0]["mathml"]["tag"], "math");
    let hash = question["pictures"][0]["hash"].as_str().unwrap();
    assert!(get(&host, &format!("media/{hash}")).await.contains("PNG"));
    ada.answer(question["round"].as_u64().unwrap() as u32, "B").await;
    ada.until("accepted").await;
    ada.send(json!({"type": "hand_in"})).await;
    ada.until("finished").await;

    let book: Value =
        serde_json::from_str(&output(&folder, "marks 7B --format json").await).unwrap();
    // 5 of the pack's 120 points.
    assert_eq!(book["students"][0]["marks"], json!([4.17]));
}

#[tokio::test]
async fn it_opens_the_teachers_home() {
    let folder = Folder::new();
    let home =
        Host::start(quizcast(&folder, "teach --headless --port 0 --listen 127.0.0.1:0")).await;
    let address = home.ready["url"].as_str().unwrap().split('/').nth(2).unwrap();
    let headers =
        format!("host: {address}\r\nauthorization: Bearer {}", home.ready["key"].as_str().unwrap());
    assert!(http(address, "GET /teach", &headers, b"").await.1.contains("teach/main.js"));
    assert_eq!(http(address, "GET /api/classes", &headers, b"").await.0, 200);
}
