//! The right to write one game: a file lock, which the system takes back however its holder dies.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use super::database::private_file;
use super::error::Fault;
use super::{GameId, Store, StoreError};

#[derive(Debug)]
pub(super) struct Lease {
    path: PathBuf,
    _lock: File,
}

impl Store {
    pub(super) fn lease(&self, game: GameId) -> Result<Lease, Fault> {
        let path = self.lease_path(game);
        let lock = private_file(&path)?;
        match lock.try_lock() {
            Ok(()) => Ok(Lease { path, _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(StoreError::Running(game).into()),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    pub(super) fn is_running(&self, game: GameId) -> bool {
        let held = |lock: File| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock));
        File::open(self.lease_path(game)).is_ok_and(held)
    }

    fn lease_path(&self, game: GameId) -> PathBuf {
        self.0.file.with_file_name("locks").join(format!("game-{game}"))
    }
}

impl Drop for Lease {
    /// If two processes ever do hold one game, by racing this, its sequence numbers stop the second.
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
