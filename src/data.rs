//! Where quizcast keeps what it remembers.

use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct DataFlag {
    /// The folder that quizcast keeps its data in [default: this platform's data folder]
    #[arg(long, value_name = "DIR", env = "QUIZCAST_DATA", global = true, hide_env_values = true)]
    data: Option<PathBuf>,
}

impl DataFlag {
    /// The folder, which may not exist yet.
    pub(crate) fn folder(&self) -> PathBuf {
        let platform =
            || Some(directories::ProjectDirs::from("", "", "quizcast")?.data_local_dir().into());
        self.data.clone().or_else(platform).unwrap_or_else(|| "quizcast-data".into())
    }
}
