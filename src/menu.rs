//! `quizcast` with no command: the main menu, and the commands that it runs.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail};
use quizcast_client::{Errand, Menu, Mouse, Terminal, goodbye};

use crate::computer::ThisComputer;
use crate::config::Config;
use crate::{Command, host, join};

#[derive(clap::Args, Default, PartialEq)]
#[group(skip)]
pub(crate) struct Args {
    /// Show the menu as lines of text, for a screen reader [default: with no terminal]
    #[arg(long, help_heading = "With no command")]
    plain: bool,
    /// Where the menu's Host and Resume listen [default: as for `quizcast host`]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = host::address, help_heading = "With no command")]
    listen: Option<SocketAddr>,
}

pub(crate) async fn run(args: Args, data: PathBuf, config: &Config) -> anyhow::Result<ExitCode> {
    let Command::Play(alone) = usual(&["play"], config)? else { bail!("that is not `play`") };
    let computer = ThisComputer::new(alone.game, data.clone());
    let mut terminal = Terminal::local(args.plain).context("cannot show the menu")?;
    let mut parting = None;
    if let Some(mut menu) = Menu::open(&mut terminal, &computer).await? {
        while let Some(errand) = menu.run(&mut terminal).await? {
            let outcome = match errand {
                Errand::Join => join::play(&mut terminal, "", menu.name(), &data).await,
                Errand::Host => host(&mut terminal, &["host"], args.listen, &data, config).await,
                Errand::Resume => {
                    host(&mut terminal, &["host", "--resume"], args.listen, &data, config).await
                }
            };
            menu.report(outcome.map_err(|error| format!("{error:#}")));
        }
        parting = Some(goodbye(menu.name()));
    }
    terminal.close(parting.as_deref())?;
    Ok(ExitCode::SUCCESS)
}

async fn host(
    terminal: &mut Terminal,
    words: &[&str],
    listen: Option<SocketAddr>,
    data: &Path,
    config: &Config,
) -> anyhow::Result<Option<String>> {
    let Terminal::Screen(screen) = terminal else {
        bail!(
            "The teacher's console has no plain mode. Run `quizcast host` in a terminal window, \
             or `quizcast host --headless` for a room with no console."
        );
    };
    let Command::Host(mut args) = usual(words, config)? else { bail!("that is not `host`") };
    args.listen = listen.or(args.listen);
    screen.set_mouse(Mouse::Selects)?;
    let outcome = host::serve(args, data, Some(screen)).await;
    screen.set_mouse(Mouse::Clicks)?;
    outcome.map(|()| None)
}

/// A command as it is when only these words are typed, so that its defaults live in one place.
fn usual(words: &[&str], config: &Config) -> anyhow::Result<Command> {
    let line = ["quizcast"].iter().chain(words).map(Into::into).collect();
    crate::parse(line, config)?.command.context("that is no command")
}
