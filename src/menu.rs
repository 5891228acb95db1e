//! `quizcast` with no command: the main menu, and the commands that it runs.

use std::net::SocketAddr;
use std::path::Path;

use anyhow::Context;
use quizcast_app::{Console, HostOptions, ThisComputer, WhichGame};
use quizcast_client::{Errand, Menu, Mouse, Seats, Task, Terminal, goodbye, in_language};
use quizcast_locales::Language;

use crate::config::Config;
use crate::flags::{GameFlags, LanguageFlag, address};
use crate::host::HostArgs;
use crate::output::tell;
use crate::teach::TeachArgs;

#[derive(clap::Args, Default, PartialEq)]
#[group(skip)]
pub(crate) struct MenuArgs {
    /// Show the menu as lines of text, for a screen reader [default: with no terminal]
    #[arg(long, help_heading = "With no command")]
    plain: bool,
    /// Where the menu's Teach, Host and Resume listen [default: as for `quizcast host`]
    #[arg(long, value_name = "ADDRESS:PORT", value_parser = address, help_heading = "With no command")]
    listen: Option<SocketAddr>,
    #[command(flatten, next_help_heading = "With no command")]
    pub(crate) language: LanguageFlag,
}

pub(crate) async fn run(args: MenuArgs, data: &Path, config: &Config) -> anyhow::Result<()> {
    let computer = ThisComputer::new(config.usual::<GameFlags>("play")?.alone(), data.into());
    let mut terminal = Terminal::local(args.plain).context("cannot show the menu")?;
    let mut parting = None;
    if let Some(mut menu) = Menu::open(&mut terminal, &computer).await? {
        // How to get back to the last room matters more than a goodbye.
        let mut way_back = None;
        while let Some(task) = menu.next_task(&mut terminal).await? {
            let outcome = if task == Task::Teach {
                let mut teach = config.usual::<TeachArgs>("teach")?;
                teach.listen = args.listen.or(teach.listen);
                keep_home_open(&mut terminal, teach, data).await.map(|()| None)
            } else if task == Task::Errand(Errand::Join) {
                let seats = Seats::new(Some(data));
                quizcast_client::join(&mut terminal, "", menu.name(), &seats)
                    .await
                    .map_err(Into::into)
            } else {
                let mut options = config.usual::<HostArgs>("host")?.options()?;
                if task == Task::Errand(Errand::Resume) {
                    // A resumed game keeps its own addresses and its own class.
                    let resume = Some(WhichGame::Last);
                    options = HostOptions {
                        resume,
                        listen: None,
                        ssh: None,
                        roster: None,
                        class: None,
                        ..options
                    };
                }
                options.listen = args.listen.or(options.listen);
                host(&mut terminal, options, data).await.inspect(|line| way_back.clone_from(line))
            };
            menu.report(outcome.map_err(|error| format!("{error:#}")));
        }
        parting = way_back.or_else(|| Some(goodbye(menu.name())));
    }
    Ok(terminal.close(parting.as_deref())?)
}

async fn keep_home_open(
    terminal: &mut Terminal,
    args: TeachArgs,
    data: &Path,
) -> anyhow::Result<()> {
    let home = args.open(data).await?;
    let shown = quizcast_client::while_teaching(terminal, &home.link(), || home.show()).await;
    home.close().await;
    Ok(shown?)
}

async fn host(
    terminal: &mut Terminal,
    options: HostOptions,
    data: &Path,
) -> anyhow::Result<Option<String>> {
    let host = |console| {
        in_language(Language::english(), drop, quizcast_app::host(options, console, data, tell))
    };
    match terminal {
        Terminal::Plain(plain) => host(Console::Plain(plain)).await,
        Terminal::Screen(screen) => {
            screen.set_mouse(Mouse::Selects)?;
            let outcome = host(Console::Screen(screen)).await;
            screen.set_mouse(Mouse::Clicks)?;
            outcome
        }
    }
}
