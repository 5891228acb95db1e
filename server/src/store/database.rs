//! Opening the database: privately, durably, and never writing to one that is not ours to write.

use std::path::Path;
use std::time::Duration;
use std::{fs, io};

use rusqlite::Connection;
use rusqlite::config::DbConfig;
use rusqlite_migration::{M, Migrations};

use super::error::Fault;

pub(super) const FILE: &str = "quizcast.db";
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"quiz");
/// A database's version is how many of these it has had. Released ones never change.
const MIGRATIONS: &[M<'_>] = &[M::up(include_str!("migrations/001_games.sql"))];
/// How long to wait for another process's commit.
const BUSY: Duration = Duration::from_secs(2);

pub(super) fn open(folder: &Path, file: &Path) -> Result<Connection, Fault> {
    // Two processes that start together must not both migrate.
    let setting_up = private_file(&folder.join("locks/setup"))?;
    setting_up.lock()?;
    // SQLite gives its side files the permissions of this one. Closing any handle to a database
    // drops this process's locks on it, so one that exists is left to SQLite alone.
    if !file.exists() {
        private_file(file)?;
    }

    let mut connection = Connection::open(file)?;
    connection.busy_timeout(BUSY)?;
    leave_untouched(&connection, true)?;
    let number = |pragma| connection.pragma_query_value(None, pragma, |row| row.get::<_, i32>(0));
    let (application, version) = (number("application_id")?, number("user_version")?);
    if application != APPLICATION_ID && number("schema_version")? != 0 {
        return Err(Fault::Damaged("it is not a quizcast database".into()));
    }
    if !(0..=MIGRATIONS.len() as i32).contains(&version) {
        return Err(Fault::Newer);
    }

    // On macOS only `fullfsync` makes a sync reach the disk.
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;",
    )?;
    if version < MIGRATIONS.len() as i32 {
        verify(&connection)?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection).map_err(
            |error| match error {
                rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
                error => Fault::Damaged(error.to_string()),
            },
        )?;
    }
    connection.pragma_update(None, "journal_mode", "WAL")?;
    Ok(connection)
}

/// Looks through the whole database before the first write. Reading needs no such wait.
pub(super) fn verify(connection: &Connection) -> Result<(), Fault> {
    if !connection.db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE)? {
        return Ok(());
    }
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict != "ok" {
        return Err(Fault::Damaged(verdict.lines().last().unwrap_or_default().into()));
    }
    leave_untouched(connection, false)
}

/// Even closing a database writes to it, by folding its log in, unless that is turned off.
fn leave_untouched(connection: &Connection, untouched: bool) -> Result<(), Fault> {
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, untouched)?;
    Ok(())
}

/// Opens a file, creating it and its folders for their owner only.
pub(super) fn private_file(path: &Path) -> io::Result<fs::File> {
    let (mut folder, mut options) = (fs::DirBuilder::new(), fs::File::options());
    #[cfg(unix)]
    {
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    folder.recursive(true).create(path.parent().unwrap_or(path))?;
    options.write(true).create(true).truncate(false).open(path)
}
