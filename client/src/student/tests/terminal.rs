//! The whole loop, between a scripted terminal and a scripted room.

use std::io::{self, Write};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use futures::{SinkExt, StreamExt, stream};
use tokio::io::DuplexStream;
use tokio::sync::mpsc;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;

use super::*;
use crate::samples::{FakeRoom, HOSTILE, finished, lobby, question, scoreboard, with};
use crate::student::game::on_screen;
use crate::student::{Claim, Session};
use crate::ui::Screen;

#[derive(Clone, Default)]
pub(super) struct Output(Arc<Mutex<Vec<u8>>>);

impl Output {
    /// What has been written since last asked.
    pub(super) fn take(&self) -> String {
        String::from_utf8(std::mem::take(&mut self.0.lock().unwrap())).unwrap()
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().unwrap().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Rig {
    output: Output,
    events: mpsc::UnboundedSender<Vec<Event>>,
    socket: WebSocketStream<DuplexStream>,
    room: FakeRoom,
}

/// On a paused clock, time moves only once every task has nothing left to do.
pub(super) async fn settle() {
    tokio::time::sleep(Duration::from_millis(1)).await;
}

impl Rig {
    async fn at(phase: Value, colour: bool) -> Self {
        let (output, (events, mut incoming)) = (Output::default(), mpsc::unbounded_channel());
        let incoming = stream::poll_fn(move |context| incoming.poll_recv(context));
        let mut screen = Screen::new(output.clone(), incoming, (80, 24), colour);
        let (dialer, mut room) = FakeRoom::new();
        tokio::spawn(async move {
            on_screen(&mut screen, &mut Session::in_class("Ada", dialer, Claim::default())).await
        });
        let mut rig = Self { output, events, socket: room.accept().await, room };
        assert_eq!(rig.next().await["type"], "join");
        rig.say(json!({"type": "welcome"})).await;
        rig.say(phase).await;
        rig
    }

    async fn say(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).await.unwrap();
        settle().await;
    }

    async fn next(&mut self) -> Value {
        serde_json::from_slice(&self.socket.next().await.unwrap().unwrap().into_data()).unwrap()
    }

    async fn does(&self, events: impl IntoIterator<Item = Event>) {
        self.events.send(events.into_iter().collect()).unwrap();
        settle().await;
    }

    fn written(&self) -> String {
        self.output.take()
    }
}

fn key(c: char) -> Event {
    Event::Key(KeyCode::Char(c).into())
}

fn click(column: u16, row: u16) -> Event {
    let kind = MouseEventKind::Down(MouseButton::Left);
    Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE })
}

#[tokio::test(start_paused = true)]
async fn a_click_answers_on_a_choice_and_nowhere_else() {
    let mut rig = Rig::at(question(), true).await;
    let screen = Student::at(question()).screen();
    let row = screen.lines().position(|row| row.contains("Hydrogen")).unwrap() as u16;
    rig.does([click(5, 0), click(39, row), click(70, row)]).await;
    assert_eq!(rig.next().await["choice"], "D");
}

#[tokio::test(start_paused = true)]
async fn pastes_releases_and_shortcuts_are_not_answers() {
    let mut rig = Rig::at(question(), true).await;
    let release =
        KeyEvent::new_with_kind(KeyCode::Char('a'), KeyModifiers::NONE, KeyEventKind::Release);
    rig.does([Event::Paste("a".into()), Event::Key(release)]).await;
    rig.does([Event::Key(KeyEvent::new(KeyCode::Char('a'), KeyModifiers::CONTROL))]).await;
    rig.does("a bad paste".chars().map(key)).await;
    rig.does([key('c')]).await;
    assert_eq!(rig.next().await["choice"], "C");
}

#[tokio::test(start_paused = true)]
async fn escapes_in_names_and_questions_stay_text() {
    let row = json!({"name": HOSTILE, "rank": 1, "phrase": HOSTILE, "comment": {"text": HOSTILE}});
    let hostile = json!({
        "title": HOSTILE, "prompt": HOSTILE, "choices": [HOSTILE, HOSTILE], "category": HOSTILE,
        "explanation": HOSTILE, "top": [row], "you": row,
    });
    let mut rig = Rig::at(lobby(), true).await;
    rig.written();
    rig.say(json!({"type": "welcome", "name": HOSTILE})).await;
    for phase in [lobby(), question(), scoreboard(), finished()] {
        rig.say(with(phase, hostile.clone())).await;
        rig.say(json!({"type": "error", "code": "not_now", "message": HOSTILE})).await;
        let written = rig.written();
        assert!(written.contains("=1+1"));
        for live in ["\x1b[2J", "\x1b]", "\x07", "\u{9b}", "\u{202e}"] {
            assert!(!written.contains(live), "{live:?}");
        }
    }
}

#[tokio::test(start_paused = true)]
async fn an_idle_screen_writes_nothing_until_it_is_resized() {
    let mut rig = Rig::at(lobby(), true).await;
    assert!(rig.written().contains("Waiting"));
    rig.say(lobby()).await;
    tokio::time::sleep(Duration::from_secs(10)).await;
    assert_eq!(rig.written(), "");
    rig.does([Event::Resize(40, 15)]).await;
    assert!(rig.written().contains("Waiting"));
}

#[tokio::test(start_paused = true)]
async fn a_row_of_joined_characters_is_cleared_before_it_changes() {
    let titled = |title| with(lobby(), json!({"title": title}));
    let mut rig = Rig::at(titled("Cells"), true).await;
    rig.written();
    for (title, is_cleared) in [("Atoms", false), ("हिन्दी", true), ("Cells", true)] {
        rig.say(titled(title)).await;
        assert_eq!(rig.written().contains("\x1b[2K"), is_cleared, "{title}");
    }
}

#[tokio::test(start_paused = true)]
async fn with_no_colour_the_letters_still_stand_out() {
    let written = Rig::at(question(), false).await.written();
    assert!(!written.contains("38;") && !written.contains("48;"));
    assert!(written.contains("\x1b[7m"));
}

#[tokio::test(start_paused = true)]
async fn an_answer_with_no_receipt_is_sent_again_on_a_new_socket() {
    let mut rig = Rig::at(question(), true).await;
    rig.does([key('b')]).await;
    let answer = rig.next().await;
    // The old socket stays open and silent, as on Wi-Fi that has gone.
    let _dead = std::mem::replace(&mut rig.socket, rig.room.accept().await);
    assert_eq!(rig.next().await["type"], "resume");
    rig.say(json!({"type": "welcome"})).await;
    rig.say(question()).await;
    assert_eq!(rig.next().await, answer);
}

#[tokio::test(start_paused = true)]
async fn a_double_click_does_not_reach_into_the_next_screen() {
    let mut rig = Rig::at(question(), true).await;
    let screen = Student::at(question()).screen();
    let row = screen.lines().position(|row| row.contains("Oxygen")).unwrap() as u16;
    rig.does([click(10, row)]).await;
    assert_eq!(rig.next().await["round"], 7);
    rig.say(with(question(), json!({"round": 8}))).await;
    rig.does([click(10, row)]).await;
    rig.does([key('d')]).await;
    assert_eq!(rig.next().await["choice"], "D");
}
