//! Many small rooms on `quizcast serve`. PostgreSQL, which must be installed, shares the load's core.

#[path = "../../../tests/support/postgres.rs"]
mod cluster;

use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use serde_json::{Value, json};
use tempfile::TempDir;

use self::cluster::Cluster;
use crate::crowd::{Crowd, Door, Heard};
use crate::game::millis;
use crate::meter::Meter;
use crate::subject::{Rig, quiz};
use crate::table::{self, figure, median};

const ROOMS: usize = 300;
const CLASS: usize = 30;
const ROUNDS: u32 = 2;
/// Every room is in a round at once, and its answers are spread over this long.
const THINKING: Duration = Duration::from_secs(8);

pub(super) fn rooms(rig: &Rig) -> Result<()> {
    let columns =
        ["Receipt, median", "99th percentile", "At worst", "Peak memory", "Server's CPU an answer"];
    table::head(&format!("{ROOMS} rooms of {CLASS}"), columns);
    for (name, shared) in [("SQLite", false), ("PostgreSQL", true)] {
        let lesson = |_| Lesson::play(&School::new(rig, shared.then(Cluster::start))?);
        let lessons: Vec<_> = (0..rig.games).map(lesson).collect::<Result<_>>()?;
        let usual = |of: fn(&Lesson) -> f64, unit| figure(median(lessons.iter().map(of)), unit);
        let worst = lessons.iter().map(|lesson| lesson.slow_ms).fold(0.0, f64::max);
        let figures = [
            usual(|lesson| lesson.median_ms, "ms"),
            usual(|lesson| lesson.slow_ms, "ms"),
            figure(worst, "ms"),
            usual(|lesson| lesson.peak_mb, "MB"),
            usual(|lesson| lesson.cpu_us, "µs"),
        ];
        table::row(name, figures);
    }
    Ok(())
}

/// What one run of every room cost.
struct Lesson {
    median_ms: f64,
    /// The 99th percentile of the receipts.
    slow_ms: f64,
    peak_mb: f64,
    cpu_us: f64,
}

impl Lesson {
    fn play(school: &School) -> Result<Self> {
        let server = school.serve()?;
        let mut crowd = school.fill(&server, &server)?;
        let (mut receipts, cpu) = (Vec::new(), server.meter.cpu()?);
        for _ in 0..ROUNDS {
            ask(&mut crowd)?;
            crowd.answer(|_| Some(THINKING.mul_f64(rand::random())));
            crowd.until_all(Heard::Scoreboard)?;
            receipts.append(&mut crowd.tally.receipts);
        }
        receipts.sort();
        let at = |percent: usize| millis(receipts[receipts.len() * percent / 100]);
        Ok(Self {
            median_ms: at(50),
            slow_ms: at(99),
            peak_mb: server.meter.peak_kib()? * 1024.0 / 1e6,
            cpu_us: millis(server.meter.cpu()? - cpu) * 1000.0 / receipts.len() as f64,
        })
    }
}

/// Everyone comes in by the server that survives, as a load balancer would soon have them.
pub(super) fn failover(rig: &Rig) -> Result<()> {
    let school = School::new(rig, Some(Cluster::start()))?;
    let (owner, other) = (school.serve()?, school.serve()?);
    let mut crowd = school.fill(&owner, &other)?;
    // One player holds each round open. A receipt that does not come back fails the wait.
    let answers = ROOMS * (CLASS - 1);
    ask(&mut crowd)?;
    crowd.answer(|place| (place % CLASS > 0).then(Duration::default));
    crowd.until(Heard::Accepted, answers)?;
    let relaying = figure(other.meter.peak_kib()? * 1024.0 / 1e6, "MB");

    crowd.forget();
    crowd.redials = true;
    let killed = Instant::now();
    drop(owner);
    crowd.until(Heard::Question, 1)?;
    let first = figure(killed.elapsed().as_secs_f64(), "s");
    crowd.until_all(Heard::Question)?;
    crowd.until(Heard::Accepted, answers)?;
    let columns =
        ["First player is back", "Everyone is, with their receipt", "Memory to relay them all"];
    table::head(&format!("{ROOMS} rooms of {CLASS}"), columns);
    table::row(
        "Their owner is killed",
        [first, figure(killed.elapsed().as_secs_f64(), "s"), relaying],
    );
    Ok(())
}

fn ask(crowd: &mut Crowd) -> Result<()> {
    crowd.forget();
    crowd.next()?;
    crowd.until_all(Heard::Question)
}

struct School<'a> {
    rig: &'a Rig,
    data: TempDir,
    cluster: Option<Cluster>,
}

impl<'a> School<'a> {
    fn new(rig: &'a Rig, cluster: Option<Cluster>) -> Result<Self> {
        Ok(Self { rig, data: TempDir::new_in(env!("CARGO_TARGET_TMPDIR"))?, cluster })
    }

    fn command(&self, args: &str) -> std::process::Command {
        let mut command = self.rig.quizcast(self.data.path());
        command.args(args.split(' ')).env_remove("QUIZCAST_DATABASE");
        command.envs(self.cluster.iter().map(|cluster| ("QUIZCAST_DATABASE", cluster.url())));
        command
    }

    fn serve(&self) -> Result<Served> {
        let mut command =
            self.command(&format!("serve --listen 127.0.0.1:0 --rooms-per-teacher {ROOMS}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().context("no output")?).read_line(&mut line)?;
        let ready: Value = serde_json::from_str(&line).context("the server did not start")?;
        let address = serde_json::from_value(ready["listen"].clone())?;
        Ok(Served { meter: Meter::new(child.id()), child, address })
    }

    /// Opens the rooms on one server, and seats their classes through another, or the same.
    fn fill(&self, owner: &Served, front: &Served) -> Result<Crowd> {
        let key = String::from_utf8(self.command("teacher add Bench").output()?.stdout)?;
        let agent = ureq::Agent::new_with_config(ureq::Agent::config_builder().proxy(None).build());
        let post = |path: &str, body: String| -> Result<String> {
            let request = agent.post(format!("http://{}/api/{path}", owner.address));
            let request = request.header("authorization", format!("Bearer {}", key.trim()));
            Ok(request.send(body)?.body_mut().read_to_string()?)
        };
        let mut drawn: Value = serde_json::from_str(&post("draw?order=file", quiz(20))?)?;
        drawn["settings"] = json!({"scoring": "speed", "seconds": 60});
        let mut crowd = Crowd::new()?;
        for _ in 0..ROOMS {
            let door = Door::from_ready_line(&post("rooms", json!({"quiz": drawn}).to_string())?)?;
            crowd.add_room(&Door { address: front.address, ..door }, CLASS);
            // Classes arrive one after another.
            crowd.until_all(Heard::Lobby)?;
        }
        Ok(crowd)
    }
}

/// A running server, which is killed when this is dropped.
struct Served {
    child: Child,
    address: SocketAddr,
    meter: Meter,
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
