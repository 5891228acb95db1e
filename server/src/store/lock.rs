//! The right to write one game on a laptop: a file lock, which the system takes back however its holder dies.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use super::error::Fault;
use super::sqlite::private_file;
use super::{GameId, Store, StoreError};

#[derive(Debug)]
pub(super) struct Lock {
    path: PathBuf,
    _file: File,
}

impl Store {
    pub(super) fn lock(&self, game: GameId) -> Result<Lock, Fault> {
        let path = self.lock_path(game);
        let lock = private_file(&path)?;
        match lock.try_lock() {
            Ok(()) => Ok(Lock { path, _file: lock }),
            Err(TryLockError::WouldBlock) => Err(StoreError::Running(game).into()),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    pub(super) fn is_running(&self, game: GameId) -> bool {
        let held = |lock: File| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock));
        File::open(self.lock_path(game)).is_ok_and(held)
    }

    fn lock_path(&self, game: GameId) -> PathBuf {
        self.inner.folder.clone().unwrap_or_default().join(format!("locks/game-{game}"))
    }
}

impl Drop for Lock {
    /// If two processes ever do hold one game, by racing this, its sequence numbers stop the second.
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
