//! What 100 students cost a host on one core: over SSH, with the real client, and over WebSockets.
//!
//! `QUIZCAST` names another binary to measure than the one that cargo builds.
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "hall/meter.rs"]
mod meter;
#[path = "../tests/ssh/openssh.rs"]
mod openssh;
#[allow(dead_code)]
#[path = "../tests/wire/support.rs"]
mod support;

use std::time::{Duration, Instant};

use futures::future::join_all;
use meter::{Cores, Meter};
use support::{Client, Folder, Host, name, patiently};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::Child;

const STUDENTS: usize = 100;
/// How long the class takes over each question, while the timer runs on every screen.
const THINKING: Duration = Duration::from_secs(8);
/// A word of each question.
const QUESTIONS: [&str; 4] = ["square?", "colour?", "fruit?", "largest?"];

enum Student {
    Ssh(Child, Box<vt100::Parser>),
    Socket(Box<Client>),
}

impl Student {
    async fn by_ssh(door: &openssh::Door, name: String) -> Self {
        let screen = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let mut student = Self::Ssh(door.command(&["-tt"]).spawn().unwrap(), screen.into());
        student.sees("Your name", "").await;
        student.says(&format!("{name}\r"), 0).await;
        student.sees("You're in", "").await;
        student
    }

    async fn sees(&mut self, text: &str, message: &str) {
        match self {
            Self::Socket(client) => drop(client.until(message).await),
            Self::Ssh(ssh, screen) => {
                let mut bytes = [0; 8192];
                while !screen.screen().contents().contains(text) {
                    let read =
                        patiently(ssh.stdout.as_mut().unwrap().read(&mut bytes)).await.unwrap();
                    assert!(read > 0, "ssh ended before {text:?}");
                    screen.process(&bytes[..read]);
                }
            }
        }
    }

    async fn says(&mut self, keys: &str, round: u32) {
        match self {
            Self::Socket(client) => client.answer(round, keys).await,
            Self::Ssh(ssh, _) => {
                ssh.stdin.as_mut().unwrap().write_all(keys.as_bytes()).await.unwrap()
            }
        }
    }

    /// Reads on, as a real client does, and so answers the room's pings.
    async fn thinks(&mut self) {
        _ = tokio::time::timeout(THINKING, self.sees("no such text", "no such message")).await;
    }
}

/// Each student's KiB, CPU ms to join and CPU ms a second of play; and the ms until all see a question.
async fn measure(cores: &Cores, by_ssh: bool) -> anyhow::Result<[f64; 4]> {
    let folder = Folder::new();
    let binary = std::env::var_os("QUIZCAST").unwrap_or(env!("CARGO_BIN_EXE_quizcast").into());
    let mut command = tokio::process::Command::from(cores.command(binary));
    let args = "host quiz.csv --order file --strikes 0 --headless --no-config --data data \
                --listen 127.0.0.1:0 --ssh 127.0.0.1:0";
    command.args(args.split_whitespace()).current_dir(folder.path("")).kill_on_drop(true);
    let host = Host::start(command).await;
    let meter = Meter::new(host.process.id().unwrap());
    let door = openssh::Door::of(&host.ready, &folder.path("known_hosts"));
    let (empty_kib, idle) = (meter.resident_kib()?, meter.cpu()?);
    let mut class = match by_ssh {
        true => join_all((0..STUDENTS).map(|number| Student::by_ssh(&door, name(number)))).await,
        false => {
            host.crowd(STUDENTS).await.into_iter().map(|it| Student::Socket(it.into())).collect()
        }
    };
    let (mut teacher, joined, start) = (host.teacher().await, meter.cpu()?, Instant::now());
    let mut slowest = Duration::ZERO;
    for (round, word) in (1..).zip(QUESTIONS) {
        let asked = Instant::now();
        teacher.next(round - 1).await;
        join_all(class.iter_mut().map(|student| student.sees(word, "question"))).await;
        slowest = slowest.max(asked.elapsed());
        join_all(class.iter_mut().map(Student::thinks)).await;
        join_all(class.iter_mut().map(|student| student.says("B", round))).await;
        join_all(class.iter_mut().map(|student| student.sees("Scoreboard", "scoreboard"))).await;
        assert_eq!(teacher.until("scoreboard").await["counts"][1], STUDENTS);
    }
    let ms = |time: Duration| time.as_secs_f64() * 1000.0;
    let playing = ms(meter.cpu()? - joined) / start.elapsed().as_secs_f64();
    let [kib, joining, playing] = [meter.peak_kib()? - empty_kib, ms(joined - idle), playing]
        .map(|all| all / STUDENTS as f64);
    Ok([kib, joining, playing, ms(slowest)])
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let cores = Cores::claim()?;
    let (ssh, socket) = (measure(&cores, true).await?, measure(&cores, false).await?);
    println!(
        "{STUDENTS} students, {}\n\n| | SSH | WebSocket | Ratio |\n|---|---|---|---|",
        meter::hardware()?
    );
    let rows = [
        "Memory for each, KiB",
        "CPU for each to join, ms",
        "CPU for each in a second of play, ms",
        "Slowest question to reach everyone, ms",
    ];
    for (row, (ssh, socket)) in rows.iter().zip(ssh.iter().zip(socket)) {
        println!("| {row} | {ssh:.2} | {socket:.2} | {:.1} |", ssh / socket);
    }
    Ok(())
}
