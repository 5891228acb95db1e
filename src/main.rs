//! The command line: it parses flags, makes a call and prints.

mod backup;
mod check;
mod class;
mod config;
mod console;
mod convert;
mod flags;
mod help;
mod host;
mod join;
mod man;
mod marks;
mod menu;
mod output;
mod pace;
mod play;
mod results;
mod serve;
mod teach;
mod teacher;
mod top;

use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use quizcast_app::data;
use quizcast_app::language::speak;

use crate::config::Config;
use crate::output::tell;

/// A hall frees thousands of small blocks out of order, which the system's allocator is slow at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(version, about, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The folder that quizcast keeps its data in [default: this platform's data folder]
    #[arg(long, value_name = "DIR", env = data::VARIABLE, global = true, hide_env_values = true)]
    #[arg(help_heading = "Files")]
    data: Option<PathBuf>,
    #[command(flatten)]
    config: config::ConfigFlags,
    #[command(flatten)]
    menu: menu::MenuArgs,
}

#[derive(Subcommand)]
#[expect(clippy::large_enum_variant, reason = "a run has only one")]
enum Command {
    /// Open your home in the browser: quizzes, an editor, classes and marks
    Teach(teach::TeachArgs),
    /// Play alone, with no network
    Play(play::PlayArgs),
    /// Run a room and the teacher's console
    Host(host::HostArgs),
    /// Play in a room
    Join(join::JoinArgs),
    /// Attach a teacher's console to a running room
    Console(console::ConsoleArgs),
    /// Read a question file, and say what plays, what doesn't and why
    Check(check::CheckArgs),
    /// Write questions in another format
    Convert(convert::ConvertArgs),
    /// Write a starter file of questions to fill in
    New(convert::Output),
    /// List the games that have been played, or report on one
    Results(results::ResultsArgs),
    /// Add, list and remove your classes
    Class(class::ClassArgs),
    /// Show or export a class's markbook
    Marks(marks::MarksArgs),
    /// Write all your quizzes, classes and games to one file
    Backup(backup::BackupArgs),
    /// Add what a backup holds to what you have
    Restore(backup::RestoreArgs),
    /// Show the all-time top five
    Top(top::TopArgs),
    /// Run one server for all of a school's teachers
    Serve(serve::ServeArgs),
    /// Add, list and remove that server's teachers
    Teacher(teacher::TeacherArgs),
    /// Print the script that lets a shell complete commands and flags
    Completions {
        /// The shell to write it for
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

fn main() -> ExitCode {
    start().unwrap_or_else(|error| {
        tell(&format!("error: {error:#}"));
        // A window that a double click opened closes with the program, message and all.
        if cfg!(windows) && std::env::args_os().len() == 1 && std::io::stdin().is_terminal() {
            tell("Press Enter to close.");
            let _ = std::io::stdin().read_line(&mut String::new());
        }
        ExitCode::FAILURE
    })
}

fn start() -> anyhow::Result<ExitCode> {
    let mut line: Vec<_> = std::env::args_os().collect();
    // A first reading finds the config file, and the flags that it must not add. Only `--help` stops it.
    let given = cli().ignore_errors(true).get_matches_from(&line);
    let mut built = cli();
    built.build();
    let config = Config::load(&built, &given)?;
    config.complete(&built, &given, &mut line);
    let parsed =
        Cli::from_arg_matches(&cli().get_matches_from(line)).unwrap_or_else(|error| error.exit());
    let data = &parsed.data.unwrap_or_else(data::platform);
    let Some(command) = parsed.command else {
        let language = parsed.menu.language.language(data);
        return block_on(speak(language, data, menu::run(parsed.menu, data, &config)))
            .map(|()| ExitCode::SUCCESS);
    };
    if parsed.menu != menu::MenuArgs::default() {
        let advice = "put --plain, --lang or --listen after the command's name";
        cli().error(ErrorKind::ArgumentConflict, advice).exit()
    }
    let outcome = match command {
        Command::Play(args) => {
            block_on(speak(args.language.language(data), data, play::run(args, data)))
        }
        Command::Host(args) => block_on(host::run(args, data)),
        Command::Join(args) => {
            block_on(speak(args.language.language(data), data, join::run(args, data)))
        }
        Command::Console(args) => block_on(console::run(args, data)),
        Command::Check(args) => check::run(args),
        Command::Convert(args) => convert::run(args, data),
        Command::New(output) => convert::start(output, data),
        Command::Results(args) => return results::run(args, data),
        Command::Teach(args) => block_on(teach::run(args, data)),
        Command::Class(args) => class::run(args, data),
        Command::Marks(args) => marks::run(args, data),
        Command::Backup(args) => backup::back_up(args, data),
        Command::Restore(args) => backup::restore(args, data),
        Command::Top(args) => top::run(args, data),
        Command::Serve(args) => block_on(serve::run(args, data)),
        Command::Teacher(args) => teacher::run(args, data),
        Command::Completions { shell } => completions(shell),
        Command::Man => man::run(built),
    };
    outcome.map(|()| ExitCode::SUCCESS)
}

fn cli() -> clap::Command {
    help::illustrate(Cli::command())
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    // Gathered first, because the generator panics if its reader stops early.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli(), "quizcast", &mut script);
    Ok(output::show(&script)?)
}

fn block_on(command: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(command);
    // A name look-up that is still waiting on a dead network must not hold up the exit.
    runtime.shutdown_background();
    outcome
}
