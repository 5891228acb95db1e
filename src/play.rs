//! `quizcast play`: a game alone, with no network.

use std::path::Path;

use anyhow::Context;
use quizcast_app::{Archive, SheetSender, ThisComputer};
use quizcast_client::{Computer, Terminal, goodbye};

use crate::flags::{GameFlags, LanguageFlag, SheetFlags};
use crate::output::{tell, wrong_call};

#[derive(clap::Args)]
#[command(mut_arg("board", |board| board.hide(true)))]
#[command(mut_arg("seconds", |seconds| seconds.help("Time for each question [default: 0, no timer]")))]
pub(crate) struct PlayArgs {
    /// Question files, Google Sheets links or built-in packs; with none, pick from a menu
    questions: Vec<String>,
    /// Your name [default: the one that you gave before, or it is asked for]
    #[arg(long)]
    name: Option<String>,
    /// Ask up to N questions that you have missed, and are due to see again
    #[arg(long, value_name = "N", conflicts_with = "questions", value_parser = clap::value_parser!(u32).range(1..))]
    review: Option<u32>,
    /// Lines of text and typed answers, for a screen reader or a script [default: with no terminal]
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    pub(crate) language: LanguageFlag,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    sheet: SheetFlags,
}

pub(crate) async fn run(args: PlayArgs, data: &Path) -> anyhow::Result<()> {
    // Whatever can be wrong with the call is found before the screen is taken over.
    let mut computer = ThisComputer::new(args.game.alone(), data.into());
    let source =
        (!args.questions.is_empty()).then(|| computer.load(&args.questions)).transpose()?;
    let player = args
        .name
        .as_deref()
        .and_then(|it| computer.check_name(it).ok())
        .or_else(|| computer.name());
    let source = source.or_else(|| computer.missed(&player.unwrap_or_default(), args.review?));
    if let Some(sheet) = args.sheet.options() {
        computer.sender =
            Some(SheetSender::start(&sheet, Archive::open(None, data)?, data, true, tell)?);
    }
    let mut terminal = Terminal::local(args.plain).context("cannot show the game")?;
    if matches!(terminal, Terminal::Plain(_)) {
        computer.take_notes().iter().for_each(|note| tell(note));
    }
    let name = args.name.as_deref();
    // Asking a script for another name would take its first answer for one.
    if let (true, Some(Err(why))) = (terminal.is_scripted(), name.map(|it| computer.check_name(it)))
    {
        wrong_call(&format!("--name: {why}"));
    }
    let played = quizcast_client::play(&mut terminal, &computer, name, source.as_deref()).await;
    let closed =
        played.and_then(move |name| terminal.close(name.as_deref().map(goodbye).as_deref()));
    if let Some(sender) = computer.sender {
        sender.finish().await?;
    }
    Ok(closed?)
}
