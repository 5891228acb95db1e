//! `quizcast` with no command: the main menu, and the commands that it runs.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail};
use quizcast_client::{Errand, Menu, Mouse, Terminal, goodbye};

use crate::computer::ThisComputer;
use crate::game_flags::GameFlags;
use crate::{host, join};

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

pub(crate) async fn run(args: Args, data: PathBuf) -> anyhow::Result<ExitCode> {
    let computer = ThisComputer::new(defaults::<GameFlags>(&[])?, data.clone());
    let mut terminal = Terminal::local(args.plain).context("cannot show the menu")?;
    let mut parting = None;
    if let Some(mut menu) = Menu::open(&mut terminal, &computer).await? {
        while let Some(errand) = menu.run(&mut terminal).await? {
            let outcome = match errand {
                Errand::Join => join::play(&mut terminal, "", menu.name(), &data).await,
                Errand::Host => host(&mut terminal, &[], args.listen, &data).await,
                Errand::Resume => host(&mut terminal, &["--resume"], args.listen, &data).await,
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
    flags: &[&str],
    listen: Option<SocketAddr>,
    data: &Path,
) -> anyhow::Result<Option<String>> {
    let Terminal::Screen(screen) = terminal else {
        bail!(
            "The teacher's console has no plain mode. Run `quizcast host` in a terminal window, \
             or `quizcast host --headless` for a room with no console."
        );
    };
    let mut args = defaults::<host::Args>(flags)?;
    args.listen = listen;
    screen.set_mouse(Mouse::Selects)?;
    let outcome = host::serve(args, data, Some(screen)).await;
    screen.set_mouse(Mouse::Clicks)?;
    outcome.map(|()| None)
}

/// A command's arguments as they are with only these flags, so that its defaults live in one place.
fn defaults<T: clap::Args>(flags: &[&str]) -> anyhow::Result<T> {
    let command = T::augment_args(clap::Command::new("quizcast").no_binary_name(true));
    Ok(T::from_arg_matches(&command.try_get_matches_from(flags)?)?)
}
