//! Where quizcast keeps what it remembers.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use same_file::is_same_file;
use soft_canonicalize::soft_canonicalize;

/// The environment variable that names the data folder.
pub const VARIABLE: &str = "QUIZCAST_DATA";
/// The database, with the files that SQLite keeps beside it.
const DATABASE: [&str; 4] =
    ["quizcast.db", "quizcast.db-wal", "quizcast.db-shm", "quizcast.db-journal"];
/// All else that quizcast keeps in the folder, which may hold a teacher's own files too.
const OTHERS: [&str; 7] = ["home", "language", "locks", "name", "rooms", "seats", "ssh"];

/// The data folder when none is named. It may not exist yet.
pub fn platform() -> PathBuf {
    let folders = directories::ProjectDirs::from("", "", "quizcast");
    folders.map_or("quizcast-data".into(), |folders| folders.data_local_dir().into())
}

/// What a command that is suggested to the user must end with, to find this folder again.
pub(crate) fn flag(folder: &Path) -> String {
    let usual = std::env::var_os(VARIABLE).map_or_else(platform, Into::into);
    if folder == usual { String::new() } else { format!(" --data \"{}\"", folder.display()) }
}

/// Fails if `file` is one that quizcast keeps, or would be once written, however it is reached.
pub(crate) fn refuse_own(folder: &Path, file: &Path) -> anyhow::Result<()> {
    if is_own(folder, file).with_context(|| format!("cannot write {}", file.display()))? {
        bail!(
            "{} is part of quizcast's own data, and is never replaced. Choose another name",
            file.display()
        );
    }
    Ok(())
}

fn is_own(folder: &Path, file: &Path) -> io::Result<bool> {
    let (folder, file) = (soft_canonicalize(folder)?, soft_canonicalize(file)?);
    // Many file systems ignore case.
    let lower = |path: &Path| PathBuf::from(path.as_os_str().to_ascii_lowercase());
    // Its name tells a database in any folder, and not only in the one that is in use.
    if DATABASE.iter().any(|name| lower(&file).ends_with(name)) {
        return Ok(true);
    }
    for own in DATABASE.iter().chain(&OTHERS) {
        let own = soft_canonicalize(folder.join(own))?;
        let inside = own.read_dir().into_iter().flatten().flatten().map(|entry| entry.path());
        let is_linked = |own| file.is_file() && is_same_file(own, &file).unwrap_or(false);
        if lower(&file).starts_with(lower(&own)) || inside.chain([own]).any(is_linked) {
            return Ok(true);
        }
    }
    Ok(false)
}
