//! `quizcast backup` and `quizcast restore`: all that a teacher keeps, in one file.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;
use quizcast_app::export;
use quizcast_records::Restored;

use crate::flags::ServerFlag;
use crate::output::tell;

#[derive(clap::Args)]
pub(crate) struct BackupArgs {
    /// The file to write, such as quizcast.zip
    file: PathBuf,
    /// Replace it if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    server: ServerFlag,
}

#[derive(clap::Args)]
pub(crate) struct RestoreArgs {
    /// A file that `quizcast backup` or the teacher's home wrote
    file: PathBuf,
    #[command(flatten)]
    server: ServerFlag,
}

pub(crate) fn back_up(args: BackupArgs, data: &Path) -> anyhow::Result<()> {
    export::save_backup(&args.server.open(data)?.backup()?, &args.file, args.force, data)?;
    tell(&format!("Wrote {}", args.file.display()));
    Ok(())
}

pub(crate) fn restore(args: RestoreArgs, data: &Path) -> anyhow::Result<()> {
    let backup =
        fs::read(&args.file).with_context(|| format!("cannot read {}", args.file.display()))?;
    let Restored { quizzes, classes, games, .. } = args.server.open(data)?.restore(&backup)?;
    tell(&format!("Restored. New quizzes: {quizzes}. New classes: {classes}. New games: {games}."));
    Ok(())
}
