//! `quizcast host --server`: the room runs on a school's server, and only its console here.

use std::path::Path;

use anyhow::Context;
use quizcast_client::{Attach, Mouse, Screen};
use quizcast_engine::Quiz;
use quizcast_protocol::RosterEntry;
use quizcast_server::{NewRoom, PublicUrl, RoomCard};
use tokio::task::block_in_place;

use super::{Args, headless};
use crate::library::Shelves;
use crate::remote::Remote;
use crate::results::Game;
use crate::text::printable;
use crate::{keys, tell};

pub(super) async fn host(
    url: &PublicUrl,
    args: Args,
    quiz: Option<Quiz>,
    students: Vec<RosterEntry>,
    data: &Path,
) -> anyhow::Result<()> {
    let remote = block_in_place(|| Remote::sign_in(url))?;
    let resumed = args.resume.map(|game| block_in_place(|| find(&remote, game))).transpose()?;
    let settings = args.class.settings(&args.game);
    let library = Shelves::new(args.game, settings);
    let screen = (!args.headless).then(|| Screen::local(Mouse::Selects)).transpose();
    let mut screen = screen.context("cannot show the console (--headless runs without one)")?;
    let mut quiz: Option<quizcast_protocol::Quiz> = quiz.as_ref().map(Into::into);
    if let (None, None, Some(screen)) = (&quiz, &resumed, &mut screen) {
        quiz = quizcast_client::pick(screen, &library).await?;
    }
    let RoomCard { link, ws, code, host_key, .. } = match (resumed, quiz) {
        (Some(room), _) => room,
        (None, Some(mut quiz)) => {
            quiz.roster = students;
            block_in_place(|| remote.open_room(&NewRoom { quiz, label: args.label }))?
        }
        (None, None) => return Ok(()),
    };

    let _card =
        keys::file(data, code, &keys::Card { link: link.clone(), host_key: host_key.clone() });
    let Some(mut screen) = screen else {
        return headless::run(Some(&link), Some(&ws), code, &host_key, None).await;
    };
    let to = Attach { link: &link, key: host_key.expose(), known_key: &|_| None };
    quizcast_client::attach(&mut screen, to, &library).await?;
    drop(screen);
    tell(&printable(&format!(
        "{link} stays open. `quizcast host --server {url} --resume` goes back to an unfinished game."
    )));
    Ok(())
}

/// The room that has a game, which wakes by itself when it is next called.
fn find(remote: &Remote, wanted: Game) -> anyhow::Result<RoomCard> {
    let has_it = |room: &RoomCard| {
        room.game.as_ref().is_some_and(|game| match wanted {
            Game::Id(id) => game.id == id,
            Game::Last => !game.finished,
        })
    };
    remote.rooms()?.into_iter().find(has_it).with_context(|| match wanted {
        Game::Id(id) => format!("none of your rooms on that server has game {id}"),
        Game::Last => "no game of yours on that server is waiting to be resumed".into(),
    })
}
