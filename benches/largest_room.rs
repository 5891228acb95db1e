//! The largest room that is allowed against one of 10,000, both over pipes within one process on one core.
//!
//! It needs no open file for each player, so it runs where `hall --players 50000` may not.
//! `docs/reference/performance.md` has the method and the figures.
#![allow(clippy::unwrap_used)]

#[allow(dead_code)]
#[path = "hall/meter.rs"]
mod meter;
#[allow(dead_code)]
#[path = "hall/table.rs"]
mod table;

use meter::{Cores, Meter};
use quizcast_engine::{Quiz, Room};
use quizcast_protocol::{Scoring, Settings, make};
use quizcast_questions::Question;
use quizcast_records::Store;
use quizcast_server::{OpenRoom, Server};
use table::{figure, head, median, row};
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};
use tokio::sync::mpsc;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const ROUNDS: u32 = 5;
const TEXT: u8 = 0x81;
const PING: u8 = 0x89;
const PONG: u8 = 0x8a;

struct Caller(DuplexStream);

impl Caller {
    async fn call(room: &OpenRoom, hello: &str) -> Self {
        let mut caller = Self(room.connect_local());
        caller.send(TEXT, hello).await;
        caller
    }

    /// Sends a frame of under 126 bytes, with a mask of zeros.
    async fn send(&mut self, opcode: u8, text: &str) {
        let frame = [&[opcode, 0x80 | text.len() as u8, 0, 0, 0, 0], text.as_bytes()].concat();
        self.0.write_all(&frame).await.unwrap();
    }

    /// Skips to a message of this type, and answers pings on the way.
    async fn until(&mut self, kind: &str) {
        let start = format!(r#"{{"type":"{kind}""#);
        loop {
            let [opcode, length] = self.0.read_u16().await.unwrap().to_be_bytes();
            let length = match length {
                126 => self.0.read_u16().await.unwrap().into(),
                127 => self.0.read_u64().await.unwrap(),
                length => length.into(),
            };
            let mut text = vec![0; length as usize];
            self.0.read_exact(&mut text).await.unwrap();
            if opcode == PING {
                self.send(PONG, "").await;
            } else if text.starts_with(start.as_bytes()) {
                return;
            }
        }
    }
}

/// Plays a whole game, and says when it has joined, seen each scoreboard, and had its results.
async fn player(room: OpenRoom, number: u32, done: mpsc::UnboundedSender<()>) {
    let letter = |place| char::from(b'a' + (number / 26_u32.pow(place) % 26) as u8);
    let name: String = "Player ".chars().chain((0..4).map(letter)).collect();
    let join = format!(r#"{{"type":"join","protocol":1,"name":"{name}"}}"#);
    let mut caller = Caller::call(&room, &join).await;
    caller.until("lobby").await;
    done.send(()).unwrap();
    for round in 1..=ROUNDS {
        caller.until("question").await;
        let choice = if (number + round).is_multiple_of(3) { 'B' } else { 'A' };
        caller
            .send(TEXT, &format!(r#"{{"type":"answer","round":{round},"choice":"{choice}"}}"#))
            .await;
        caller.until("accepted").await;
        caller.until("scoreboard").await;
        done.send(()).unwrap();
    }
    caller.until("finished").await;
    done.send(()).unwrap();
}

/// The CPU time of joining, of a round and of the final results, in microseconds a player.
async fn play(players: u32) -> [f64; 3] {
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let question = Question::new("Which gas do plants take in?", ["Carbon dioxide", "Oxygen"], 0);
    let settings = make!(Settings { seconds: Some(60), scoring: Scoring::Speed });
    let quiz = Quiz::new("Hall", vec![question.unwrap(); ROUNDS as usize], settings).unwrap();
    let server = Server::start(None);
    let room = server.open_stored_room(quiz, &Store::open(data.path()).unwrap(), None).unwrap();
    let host = format!(r#"{{"type":"host","protocol":1,"key":"{}"}}"#, room.host_key().expose());
    let (meter, (done, mut progress)) = (Meter::new(std::process::id()), mpsc::unbounded_channel());
    let mut teacher = Caller::call(&room, &host).await;
    let (mut costs, mut start) = (Vec::new(), meter.cpu().unwrap());
    for number in 0..players {
        tokio::spawn(player(room.clone(), number, done.clone()));
        tokio::task::yield_now().await;
    }
    for round in 0..=ROUNDS + 1 {
        let everyone = async {
            for _ in 0..players {
                progress.recv().await.unwrap();
            }
        };
        let phase = match round {
            0 => "lobby",
            1..=ROUNDS => "scoreboard",
            _ => "finished",
        };
        tokio::join!(everyone, teacher.until(phase));
        let spent = meter.cpu().unwrap() - start;
        costs.push(spent.as_secs_f64() * 1e6 / f64::from(players));
        start += spent;
        teacher.send(TEXT, &format!(r#"{{"type":"next","round":{round}}}"#)).await;
    }
    server.shut_down().await;
    let [joining, rounds @ .., results] = &costs[..] else { unreachable!() };
    [*joining, median(rounds.iter().copied()), *results]
}

fn main() {
    if !std::env::args().any(|argument| argument == "--bench") {
        return println!("This is a benchmark: run it with `cargo bench --bench largest_room`.");
    }
    Cores::claim().unwrap();
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let sizes = [10_000, Room::MAX_PLAYERS];
    let game = |players| runtime.block_on(runtime.spawn(play(players))).unwrap();
    let games: Vec<_> = (0..3).map(|_| sizes.map(game)).collect();
    head("CPU a player", sizes.map(|size| size.to_string()).into_iter().chain(["Ratio".into()]));
    for (stage, name) in ["Joining", "A round", "Final results"].into_iter().enumerate() {
        let [small, large] = [0, 1].map(|size| median(games.iter().map(|game| game[size][stage])));
        row(name, [figure(small, "µs"), figure(large, "µs"), figure(large / small, "×")]);
    }
}
