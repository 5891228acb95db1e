//! Where games are kept: SQLite in the data folder, or PostgreSQL. Every call blocks.
//!
//! All that differs between the two is behind [`sql::Backend`]. The rest is written once.

mod assignment;
mod backup;
mod classes;
mod correct;
mod database;
mod entry;
mod erase;
mod error;
mod format;
mod games;
mod journal;
mod key_changes;
mod leaderboard;
mod lock;
mod make_ups;
mod marks;
mod migrations;
mod pictures;
mod pools;
mod postgres;
mod queue;
mod quizzes;
mod restore;
mod reviews;
mod rooms;
mod servers;
mod shared_corrections;
mod sql;
mod sqlite;
mod target;
mod teachers;
#[cfg(test)]
mod tests;
mod trust;
mod work;
mod writer;

use std::path::Path;
use std::sync::Arc;

pub use assignment::Assignment;
use database::Database;
pub use entry::Entry;
use error::Fault;
pub use error::{LibraryError, StoreError};
pub use key_changes::OutdatedQuiz;
pub use leaderboard::{Board, HighScore};
pub use lock::LeaseId;
pub use marks::Filing;
pub use queue::CommitStats;
use queue::Queue;
pub use restore::Restored;
pub use rooms::{Claim, ListedRoom, Owner};
pub use servers::{LEASE, Peer, Renewal};
use sql::{Purpose, Sql};
pub use sql::{ServerId, TeacherId};
pub use target::Header;
pub use teachers::Teacher;
pub use writer::{Unfinished, Writer};

/// The games in one database, which several processes may share.
#[derive(Clone, Debug)]
pub struct Store {
    database: Arc<Database>,
    queue: Arc<Queue>,
    /// Whose games it shows, under that teacher's own numbers. With none, everyone's.
    teacher: Option<TeacherId>,
    /// With no teacher, whether it shows only the games that have none.
    is_own: bool,
}

impl Store {
    /// Opens the store in a data folder, creating both on first use.
    pub fn open(folder: &Path) -> Result<Self, StoreError> {
        let file = folder.join(sqlite::FILE);
        let name = file.display().to_string();
        Database::new(sqlite::open(folder, &file), name, Some(folder.into())).map(Self::on)
    }

    /// Opens the store at a `postgres://` URL, creating its tables on first use.
    /// Such a store must be used off the async runtime's own threads.
    pub fn connect(url: &str) -> Result<Self, StoreError> {
        // The URL may hold a password, so nothing repeats it.
        Database::new(postgres::open(url), "the PostgreSQL database".into(), None).map(Self::on)
    }

    fn on(database: Database) -> Self {
        Self { database: database.into(), queue: Arc::default(), teacher: None, is_own: false }
    }

    fn with<T>(
        &self,
        purpose: Purpose,
        work: impl FnMut(&mut dyn Sql) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        self.database.transact(purpose, work)
    }

    /// The same, for work on quizzes and classes.
    fn with_library<T>(
        &self,
        purpose: Purpose,
        work: impl FnMut(&mut dyn Sql) -> Result<T, Fault>,
    ) -> Result<T, LibraryError> {
        self.database.try_transact(purpose, work).map_err(|fault| match fault {
            Fault::Library(error) => *error,
            fault => self.database.error(fault).into(),
        })
    }
}

#[doc(hidden)]
impl Store {
    /// The same store as one teacher sees it: as if nobody else had ever used it.
    pub fn of(&self, teacher: TeacherId) -> Self {
        Self { teacher: Some(teacher), ..self.clone() }
    }

    /// The same store as the teacher at this computer sees it, without any school's teachers' games.
    pub fn own(&self) -> Self {
        Self { teacher: None, is_own: true, ..self.clone() }
    }

    /// Does some work off the runtime.
    pub async fn call<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let store = self.clone();
        let done = tokio::task::spawn_blocking(move || work(&store)).await;
        done.map_err(|error| self.database.error(Fault::Unavailable(error.to_string())))?
    }

    pub fn why_no_new_games(&self) -> Option<String> {
        self.database.backend.why_no_new_games()
    }

    pub fn commit_stats(&self) -> CommitStats {
        self.queue.stats()
    }
}
