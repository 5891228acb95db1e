//! A server with no listener, and clients of its rooms.

pub(crate) use std::time::Duration;

use futures::{SinkExt, StreamExt};
use quizcast_engine::Quiz;
use quizcast_protocol::{Settings, make};
use quizcast_questions::Question;
pub(crate) use quizcast_server::{OpenRoom, Server};
pub(crate) use serde_json::{Value, json};
use tokio::io::DuplexStream;
pub(crate) use tokio::time::{Instant, sleep};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::Role;

/// Long questions, so that a pipe soon fills. A is always right.
pub(crate) fn quiz(seconds: u32) -> Quiz {
    let question = Question::new("Well? ".repeat(500), ["Yes", "No"], 0).unwrap();
    Quiz::new("Test", vec![question; 200], make!(Settings { seconds: Some(seconds) })).unwrap()
}

pub(crate) fn open(seconds: u32) -> OpenRoom {
    Server::start(None).open_room(quiz(seconds))
}

pub(crate) async fn crowd(room: &OpenRoom, size: usize) -> Vec<Client> {
    let letter = |place: usize| char::from(b'a' + (place % 26) as u8);
    let mut players = Vec::new();
    for number in 0..size {
        let name: String = [number / 676, number / 26, number].map(letter).iter().collect();
        players.push(Client::join(room, &name).await);
    }
    players
}

pub(crate) struct Client(pub(crate) WebSocketStream<DuplexStream>);

impl Client {
    pub(crate) async fn connect(room: &OpenRoom) -> Self {
        Self(WebSocketStream::from_raw_socket(room.connect_local(), Role::Client, None).await)
    }

    pub(crate) async fn call(room: &OpenRoom, hello: Value) -> Self {
        let mut client = Self::connect(room).await;
        client.send(hello).await;
        client
    }

    pub(crate) async fn join(room: &OpenRoom, name: &str) -> Self {
        let mut client =
            Self::call(room, json!({"type": "join", "protocol": 1, "name": name})).await;
        client.until("lobby").await;
        client
    }

    pub(crate) async fn teacher(room: &OpenRoom) -> Self {
        let mut client =
            Self::call(room, json!({"type": "host", "protocol": 1, "key": room.host_key()})).await;
        client.until("welcome").await;
        client
    }

    pub(crate) async fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).await.unwrap();
    }

    pub(crate) async fn next(&mut self, round: u32) {
        self.send(json!({"type": "next", "round": round})).await;
    }

    pub(crate) async fn answer(&mut self, round: u32) {
        self.send(json!({"type": "answer", "round": round, "choice": "A"})).await;
    }

    /// The next message, or `None` once the socket has closed. Only while waiting here are pings answered.
    pub(crate) async fn receive(&mut self) -> Option<Value> {
        let receive = async {
            loop {
                if let Message::Text(text) = self.0.next().await?.ok()? {
                    return Some(serde_json::from_str(&text).unwrap());
                }
            }
        };
        tokio::time::timeout(Duration::from_secs(3_600), receive).await.expect("nothing came")
    }

    pub(crate) async fn until(&mut self, kind: &str) -> Value {
        self.until_such(kind, |_| true).await
    }

    pub(crate) async fn until_such(
        &mut self,
        kind: &str,
        wanted: impl Fn(&Value) -> bool,
    ) -> Value {
        loop {
            let message = self.receive().await.unwrap_or_else(|| panic!("closed before a {kind}"));
            if message["type"] == kind && wanted(&message) {
                return message;
            }
        }
    }

    pub(crate) async fn refusal(&mut self) -> Value {
        self.until("error").await["code"].take()
    }
}
