//! A binary with no source tree beside it hosts a game. `QUIZCAST` names another than cargo's own.
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "wire/support.rs"]
mod support;

use support::{Folder, Host, Value, assert_has, json, patiently, spare_address};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::process::Command;

fn quizcast(folder: &Folder, args: &str) -> Command {
    let binary = std::env::var_os("QUIZCAST").unwrap_or(env!("CARGO_BIN_EXE_quizcast").into());
    let mut command = Command::new(binary);
    command.args(args.split(' ')).args(["--no-config", "--data", "Zoë's data"]);
    command.current_dir(folder.path("")).stdin(std::process::Stdio::null()).kill_on_drop(true);
    command
}

async fn get(host: &Host, path: &str) -> String {
    let (mut stream, mut reply) =
        (TcpStream::connect(host.address()).await.unwrap(), String::new());
    let request = format!("GET /{path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    stream.write_all(request.as_bytes()).await.unwrap();
    patiently(stream.read_to_string(&mut reply)).await.unwrap();
    assert!(reply.starts_with("HTTP/1.1 200"), "{path}: {reply}");
    reply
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

    let report = async |format| {
        let args = format!("results last --format {format}");
        patiently(quizcast(&folder, &args).output()).await.unwrap().stdout
    };
    let marks: Value = serde_json::from_slice(&report("json").await).unwrap();
    assert_eq!(marks["players"].as_array().unwrap().len(), 2);
    assert!(String::from_utf8(report("html").await).unwrap().contains("Ada"));
}
