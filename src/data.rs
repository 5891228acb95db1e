//! Where quizcast keeps what it remembers.

use std::path::{Path, PathBuf};
use std::{fs, io};

const VARIABLE: &str = "QUIZCAST_DATA";

#[derive(clap::Args)]
#[command(next_help_heading = "Files")]
pub(crate) struct DataFlag {
    /// The folder that quizcast keeps its data in [default: this platform's data folder]
    #[arg(long, value_name = "DIR", env = VARIABLE, global = true, hide_env_values = true)]
    data: Option<PathBuf>,
}

impl DataFlag {
    /// The folder, which may not exist yet.
    pub(crate) fn folder(&self) -> PathBuf {
        self.data.clone().unwrap_or_else(platform)
    }
}

fn platform() -> PathBuf {
    let folders = directories::ProjectDirs::from("", "", "quizcast");
    folders.map_or("quizcast-data".into(), |folders| folders.data_local_dir().into())
}

/// What a command that is suggested to the user must end with, to find this folder again.
pub(crate) fn flag(folder: &Path) -> String {
    let usual = std::env::var_os(VARIABLE).map_or_else(platform, Into::into);
    if folder == usual { String::new() } else { format!(" --data \"{}\"", folder.display()) }
}

/// Creates or empties a file that only its owner can read. On Windows its folder decides that.
pub(crate) fn create_file(path: &Path) -> io::Result<fs::File> {
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(true).open(path)
}

/// Creates a folder, and those above it, for their owner only.
pub(crate) fn create_folder(path: &Path) -> io::Result<()> {
    let mut folder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
    folder.recursive(true).create(path)
}
