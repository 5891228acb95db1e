//! A live game in plain lines, between scripted input and a scripted room.

use std::time::Duration;

use futures::{SinkExt, StreamExt, stream};
use tokio::io::DuplexStream;
use tokio::sync::mpsc;
use tokio::task::JoinHandle;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;

use super::terminal::{Output, settle};
use super::*;
use crate::form::Stop;
use crate::net::Fault;
use crate::plain::{Input, Plain};
use crate::samples::kinds::{self, asked, closed};
use crate::samples::{FakeRoom, HOSTILE, error, finished, lobby, question, scoreboard, with};
use crate::student::{Claim, Session, plain};

struct Rig {
    output: Output,
    lines: Option<mpsc::UnboundedSender<String>>,
    socket: WebSocketStream<DuplexStream>,
    game: JoinHandle<Stop>,
    _room: FakeRoom,
}

impl Rig {
    /// In the lobby.
    async fn new(input: Input) -> Self {
        let (output, (lines, mut incoming)) = (Output::default(), mpsc::unbounded_channel());
        let incoming = stream::poll_fn(move |context| incoming.poll_recv(context));
        let mut terminal = Plain::new(output.clone(), incoming, input);
        let (dialer, mut room) = FakeRoom::new();
        let mut session = Session::in_class("Ada", dialer, Claim::default());
        let play = async move { plain::in_class(&mut terminal, &mut session).await.unwrap() };
        let game = tokio::spawn(play);
        let socket = room.accept().await;
        let mut rig = Self { output, lines: Some(lines), socket, game, _room: room };
        rig.socket.next().await;
        rig.say(json!({"type": "welcome"})).await;
        rig.say(lobby()).await;
        rig
    }

    async fn say(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).await.unwrap();
        settle().await;
    }

    async fn types(&mut self, lines: &[&str]) {
        lines.iter().for_each(|line| self.lines.as_ref().unwrap().send((*line).into()).unwrap());
        settle().await;
    }

    async fn ends_input(&mut self) {
        self.lines = None;
        settle().await;
    }

    /// Takes the next answer, like "7B", or response, like "7 C,A".
    async fn answer(&mut self) -> String {
        let text = self.socket.next().await.unwrap().unwrap().into_data();
        in_brief(&serde_json::from_slice(&text).unwrap())
    }
}

fn round(message: Value, round: u32) -> Value {
    with(message, json!({"round": round, "number": round, "last": round == 20}))
}

#[tokio::test(start_paused = true)]
async fn a_line_typed_before_the_question_is_not_an_answer() {
    let mut rig = Rig::new(Input::Typed).await;
    rig.types(&["a"]).await;
    assert!(rig.output.take().contains("No question is open"));
    rig.say(question()).await;
    rig.types(&["e", "", "bc", " C "]).await;
    assert_eq!(rig.output.take().matches("Type A, B, C or D.").count(), 3);
    assert_eq!(rig.answer().await, "7C");
}

#[tokio::test(start_paused = true)]
async fn a_script_gives_one_line_to_each_question_and_stays_for_the_results() {
    let mut rig = Rig::new(Input::Scripted).await;
    rig.types(&["a", "nonsense", "D"]).await;
    rig.ends_input().await;
    for (number, answer) in [(19, "19A"), (20, "20D")] {
        rig.say(round(question(), number)).await;
        assert_eq!(rig.answer().await, answer);
        rig.say(round(scoreboard(), number)).await;
    }
    assert!(!rig.game.is_finished());
    rig.say(finished()).await;
    assert!(rig.output.take().contains("Final scores"));
    assert_eq!(rig.game.await.unwrap(), Stop::Quit);
}

#[tokio::test(start_paused = true)]
async fn a_scripts_answer_that_crosses_a_pause_is_given_again() {
    let mut rig = Rig::new(Input::Scripted).await;
    rig.types(&["a", "b"]).await;
    rig.say(question()).await;
    assert_eq!(rig.answer().await, "7A");
    rig.say(with(question(), json!({"paused": true}))).await;
    rig.say(with(error("paused"), json!({"round": 7}))).await;
    rig.say(question()).await;
    assert_eq!(rig.answer().await, "7A");
}

#[tokio::test(start_paused = true)]
async fn the_end_of_input_leaves_at_once_when_no_answer_is_owed() {
    for input in [Input::Typed, Input::Scripted] {
        let mut rig = Rig::new(input).await;
        rig.ends_input().await;
        assert!(rig.game.is_finished());
    }
}

#[tokio::test(start_paused = true)]
async fn a_script_does_not_wait_for_ever_for_a_host_who_has_gone() {
    let mut rig = Rig::new(Input::Scripted).await;
    rig.types(&["a"]).await;
    drop(rig.socket);
    assert_eq!(rig.game.await.unwrap(), Stop::Unreached(Fault::Silent));
}

#[tokio::test(start_paused = true)]
async fn a_phase_sent_again_is_not_read_out_again_and_the_last_seconds_are() {
    let mut rig = Rig::new(Input::Typed).await;
    rig.say(question()).await;
    rig.output.take();
    rig.say(question()).await;
    tokio::time::sleep(Duration::from_secs(7)).await;
    assert_eq!(rig.output.take(), "5 seconds left.\n");
}

#[tokio::test(start_paused = true)]
async fn nothing_from_the_room_becomes_an_escape() {
    let row = json!({"name": HOSTILE, "rank": 1, "phrase": HOSTILE, "comment": {"text": HOSTILE}});
    let hostile = json!({
        "title": HOSTILE, "prompt": HOSTILE, "choices": [HOSTILE, HOSTILE], "category": HOSTILE,
        "explanation": HOSTILE, "top": [row], "you": row,
    });
    let mut rig = Rig::new(Input::Typed).await;
    for phase in [lobby(), question(), scoreboard(), finished()] {
        rig.say(with(phase, hostile.clone())).await;
        let written = rig.output.take();
        assert!(written.contains("=1+1"));
        assert!(!written.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'));
    }
}

#[tokio::test(start_paused = true)]
async fn a_lost_connection_is_told_after_the_final_results_too() {
    let mut rig = Rig::new(Input::Typed).await;
    rig.say(finished()).await;
    rig.output.take();
    drop(rig.socket);
    settle().await;
    assert!(rig.output.take().contains("Connection lost"));
}

#[tokio::test(start_paused = true)]
async fn choices_are_taken_however_they_are_separated_and_a_line_that_does_not_fit_costs_nothing() {
    for (kind, unfit, line, sent) in [
        ("multi", ["a a", "a e"], "3,A", "7 A,C"),
        ("order", ["c a b", "a a b c"], "D-b-ac", "7 D,B,A,C"),
        ("match", ["b a", "- - -"], "b - a", "7 B,,A"),
        ("match", ["4a", "1b 2"], "3A 1B", "7 B,,A"),
        ("poll", ["d", "a b"], "٢", "7 B"),
    ] {
        let mut rig = Rig::new(Input::Typed).await;
        rig.say(asked(kind)).await;
        rig.output.take();
        rig.types(&unfit).await;
        assert_eq!(rig.output.take().matches("q to quit").count(), 2, "{kind}");
        rig.types(&[line]).await;
        assert_eq!(rig.answer().await, sent);
    }
}

#[tokio::test(start_paused = true)]
async fn in_a_typed_round_only_a_slash_makes_a_line_a_command() {
    let mut rig = Rig::new(Input::Typed).await;
    rig.say(asked("text")).await;
    rig.types(&["/r", "q"]).await;
    assert_eq!(rig.output.take().matches("means hue?").count(), 2);
    assert_eq!(rig.answer().await, "7 q");
    rig.say(closed("text")).await;
    rig.types(&["q"]).await;
    assert!(rig.output.take().contains("No question is open") && !rig.game.is_finished());
    rig.types(&["/q"]).await;
    assert_eq!(rig.game.await.unwrap(), Stop::Quit);
}

#[tokio::test(start_paused = true)]
async fn anonymity_is_told_before_the_answer_is_asked_for() {
    for (kind, prompt) in [("poll", "A, B or C"), ("open", "Type your answer")] {
        let mut rig = Rig::new(Input::Typed).await;
        rig.say(asked(kind)).await;
        assert!(rig.output.take().split_once("Anonymous").unwrap().1.contains(prompt), "{kind}");
    }
}

#[tokio::test(start_paused = true)]
async fn nothing_that_a_classmate_typed_becomes_an_escape() {
    for kind in ["text", "number", "open", "wall"] {
        let mut rig = Rig::new(Input::Typed).await;
        rig.say(kinds::hostile(kinds::result(kind))).await;
        let written = rig.output.take();
        assert!(written.contains("=1+1"));
        assert!(!written.contains(|c: char| c.is_control() && c != '\n' || c == '\u{202e}'));
    }
}
