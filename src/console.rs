//! `quizcast console`: a teacher's console on a room that is already running.

use std::path::Path;

use quizcast_app::Console;
use quizcast_client::Plain;

use crate::flags::{ClassFlags, GameFlags};

#[derive(clap::Args)]
pub(crate) struct ConsoleArgs {
    /// The room's link, or ADDRESS CODE [default: the room that this computer opened last]
    link: Vec<String>,
    /// The room's host key [default: the one in the data folder, or it is asked for]
    #[arg(long, env = "QUIZCAST_KEY", hide_env_values = true)]
    key: Option<String>,
    /// Show the console as lines of text, for a screen reader
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    class: ClassFlags,
}

pub(crate) async fn run(args: ConsoleArgs, data: &Path) -> anyhow::Result<()> {
    let (link, key) = (args.link.join(" "), args.key.unwrap_or_default());
    let mut plain = args.plain.then(Plain::local);
    let console = plain.as_mut().map_or(Console::Terminal, Console::Plain);
    quizcast_app::attach(console, (&link, &key), args.game.for_class(args.class), data).await
}
