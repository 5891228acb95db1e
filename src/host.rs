//! `quizcast host`: a server with one room, and the teacher's console on it.

use std::io::Write;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context;
use quizcast_client::{Dialer, Mouse, Screen};
use quizcast_engine::Quiz;
use quizcast_server::{Listener, OpenRoom, Server};

use crate::game_flags::GameFlags;
use crate::library::Shelves;
use crate::{keys, source, tell};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Question files or built-in packs; with none, pick from a list
    #[arg(required_if_eq("headless", "true"))]
    questions: Vec<String>,
    /// Where to listen; port 0 picks a free one [default: every interface, on 7878 or the next free port]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = address)]
    listen: Option<SocketAddr>,
    /// Run with no console until signalled, and print one line of JSON when ready
    #[arg(long)]
    headless: bool,
    #[command(flatten)]
    game: GameFlags,
}

pub(crate) async fn run(args: Args, data: PathBuf) -> anyhow::Result<ExitCode> {
    // Whatever can be wrong with the call is found before the screen is taken over.
    let (mut quiz, mut notes) = (None, Vec::new());
    if !args.questions.is_empty() {
        let loaded = source::load(&args.questions, &args.game.reading)?;
        loaded.notes.iter().for_each(|note| tell(note));
        (quiz, notes) = (Some(args.game.deal(&loaded.bank)?), loaded.notes);
    }
    let listener = Listener::bind(args.listen)?;
    let library = Shelves::new(args.game);
    let screen = (!args.headless).then(|| Screen::local(Mouse::Selects)).transpose();
    let mut screen = screen.context("cannot show the console (--headless runs without one)")?;
    if let (None, Some(screen)) = (&quiz, &mut screen) {
        quiz = quizcast_client::pick(screen, &library).await?.map(Quiz::try_from).transpose()?;
    }
    let Some(quiz) = quiz else { return Ok(ExitCode::SUCCESS) };

    let server = Server::start(Some(listener));
    let room = Arc::new(server.open_room(quiz));
    let card = keys::Card {
        link: room.link().unwrap_or_default().into(),
        host_key: room.host_key().clone(),
    };
    // Without its card a room plays as well; another console then has to be given the key.
    let _card = keys::file(&data, room.code(), &card);
    let outcome = match screen {
        Some(screen) => console(screen, room, notes, &library).await,
        None => headless(&room).await,
    };
    server.shut_down().await;
    outcome.map(|()| ExitCode::SUCCESS)
}

async fn console(
    mut screen: Screen,
    room: Arc<OpenRoom>,
    notes: Vec<String>,
    library: &Shelves,
) -> anyhow::Result<()> {
    let key = room.host_key().clone();
    let dialer = Dialer::local(move || room.connect_local());
    Ok(quizcast_client::host(&mut screen, dialer, key, notes, library).await?)
}

async fn headless(room: &OpenRoom) -> anyhow::Result<()> {
    tracing_subscriber::fmt().with_writer(std::io::stderr).init();
    // Listening first means that a signal sent on reading the line is never missed.
    let signalled = signalled()?;
    let line = serde_json::json!({
        "link": room.link(),
        "ws": room.ws(),
        "code": room.code(),
        "host_key": room.host_key(),
    });
    writeln!(std::io::stdout(), "{line}").context("cannot print the room's link")?;
    signalled.await;
    Ok(())
}

#[cfg(unix)]
fn signalled() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut hangup = signal(SignalKind::hangup())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
            _ = hangup.recv() => {}
        }
    })
}

#[cfg(windows)]
fn signalled() -> std::io::Result<impl Future<Output = ()>> {
    let (mut interrupt, mut close) =
        (tokio::signal::windows::ctrl_c()?, tokio::signal::windows::ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = close.recv() => {}
        }
    })
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let numeric = text
        .strip_prefix("localhost:")
        .map_or_else(|| text.into(), |port| format!("127.0.0.1:{port}"));
    numeric
        .parse()
        .map_err(|_| "give an IP address and a port, like 0.0.0.0:7878 for every interface")
}
