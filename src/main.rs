//! The command line: it parses, wires the libraries together and holds no rules.

mod check;
mod data;
mod game_flags;
mod host;
mod keys;
mod source;

use std::io::Write;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    data: data::DataFlag,
}

#[derive(Subcommand)]
enum Command {
    /// Run a room and the teacher's console
    Host(host::Args),
    /// Read a question file, and say what plays, what doesn't and why
    Check(check::Args),
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match cli.command {
        Command::Host(args) => block_on(host::run(args, cli.data.folder())),
        Command::Check(args) => check::run(args),
    };
    outcome.unwrap_or_else(|error| {
        tell(&format!("error: {error:#}"));
        ExitCode::FAILURE
    })
}

fn block_on(command: impl Future<Output = anyhow::Result<ExitCode>>) -> anyhow::Result<ExitCode> {
    tokio::runtime::Runtime::new()?.block_on(command)
}

/// Prints a message for people. Unlike `eprintln!`, it does not panic once the terminal has gone.
fn tell(message: &str) {
    let _ = writeln!(std::io::stderr(), "{message}");
}
