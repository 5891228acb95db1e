//! A headless host in a scratch folder, and bare WebSocket clients of it.

#[path = "../support/port.rs"]
mod port;

use std::process::{Output, Stdio};
use std::time::Duration;

use futures::{SinkExt, StreamExt};
#[allow(unused_imports, reason = "not every test that shares this file restarts a server")]
pub(crate) use port::spare_address;
pub(crate) use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::net::TcpStream;
use tokio::process::{Child, Command};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

/// Only a test that has already failed waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Four questions, whose answers are B, A, C and D.
pub(crate) const QUIZ: &str = "question,A,B,C,D,answer,points,explanation
How many sides has a square?,Three,Four,Five,Six,B,5,Count them.
Which is a colour?,Red,Loud,Slow,Sour,A,5,
Which is a fruit?,Leek,Kale,Plum,Yam,C,10,
Which is the largest?,Ant,Cat,Cow,Whale,D,20,
";

pub(crate) async fn patiently<T>(future: impl Future<Output = T>) -> T {
    tokio::time::timeout(PATIENCE, future)
        .await
        .expect("waited a minute for something that never came")
}

/// A name of letters only for each number.
pub(crate) fn name(number: usize) -> String {
    let letters: String =
        number.to_string().bytes().map(|digit| char::from(digit - b'0' + b'a')).collect();
    format!("Player {letters}")
}

/// The status and body of the reply to such as `GET /healthz`.
pub(crate) async fn http(
    address: &str,
    request: &str,
    headers: &str,
    body: &[u8],
) -> (u16, String) {
    use tokio::io::{AsyncReadExt, AsyncWriteExt};
    let mut stream = TcpStream::connect(address).await.unwrap();
    let length = body.len();
    let head = format!(
        "{request} HTTP/1.1\r\n{headers}\r\nconnection: close\r\ncontent-length: {length}\r\n\r\n"
    );
    stream.write_all(&[head.as_bytes(), body].concat()).await.unwrap();
    let mut reply = Vec::new();
    patiently(stream.read_to_end(&mut reply)).await.unwrap();
    let reply = String::from_utf8_lossy(&reply);
    (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.into())
}

/// A folder that holds `quiz.csv` and the data folder, and in which commands run.
pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        let folder = Self(TempDir::new().unwrap());
        std::fs::write(folder.path("quiz.csv"), QUIZ).unwrap();
        folder
    }

    pub(crate) fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn command(&self, args: &str) -> Command {
        self.command_of(env!("CARGO_BIN_EXE_quizcast"), args)
    }

    pub(crate) fn command_of(&self, program: &str, args: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(args.split_whitespace())
            .current_dir(&self.0)
            .env("QUIZCAST_CONFIG", "")
            .env("LC_ALL", "C")
            .env("QUIZCAST_DATA", self.path("data"));
        command.stdin(Stdio::null()).kill_on_drop(true);
        command
    }

    pub(crate) async fn run(&self, args: &str) -> Output {
        patiently(self.command(args).output()).await.unwrap()
    }

    /// What a command that succeeds prints.
    pub(crate) async fn output(&self, args: &str) -> String {
        let output = self.run(args).await;
        assert!(output.status.success(), "{args}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    pub(crate) async fn json(&self, args: &str) -> Value {
        serde_json::from_str(&self.output(args).await).unwrap()
    }

    pub(crate) async fn report(&self) -> Value {
        self.json("results last --format json").await
    }

    /// What a command that fails says.
    pub(crate) async fn fail(&self, args: &str) -> String {
        let output = self.run(args).await;
        assert_eq!(output.status.code(), Some(1), "{args}");
        String::from_utf8(output.stderr).unwrap()
    }

    pub(crate) fn data_files(&self) -> Vec<std::path::PathBuf> {
        let (mut files, mut paths) = (Vec::new(), vec![self.path("data")]);
        while let Some(path) = paths.pop() {
            match path.read_dir() {
                Ok(entries) => paths.extend(entries.map(|entry| entry.unwrap().path())),
                Err(_) => files.push(path),
            }
        }
        files
    }

    /// Whether any file in the data folder has this text in it.
    pub(crate) fn holds(&self, text: &str) -> bool {
        self.data_files()
            .iter()
            .any(|file| String::from_utf8_lossy(&std::fs::read(file).unwrap()).contains(text))
    }

    /// Hosts `quiz.csv` in the order written.
    pub(crate) async fn host(&self, flags: &str) -> Host {
        Host::start(self.command(&format!(
            "host quiz.csv --order file --headless --listen 127.0.0.1:0 {flags}"
        )))
        .await
    }
}

pub(crate) struct Host {
    pub(crate) process: Child,
    /// The line that it printed when ready.
    pub(crate) ready: Value,
}

impl Host {
    pub(crate) async fn start(mut command: Command) -> Self {
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        let line =
            patiently(BufReader::new(process.stdout.take().unwrap()).lines().next_line()).await;
        Self {
            process,
            ready: serde_json::from_str(&line.unwrap().expect("the host stopped")).unwrap(),
        }
    }

    pub(crate) fn ws(&self) -> &str {
        self.ready["ws"].as_str().unwrap()
    }

    pub(crate) fn address(&self) -> &str {
        self.ws().split('/').nth(2).unwrap()
    }

    pub(crate) async fn call(&self, hello: Value) -> Client {
        let mut client = Client::connect(self.ws()).await;
        client.send(hello).await;
        client
    }

    pub(crate) async fn enter(&self, hello: Value) -> Client {
        let mut client = self.call(hello).await;
        client.welcome = client.expect("welcome").await;
        client
    }

    pub(crate) async fn join(&self, name: &str) -> Client {
        self.enter(json!({"type": "join", "protocol": 1, "name": name})).await
    }

    pub(crate) async fn resume(&self, token: &Value) -> Client {
        self.enter(json!({"type": "resume", "protocol": 1, "token": token})).await
    }

    pub(crate) async fn watch(&self) -> Client {
        self.enter(json!({"type": "watch", "protocol": 1})).await
    }

    pub(crate) async fn teacher(&self) -> Client {
        self.enter(json!({"type": "host", "protocol": 1, "key": self.ready["host_key"]})).await
    }

    /// That many players, joining all at once.
    pub(crate) async fn crowd(&self, players: usize) -> Vec<Client> {
        rlimit::increase_nofile_limit(u64::MAX).unwrap();
        futures::future::join_all(
            (0..players).map(|number| async move { self.join(&name(number)).await }),
        )
        .await
    }

    /// Plays the room's first rounds, each player giving their letters in turn, and ends the game.
    pub(crate) async fn play(&self, players: &[(&str, &str)]) {
        let (mut clients, mut teacher) = (Vec::new(), self.teacher().await);
        for (name, _) in players {
            clients.push(self.join(name).await);
        }
        for place in 0..players[0].1.len() {
            teacher.next(place as u32).await;
            for (client, (_, letters)) in clients.iter_mut().zip(players) {
                client.play(place as u32 + 1, &letters[place..=place]).await;
            }
        }
        teacher.send(json!({"type": "end"})).await;
        teacher.until("finished").await;
    }

    #[cfg(unix)]
    pub(crate) async fn signal(&self, signal: &str) {
        let kill = format!("kill -{signal} {}", self.process.id().unwrap());
        assert!(Command::new("sh").args(["-c", &kill]).status().await.unwrap().success());
    }
}

pub(crate) struct Client {
    pub(crate) socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    pub(crate) welcome: Value,
}

impl Client {
    pub(crate) async fn connect(ws: &str) -> Self {
        let config = WebSocketConfig::default().read_buffer_size(4096);
        let connecting = tokio_tungstenite::connect_async_with_config(ws, Some(config), true);
        Self { socket: patiently(connecting).await.unwrap().0, welcome: Value::Null }
    }

    pub(crate) async fn send(&mut self, message: Value) {
        patiently(self.socket.send(Message::text(message.to_string()))).await.unwrap();
    }

    pub(crate) async fn answer(&mut self, round: u32, choice: &str) {
        self.send(json!({"type": "answer", "round": round, "choice": choice})).await;
    }

    pub(crate) async fn next(&mut self, round: u32) {
        self.send(json!({"type": "next", "round": round})).await;
    }

    /// The next message, or `None` once the socket has closed.
    pub(crate) async fn receive(&mut self) -> Option<Value> {
        patiently(async {
            loop {
                if let Message::Text(text) = self.socket.next().await?.ok()? {
                    return Some(serde_json::from_str(&text).unwrap());
                }
            }
        })
        .await
    }

    /// The very next message, which must be of this type.
    pub(crate) async fn expect(&mut self, kind: &str) -> Value {
        let message = self.receive().await.unwrap_or_else(|| panic!("closed before a {kind}"));
        assert_eq!(message["type"], kind, "{message}");
        message
    }

    /// Skips to the next message of this type. An error on the way is a failure.
    pub(crate) async fn until(&mut self, kind: &str) -> Value {
        self.until_such(kind, |_| true).await
    }

    pub(crate) async fn until_such(
        &mut self,
        kind: &str,
        wanted: impl Fn(&Value) -> bool,
    ) -> Value {
        // Other messages must not keep the wait going for ever.
        patiently(async {
            loop {
                let message =
                    self.receive().await.unwrap_or_else(|| panic!("closed before a {kind}"));
                if message["type"] == kind && wanted(&message) {
                    return message;
                }
                assert_ne!(message["type"], "error", "{message}");
            }
        })
        .await
    }

    /// The code of the next error.
    pub(crate) async fn refusal(&mut self) -> Value {
        self.until("error").await["code"].take()
    }

    /// Waits for a question, answers it, and waits for the receipt.
    pub(crate) async fn play(&mut self, round: u32, choice: &str) {
        self.until_such("question", |question| question["round"] == round).await;
        self.answer(round, choice).await;
        self.until("accepted").await;
    }
}

/// Asserts that `message` has all of `fields`.
#[track_caller]
pub(crate) fn assert_has(message: &Value, fields: Value) {
    for (name, value) in fields.as_object().unwrap() {
        assert_eq!(message.get(name), Some(value), "{name} in {message}");
    }
}

#[track_caller]
pub(crate) fn assert_includes(actual: &Value, expected: &Value) {
    assert_eq!(difference(actual, expected), None);
}

/// Where `actual` is not `expected`, but for fields that have been added since.
pub(crate) fn difference(actual: &Value, expected: &Value) -> Option<String> {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(fields)) => {
            fields.iter().find_map(|(name, value)| {
                let Some(actual) = actual.get(name) else { return Some(format!("no {name}")) };
                difference(actual, value).map(|difference| format!("{name}: {difference}"))
            })
        }
        (Value::Array(actual), Value::Array(expected)) if actual.len() == expected.len() => {
            actual.iter().zip(expected).find_map(|(actual, expected)| difference(actual, expected))
        }
        (Value::Number(a), Value::Number(b)) if a.as_f64() == b.as_f64() => None,
        _ => (actual != expected).then(|| format!("{actual}, not {expected}")),
    }
}
