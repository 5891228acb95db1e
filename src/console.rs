//! `quizcast console`: a teacher's console on a room that is already running.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use quizcast_client::{Attach, Mouse, Screen};

use crate::game_flags::{ClassFlags, GameFlags};
use crate::keys;
use crate::library::Shelves;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The room's link, or ADDRESS CODE [default: the room that this computer opened last]
    link: Vec<String>,
    /// The room's host key [default: the one in the data folder, or it is asked for]
    #[arg(long, env = "QUIZCAST_KEY", hide_env_values = true)]
    key: Option<String>,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    class: ClassFlags,
}

pub(crate) async fn run(args: Args, data: PathBuf) -> anyhow::Result<ExitCode> {
    let mut link = args.link.join(" ");
    // With no address, a room that runs on this computer supplies it.
    let code = link.parse().ok();
    if (link.is_empty() || code.is_some())
        && let Some(card) = keys::find(&data, code)
    {
        link = card.link;
    }
    let known_key = |code| Some(keys::find(&data, Some(code))?.host_key.expose().to_owned());
    let to = Attach { link: &link, key: &args.key.unwrap_or_default(), known_key: &known_key };
    let mut screen = Screen::local(Mouse::Selects).context("cannot show the console")?;
    let settings = args.class.settings(&args.game);
    quizcast_client::attach(&mut screen, to, &Shelves::new(args.game, settings)).await?;
    Ok(ExitCode::SUCCESS)
}
