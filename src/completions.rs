//! `quizcast completions`: the script that lets a shell complete commands and flags.

use std::process::ExitCode;

use clap_complete::Shell;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The shell to write it for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<ExitCode> {
    // Gathered first, because the generator panics if its reader stops early.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut crate::cli(), "quizcast", &mut script);
    crate::show(&script)?;
    Ok(ExitCode::SUCCESS)
}
