//! `quizcast join`: a student's screens, on this terminal.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use quizcast_client::{Mouse, Screen, Seats};

use crate::tell;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The link that the host shows, or ADDRESS CODE; what is missing is asked for
    link: Vec<String>,
    /// Your name; the same one brings you back to your seat
    #[arg(long)]
    name: Option<String>,
}

pub(crate) async fn run(args: Args, data: PathBuf) -> anyhow::Result<ExitCode> {
    let mut screen = Screen::local(Mouse::Clicks).context("cannot show the game")?;
    let (link, name) = (args.link.join(" "), args.name.unwrap_or_default());
    let parting =
        quizcast_client::join(&mut screen, &link, &name, &Seats::new(Some(&data))).await?;
    drop(screen);
    parting.iter().for_each(|line| tell(line));
    Ok(ExitCode::SUCCESS)
}
