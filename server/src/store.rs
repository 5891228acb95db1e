//! Where games are kept: SQLite, in the data folder. Every call blocks.

mod append;
mod database;
mod error;
mod format;
mod games;
mod leaderboard;
mod lease;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use rusqlite::Connection;

pub(crate) use append::{Entry, Header, Writer};
pub use error::StoreError;
pub use games::{GameId, GameSummary, Unfinished};
pub use leaderboard::{Board, HighScore};

/// The games in one data folder, which several processes may share.
#[derive(Clone, Debug)]
pub struct Store(Arc<Inner>);

#[derive(Debug)]
struct Inner {
    file: PathBuf,
    connection: Mutex<Connection>,
}

impl Store {
    /// Opens the store in a data folder, creating both on first use.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let file = folder.join(database::FILE);
        let connection = database::open(folder, &file).map_err(|fault| fault.of(&file))?;
        Ok(Self(Arc::new(Inner { file, connection: Mutex::new(connection) })))
    }

    fn with<T>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T, error::Fault>,
    ) -> Result<T, StoreError> {
        let mut connection = self.0.connection.lock().unwrap_or_else(PoisonError::into_inner);
        work(&mut connection).map_err(|fault| fault.of(&self.0.file))
    }
}
