//! A connection that is in a room: its messages go to the room's inbox.

use std::convert::Infallible;

use quizcast_engine::Viewer;
use quizcast_protocol::{Command, ErrorCode, Kind, Refusal, ServerMessage};

use super::packs;
use super::parse::{self, Nothing};
use super::staged::Staged;
use super::websocket::{Ending, WebSocket};
use crate::connection::Need;
use crate::room::{Admitted, News};
use crate::sent_quiz;

pub(super) async fn run(socket: &mut WebSocket, admitted: Admitted, kinds: &[Kind]) -> Ending {
    if admitted.viewer() == Viewer::Host {
        socket.trust();
    } else if kinds.contains(&Kind::Open) {
        socket.allow_open_answers();
    }
    let Err(ending) = relay(socket, &admitted, kinds).await;
    admitted.tell(News::Gone).await;
    ending
}

async fn relay(
    socket: &mut WebSocket,
    room: &Admitted,
    kinds: &[Kind],
) -> Result<Infallible, Ending> {
    let mut staged = Staged::default();
    let connection = socket.connection().clone();
    loop {
        let text = tokio::select! {
            // In this order, a burst of input cannot outrun its own replies.
            biased;
            need = connection.need() => match need {
                Need::Flush => {
                    Box::pin(socket.flush()).await?;
                    continue;
                }
                Need::Close => return Err(Ending::Dismissed),
            },
            text = socket.receive() => text?,
        };
        // What is rare is boxed, so that no player's task keeps the memory for it.
        let incoming = match text {
            Some(text) if room.viewer() == Viewer::Host => {
                Box::pin(read_command(&text, kinds, &mut staged)).await
            }
            Some(text) => read(&text, room.viewer()),
            None => Ok(Incoming::News(News::Heard)),
        };
        match incoming.unwrap_or_else(|why| Incoming::Reply(ServerMessage::Error(why).into())) {
            Incoming::News(news) => room.tell(news).await,
            Incoming::Reply(reply) => {
                room.tell(News::Heard).await;
                Box::pin(socket.reply(*reply)).await?;
            }
        }
    }
}

/// What a frame comes to.
enum Incoming {
    News(News),
    /// The room need not hear of it.
    Reply(Box<ServerMessage>),
}

fn read(text: &str, viewer: Viewer) -> Result<Incoming, Refusal> {
    let incoming = match viewer {
        Viewer::Player(_) => parse::message(text)?.map(News::Player).map(Incoming::News),
        _ => parse::message::<Nothing>(text)?.map(|nothing| match nothing {}),
    };
    Ok(incoming.unwrap_or_else(|| Incoming::Reply(ServerMessage::Pong.into())))
}

async fn read_command(
    text: &str,
    kinds: &[Kind],
    staged: &mut Staged,
) -> Result<Incoming, Refusal> {
    let kinds = kinds.to_vec();
    let command = match parse::message(text)? {
        None => return Ok(Incoming::Reply(ServerMessage::Pong.into())),
        Some(Command::ListPacks) => {
            let packs = off_the_runtime(move || Ok(packs::list(&kinds))).await?;
            return Ok(Incoming::Reply(ServerMessage::Packs { packs }.into()));
        }
        Some(Command::PlayPack { pack, count, settings }) => {
            off_the_runtime(move || packs::new_game(&pack, count, settings, &kinds)).await?
        }
        Some(command) => command,
    };
    let command = match staged.gather(command, text.len())? {
        None => return Ok(Incoming::News(News::Heard)),
        Some(Command::NewGame(quiz)) => {
            Command::NewGame(off_the_runtime(|| sent_quiz::prepared(quiz)).await?)
        }
        Some(command) => command,
    };
    Ok(Incoming::News(News::Host(command.into())))
}

async fn off_the_runtime<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> Result<T, Refusal> {
    let failed = |_| Refusal::new(ErrorCode::BadQuiz, "That quiz could not be read.");
    tokio::task::spawn_blocking(work).await.map_err(failed)?
}
