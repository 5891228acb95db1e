//! 10,000 students at work in 300 rooms on one core, each answering every 10 seconds, against a bare synced write.
//!
//! `docs/reference/performance.md` has the method and the figures. PostgreSQL must be installed.
//! `QUIZCAST` names another binary to measure than the one that cargo builds.
#![allow(clippy::unwrap_used)]

#[path = "../tests/support/postgres.rs"]
mod cluster;
#[allow(dead_code)]
#[path = "hall/meter.rs"]
mod meter;
#[allow(dead_code)]
#[path = "../tests/wire/support.rs"]
mod support;
#[allow(dead_code)]
#[path = "hall/table.rs"]
mod table;

use std::os::unix::fs::FileExt;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use futures::{SinkExt, StreamExt};
use meter::{Cores, Meter};
use support::{Client, Host, Value, http, json, name};
use table::{figure, head, median, row};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::tungstenite::Message;

const ROOMS: usize = 300;
const STUDENTS: usize = 10_000;
const QUESTIONS: u32 = 20;
const ANSWERS: u32 = 3;
const THINKING: Duration = Duration::from_secs(10);

/// The median time to write a page to a file in that folder and sync it.
fn bare_commit_ms(folder: &Path) -> f64 {
    let file = tempfile::tempfile_in(folder).unwrap();
    median((0..200).map(|page| {
        let start = Instant::now();
        file.write_all_at(&[1; 4096], page * 4096).and_then(|()| file.sync_data()).unwrap();
        start.elapsed().as_secs_f64() * 1000.0
    }))
}

/// Skips to a message of this type without parsing it, and answers pings on the way.
async fn until(student: &mut Client, kind: &str) {
    let start = format!("{{\"type\":\"{kind}\"");
    while !matches!(student.socket.next().await.unwrap().unwrap(), Message::Text(it) if it.starts_with(&start))
    {
    }
}

/// Goes to a question, thinks and answers, and gives how long each receipt took.
async fn work(mut student: Client, start: Instant) -> (Vec<f64>, Client) {
    let mut receipts = Vec::new();
    for round in 1..=ANSWERS {
        tokio::select! {
            () = sleep_until(start + THINKING * (round - 1)) => {}
            () = until(&mut student, "nothing") => {}
        }
        let (answer, sent) =
            (json!({"type": "answer", "round": round, "choice": "A"}), Instant::now());
        student.socket.send(Message::text(answer.to_string())).await.unwrap();
        until(&mut student, "accepted").await;
        receipts.push(sent.elapsed().as_secs_f64() * 1000.0);
        student.send(json!({"type": "go", "number": round + 1})).await;
        until(&mut student, "question").await;
    }
    (receipts, student)
}

async fn measure(cores: &Cores, what: &str, database: Option<String>) {
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = std::env::var("QUIZCAST").unwrap_or(env!("CARGO_BIN_EXE_quizcast").into());
    let command = |args: &str| {
        let mut command = cores.command(&program);
        command.args(args.split(' ')).env("QUIZCAST_DATA", data.path()).env("QUIZCAST_CONFIG", "");
        command
            .env_remove("QUIZCAST_DATABASE")
            .envs(database.iter().map(|it| ("QUIZCAST_DATABASE", it)));
        let mut command = tokio::process::Command::from(command);
        command.stderr(Stdio::null()).kill_on_drop(true);
        command
    };
    let key =
        String::from_utf8(command("teacher add Bench").output().await.unwrap().stdout).unwrap();
    let serve = format!("serve --listen 127.0.0.1:0 --rooms-per-teacher {ROOMS} --idle-seconds 2");
    let server = Host::start(command(&serve)).await;
    let (meter, address) =
        (Meter::new(server.process.id().unwrap()), server.ready["listen"].as_str().unwrap());
    let headers = format!("host: school\r\nauthorization: Bearer {}", key.trim());
    let call = async |request: &str, body: String| {
        http(address, request, &headers, body.as_bytes()).await.1
    };
    let post = async |path: String, body| {
        serde_json::from_str::<Value>(&call(&format!("POST /api/{path}"), body).await).unwrap()
    };

    let question = |at| json!({"prompt": format!("Question {at}?"), "choices": ["w", "x", "y", "z"], "correct": ["A"]});
    let mut students = Vec::new();
    for room in 0..ROOMS {
        let names = Vec::from_iter((room..STUDENTS).step_by(ROOMS).map(name)).join("\n");
        let class = post(format!("classes?name={room}"), names).await["class"].take();
        // Half are timed tests, and half are homework that shows each answer.
        let terms = [json!({"feedback": "due", "minutes": 30}), json!({"feedback": "each"})];
        let quiz = json!({"title": "Work", "questions": Vec::from_iter((0..QUESTIONS).map(question)), "own_pace": terms[room % 2]});
        let card = post(
            format!("rooms?class={}", class["id"].as_str().unwrap()),
            json!({"quiz": quiz}).to_string(),
        )
        .await;
        let begin = async |student: &Value| {
            let mut client = Client::connect(card["ws"].as_str().unwrap()).await;
            client.send(json!({"type": "join", "protocol": 1, "own_pace": true, "name": student["code"]})).await;
            client.send(json!({"type": "go", "number": 1})).await;
            until(&mut client, "question").await;
            client
        };
        students.extend(
            futures::future::join_all(class["students"].as_array().unwrap().iter().map(begin))
                .await,
        );
    }

    let (bare, cpu, start) = (
        bare_commit_ms(data.path()),
        meter.cpu().unwrap(),
        Instant::now() + Duration::from_secs(1),
    );
    let tasks = Vec::from_iter(
        students
            .into_iter()
            .map(|it| tokio::spawn(work(it, start + THINKING.mul_f64(rand::random())))),
    );
    let done = futures::future::join_all(tasks).await.into_iter().map(Result::unwrap);
    let (receipts, mut students): (Vec<_>, Vec<_>) = done.unzip();
    let (busy, mut receipts) =
        ((meter.cpu().unwrap() - cpu).div_duration_f64(start.elapsed()), receipts.concat());
    receipts.sort_by(f64::total_cmp);
    let (slow, peak) = (receipts[receipts.len() * 99 / 100], meter.peak_kib().unwrap());

    futures::future::join_all(students.iter_mut().map(async |student| {
        student.send(json!({"type": "hand_in"})).await;
        until(student, "finished").await;
    }))
    .await;
    drop(students);
    sleep(Duration::from_secs(8)).await;
    let metrics = call("GET /metrics", String::new()).await;
    let running = metrics.lines().find_map(|line| line.strip_prefix("quizcast_rooms ")).unwrap();
    let figures = [
        (bare, "ms"),
        (receipts[receipts.len() / 2], "ms"),
        (slow, "ms"),
        (slow / bare, "×"),
        (100.0 * busy, "%"),
        (peak * 1.024e-3, "MB"),
    ];
    row(what, figures.map(|(value, unit)| figure(value, unit)).into_iter().chain([running.into()]));
}

fn main() {
    if !std::env::args().any(|arg| arg == "--bench") {
        return println!("This is a benchmark: run it with `cargo bench --bench own_pace`.");
    }
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    println!("{}", meter::hardware().unwrap());
    let cores = Cores::claim().unwrap();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    head(
        "",
        [
            "Bare commit",
            "Receipt, median",
            "99th percentile",
            "To the bare commit",
            "Core busy",
            "Peak memory",
            "Rooms running once all have left",
        ],
    );
    runtime.block_on(measure(&cores, "SQLite", None));
    let postgres = cluster::Cluster::start();
    runtime.block_on(measure(&cores, "PostgreSQL", Some(postgres.url())));
}
