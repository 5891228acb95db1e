//! A markbook of 200 students by 200 games, against the report on one of those games, over HTTP.
//!
//! `QUIZCAST` names another binary to measure than the one that cargo builds.
#![allow(clippy::unwrap_used)]

#[path = "../tests/support/postgres.rs"]
mod cluster;
#[allow(dead_code)]
#[path = "../tests/wire/support.rs"]
mod support;
#[allow(dead_code)]
#[path = "hall/table.rs"]
mod table;

use std::time::Instant;

use quizcast_engine::{Credential, Quiz, Room};
use quizcast_protocol::{Command, Kind, Millis, Settings};
use quizcast_questions::Question;
use quizcast_records::{Class, ClassList, Entry, Owner, Peer, Store, Unfinished};
use rand::{RngExt, SeedableRng};
use support::{Folder, Host, http, name};
use table::{figure, head, median, row};

const STUDENTS: usize = 200;
const GAMES: usize = 200;
const QUESTIONS: u32 = 20;
const RUNS: usize = 21;

/// Plays the games through the engine, and stores each as a room would: a commit a round.
fn fill(store: &Store) -> (String, Class) {
    let key = store.add_teacher("Li").unwrap();
    let store = store.of(store.teacher_with(&key).unwrap().unwrap().id);
    let list = Vec::from_iter((0..STUDENTS).map(name)).join("\n");
    let class =
        store.add_class("7B", ClassList::read(list.as_bytes()).unwrap().students).unwrap().0;
    let owner =
        Owner::Server { id: Peer::new(String::new(), None).id, most_rooms: 1, listen: None };
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    for game in 0..GAMES {
        let question = |at| {
            Question::new(format!("Question {at} of game {game}?"), ["a", "b", "c", "d"], 0)
                .unwrap()
        };
        let quiz = Quiz::new("Quiz", (0..QUESTIONS).map(question).collect(), Settings::default());
        let room = Room::new(quiz.unwrap().with_roster(class.roster().unwrap()).unwrap());
        let Unfinished { mut room, mut writer } =
            store.open_room(owner, room, None, Some(class.id.clone())).unwrap();
        let seats = (0..STUDENTS)
            .map(|at| room.join(Millis(0), &name(at), Credential([at as u8; 32])).unwrap());
        let seats = Vec::from_iter(seats);
        seats.iter().for_each(|&seat| room.arrive(Millis(0), seat, &[Kind::Single]));
        for round in 1..=QUESTIONS + 1 {
            room.command(Millis(0), Command::Next { round: round - 1 }).unwrap();
            for &seat in seats.iter().filter(|_| round <= QUESTIONS) {
                room.answer(
                    Millis(0),
                    seat,
                    round,
                    if random.random_bool(0.8) { "A" } else { "B" },
                )
                .unwrap();
            }
            room.take_messages();
            writer.append(&[Entry::new(room.take_events(), &room)]).unwrap();
        }
        assert!(room.progress().finished);
        writer.close().unwrap();
    }
    (key.expose().into(), class)
}

async fn measure(what: &str, folder: &Folder, flags: &str, (key, class): (String, Class)) {
    let program = std::env::var("QUIZCAST").unwrap_or(env!("CARGO_BIN_EXE_quizcast").into());
    let mut command = folder.command_of(&program, &format!("serve --listen 127.0.0.1:0 {flags}"));
    command.stderr(std::process::Stdio::null());
    let server = Host::start(command).await;
    let time = async |path: &str| {
        let (headers, start) =
            (format!("host: school\r\nauthorization: Bearer {key}"), Instant::now());
        let (status, _) = http(
            server.ready["listen"].as_str().unwrap(),
            &format!("GET /api/{path}"),
            &headers,
            b"",
        )
        .await;
        assert_eq!(status, 200);
        start.elapsed().as_secs_f64() * 1000.0
    };
    let (marks, mut runs) = (format!("classes/{}/marks", class.id), Vec::new());
    let first = (time("games/1").await, time(&marks).await);
    for run in 0..RUNS {
        runs.push((time(&format!("games/{}", run + 2)).await, time(&marks).await));
    }
    let medians = (median(runs.iter().map(|run| run.0)), median(runs.iter().map(|run| run.1)));
    for (when, (report, markbook)) in [("first", first), ("median", medians)] {
        row(
            &format!("{what}, {when}"),
            [figure(report, "ms"), figure(markbook, "ms"), figure(markbook / report, "×")],
        );
    }
}

fn main() {
    let (runtime, folder) = (tokio::runtime::Runtime::new().unwrap(), Folder::new());
    head("", ["One report", "The markbook", "Ratio"]);
    runtime.block_on(measure(
        "SQLite",
        &folder,
        "",
        fill(&Store::open(&folder.path("data")).unwrap()),
    ));
    let postgres = cluster::Cluster::start();
    let filled = fill(&Store::connect(&postgres.url()).unwrap());
    runtime.block_on(measure(
        "PostgreSQL",
        &folder,
        &format!("--database {}", postgres.url()),
        filled,
    ));
}
