//! An open database: its transactions, and the name that its errors give it.

use std::path::PathBuf;

use super::error::{Fault, StoreError};
use super::lock::FileLock;
use super::sql::{Backend, Purpose, Sql};
use crate::GameId;

#[derive(Debug)]
pub(super) struct Database {
    pub(super) backend: Box<dyn Backend>,
    name: String,
    /// The data folder, if that is where it is.
    pub(super) folder: Option<PathBuf>,
}

impl Database {
    pub(super) fn new(
        backend: Result<impl Backend + 'static, Fault>,
        name: String,
        folder: Option<PathBuf>,
    ) -> Result<Self, StoreError> {
        Ok(Self { backend: Box::new(backend.map_err(|fault| fault.of(&name))?), name, folder })
    }

    pub(super) fn transact<T>(
        &self,
        purpose: Purpose,
        work: impl FnMut(&mut dyn Sql) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        self.try_transact(purpose, work).map_err(|fault| self.error(fault))
    }

    pub(super) fn try_transact<T>(
        &self,
        purpose: Purpose,
        mut work: impl FnMut(&mut dyn Sql) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let mut done = None;
        let outcome = self.backend.transact(purpose, &mut |sql| {
            done = Some(work(sql)?);
            Ok(())
        });
        let skipped = || Fault::Unavailable("a transaction was not run".into());
        outcome.and_then(|()| done.ok_or_else(skipped))
    }

    pub(super) fn error(&self, fault: Fault) -> StoreError {
        fault.of(&self.name)
    }

    /// Takes a game's file lock, where there is a folder to have one in.
    pub(super) fn lock(&self, game: GameId) -> Result<Option<FileLock>, Fault> {
        self.folder.as_deref().map(|folder| FileLock::take(folder, game)).transpose()
    }

    pub(super) fn is_locked(&self, game: GameId) -> bool {
        self.folder.as_deref().is_some_and(|folder| FileLock::is_held(folder, game))
    }
}
