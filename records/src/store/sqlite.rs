//! The embedded database: private, durable, and never written to if it is not ours to write.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use parking_lot::Mutex;
use rusqlite::config::DbConfig;
use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{
    Connection, ErrorCode, OpenFlags, ToSql, TransactionBehavior, ffi, params_from_iter,
};
use rusqlite_migration::{M, Migrations};

use super::error::Fault;
use super::migrations::{self, VERSION};
use super::sql::{Backend, Purpose, Row, Sql, SqlValue, Work, unreadable};

pub(super) const FILE: &str = "quizcast.db";
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"quiz");
/// How long to wait for another process's commit.
const BUSY: Duration = Duration::from_secs(2);
const NOW_MS: &str = "CAST(unixepoch('subsec') * 1000 AS INTEGER)";

#[derive(Debug)]
pub(super) struct Sqlite {
    /// It is dropped first, so that the other is the last, which folds the log in.
    reader: Mutex<Connection>,
    writer: Mutex<Connection>,
    /// The database and its log, each with the file that its path led to when it was opened.
    files: [(PathBuf, Option<FileId>); 2],
}

pub(super) fn open(folder: &Path, file: &Path) -> Result<Sqlite, Fault> {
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
    if !(0..=VERSION as i32).contains(&version) {
        return Err(Fault::Newer);
    }

    // On macOS only `fullfsync` makes a sync reach the disk.
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;",
    )?;
    if version < VERSION as i32 {
        verify(&connection)?;
        Migrations::new(migrations::SQLITE.map(M::up).into()).to_latest(&mut connection).map_err(
            |error| match error {
                rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
                error => Fault::Damaged(error.to_string()),
            },
        )?;
    }
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.set_prepared_statement_cache_capacity(64);
    // The first read opens the log, which is beside the file that any link leads to.
    check_version(&connection)?;
    let mut log = fs::canonicalize(file)?.into_os_string();
    log.push("-wal");
    let files = [file.into(), log.into()].map(|path: PathBuf| (path.clone(), file_id(&path)));
    let reader = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    reader.busy_timeout(BUSY)?;
    Ok(Sqlite { reader: reader.into(), writer: connection.into(), files })
}

fn check_version(connection: &Connection) -> Result<(), Fault> {
    let mut query = connection.prepare_cached("PRAGMA user_version")?;
    let version: u32 = query.query_row([], |row| row.get(0))?;
    if version == VERSION { Ok(()) } else { Err(Fault::Newer) }
}

type FileId = (u64, u64);

/// Opening the file to compare it would drop SQLite's locks on closing.
#[cfg(unix)]
fn file_id(path: &Path) -> Option<FileId> {
    use std::os::unix::fs::MetadataExt;
    fs::metadata(path).ok().map(|file| (file.dev(), file.ino()))
}

/// Windows lets nobody delete or move a file that SQLite has open.
#[cfg(not(unix))]
fn file_id(_: &Path) -> Option<FileId> {
    None
}

impl Backend for Sqlite {
    fn transact(&self, purpose: Purpose, work: Work<'_>) -> Result<(), Fault> {
        let mut connection =
            if purpose == Purpose::Read { &self.reader } else { &self.writer }.lock();
        let behavior = match purpose {
            Purpose::Read => TransactionBehavior::Deferred,
            // SQLite would go on writing to a file that nobody can open again.
            _ if self.files.iter().any(|(path, id)| file_id(path) != *id) => {
                let why = "it has been deleted, moved or replaced while in use. Put it back";
                return Err(Fault::Unavailable(why.into()));
            }
            _ => verify(&connection).map(|()| TransactionBehavior::Immediate)?,
        };
        let mut transaction = connection.transaction_with_behavior(behavior)?;
        check_version(&transaction)?;
        work(&mut transaction)?;
        Ok(transaction.commit()?)
    }

    fn scrub(&self) -> Result<(), Fault> {
        let (_no_reads, connection) = (self.reader.lock(), self.writer.lock());
        // Deleted rows are zeroed, but moving rows between pages can leave earlier copies behind.
        connection.execute_batch("VACUUM")?;
        if connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))? {
            let why = "the game is deleted, but traces of it stay in the log until other programs close this file";
            return Err(Fault::Unavailable(why.into()));
        }
        Ok(())
    }
}

impl Sql for rusqlite::Transaction<'_> {
    fn each(&mut self, statement: &str, lists: Vec<Vec<SqlValue>>) -> Result<Vec<Vec<Row>>, Fault> {
        let mut statement = self.prepare_cached(&statement.replace("now_ms()", NOW_MS))?;
        let run = |values| statement.query_and_then(params_from_iter(values), read)?.collect();
        lists.into_iter().map(run).collect()
    }
}

fn read(row: &rusqlite::Row<'_>) -> Result<Row, Fault> {
    let value = |column| match row.get_ref(column)? {
        ValueRef::Null => Ok(SqlValue::Null),
        ValueRef::Integer(number) => Ok(SqlValue::Number(number)),
        ValueRef::Blob(bytes) => Ok(bytes.into()),
        text => Ok(SqlValue::Text(text.as_str().map_err(|_| unreadable())?.into())),
    };
    (0..row.as_ref().column_count()).map(value).collect::<Result<_, _>>().map(Row)
}

impl ToSql for SqlValue {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        match self {
            Self::Null => Ok(rusqlite::types::Null.into()),
            Self::Number(number) => number.to_sql(),
            Self::Text(text) => text.to_sql(),
            Self::Bytes(bytes) => bytes[..].to_sql(),
        }
    }
}

/// Looks through the whole database before the first write. Reading needs no such wait.
fn verify(connection: &Connection) -> Result<(), Fault> {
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

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        let about_data = [ffi::SQLITE_TOOBIG, ffi::SQLITE_CONSTRAINT_CHECK];
        if error.sqlite_error().is_some_and(|error| about_data.contains(&error.extended_code)) {
            return Self::Rejected(error.to_string());
        }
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
