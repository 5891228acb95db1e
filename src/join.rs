//! `quizcast join`: a student's screens, on this terminal.

use std::path::Path;

use anyhow::Context;
use quizcast_client::{Seats, Terminal};

use crate::flags::LanguageFlag;

#[derive(clap::Args)]
pub(crate) struct JoinArgs {
    /// The link that the host shows, or ADDRESS CODE; what is missing is asked for
    link: Vec<String>,
    /// Your name; the same one brings you back to your seat
    #[arg(long)]
    name: Option<String>,
    /// Your private code, if your class has them
    #[arg(long)]
    code: Option<String>,
    /// Lines of text and typed answers, for a screen reader or a script [default: with no terminal]
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    pub(crate) language: LanguageFlag,
}

pub(crate) async fn run(args: JoinArgs, data: &Path) -> anyhow::Result<()> {
    let mut terminal = Terminal::local(args.plain).context("cannot show the game")?;
    let (link, name) = (args.link.join(" "), args.code.or(args.name).unwrap_or_default());
    let parting =
        quizcast_client::join(&mut terminal, &link, &name, &Seats::new(Some(data))).await?;
    Ok(terminal.close(parting.as_deref())?)
}
