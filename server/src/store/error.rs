//! What can go wrong with the store, in a teacher's words.

use std::path::{Path, PathBuf};

use rusqlite::ErrorCode;

use super::GameId;

/// Why the store could not do something.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    /// The database cannot be trusted.
    #[error("{} is damaged ({why}), and has been left as it is. Move it aside, or use another folder with --data", .file.display())]
    Damaged {
        /// The database.
        file: PathBuf,
        /// What was found.
        why: String,
    },
    /// A later quizcast wrote the database.
    #[error("{} is from a newer version of quizcast, and has been left as it is. Upgrade, or use another folder with --data", .0.display())]
    Newer(PathBuf),
    /// The system refused, perhaps not for long.
    #[error("cannot use {}: {why}", .file.display())]
    Unavailable {
        /// The database.
        file: PathBuf,
        /// What the system said.
        why: String,
    },
    /// No game has that id.
    #[error("there is no game {0}. `quizcast results` lists them")]
    NoSuchGame(GameId),
    /// Another process has the game.
    #[error("game {0} is running in another window. `quizcast console` attaches to it")]
    Running(GameId),
    /// The game cannot be resumed.
    #[error("game {0} is finished. `quizcast results {0}` reports on it")]
    Finished(GameId),
}

/// A failure that has yet to be given the database's name.
#[derive(Debug)]
pub(super) enum Fault {
    Damaged(String),
    Newer,
    Unavailable(String),
    Other(StoreError),
}

impl Fault {
    pub(super) fn of(self, file: &Path) -> StoreError {
        match self {
            Self::Damaged(why) => StoreError::Damaged { file: file.into(), why },
            Self::Newer => StoreError::Newer(file.into()),
            Self::Unavailable(why) => StoreError::Unavailable { file: file.into(), why },
            Self::Other(error) => error,
        }
    }
}

impl From<StoreError> for Fault {
    fn from(error: StoreError) -> Self {
        Self::Other(error)
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Self::Unavailable(error.to_string())
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Self::Unavailable("the disk is full".into()),
            // With no code, a stored value was not of the type that its column holds.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) | None => {
                Self::Damaged(error.to_string())
            }
            Some(_) => Self::Unavailable(error.to_string()),
        }
    }
}
