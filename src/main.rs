//! The command line: it parses, wires the libraries together and holds no rules.

mod check;
mod computer;
mod console;
mod convert;
mod data;
mod game_flags;
mod host;
mod join;
mod keys;
mod library;
mod menu;
mod play;
mod read_flags;
mod remote;
mod results;
mod roster;
mod serve;
mod sheets;
mod source;
mod teacher;
mod top;

use std::io::Write;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

/// A hall frees thousands of small blocks out of order, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(version, about, after_help = "With no command, quizcast opens its menu.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    data: data::DataFlag,
    #[command(flatten)]
    menu: menu::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Play alone, with no network
    Play(play::Args),
    /// Run a room and the teacher's console
    Host(host::Args),
    /// Play in a room
    Join(join::Args),
    /// Attach a teacher's console to a running room
    Console(console::Args),
    /// Read a question file, and say what plays, what doesn't and why
    Check(check::Args),
    /// Write questions in another format
    Convert(convert::Args),
    /// Write a starter file of questions to fill in
    New(convert::Output),
    /// List the games that have been played, or report on one
    Results(results::Args),
    /// Show the all-time top five
    Top(top::Args),
    /// Run one server for all of a school's teachers
    Serve(serve::Args),
    /// Add, list and remove that server's teachers
    Teacher(teacher::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        None => block_on(menu::run(cli.menu, cli.data.folder())),
        Some(_) if cli.menu != menu::Args::default() => {
            let advice = "put --plain or --listen after the command's name";
            Cli::command().error(ErrorKind::ArgumentConflict, advice).exit()
        }
        Some(command) => run(command, &cli.data),
    };
    outcome.unwrap_or_else(|error| {
        tell(&format!("error: {error:#}"));
        ExitCode::FAILURE
    })
}

fn run(command: Command, data: &data::DataFlag) -> anyhow::Result<ExitCode> {
    match command {
        Command::Play(args) => block_on(play::run(args, data.folder())),
        Command::Host(args) => block_on(host::run(args, data.folder())),
        Command::Join(args) => block_on(join::run(args, data.folder())),
        Command::Console(args) => block_on(console::run(args, data.folder())),
        Command::Check(args) => check::run(args),
        Command::Convert(args) => convert::run(args),
        Command::New(output) => convert::start(output),
        Command::Results(args) => results::run(args, &data.folder()),
        Command::Top(args) => top::run(args, &data.folder()),
        Command::Serve(args) => serve::run(args, &data.folder()),
        Command::Teacher(args) => teacher::run(args, &data.folder()),
    }
}

fn block_on(command: impl Future<Output = anyhow::Result<ExitCode>>) -> anyhow::Result<ExitCode> {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(command);
    // A name look-up that is still waiting on a dead network must not hold up the exit.
    runtime.shutdown_background();
    outcome
}

/// Prints a message for people. Unlike `eprintln!`, it does not panic once the terminal has gone.
fn tell(message: &str) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

/// Prints a result. A reader that has had enough, such as `head`, is no failure.
fn show(bytes: &[u8]) -> std::io::Result<()> {
    let mut stdout = std::io::stdout();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
