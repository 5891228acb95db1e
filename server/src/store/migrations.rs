//! The versions of the store. A database's version is how many of these it has had, and released
//! ones never change.

pub(super) struct Migration {
    pub(super) sqlite: &'static str,
    pub(super) postgres: &'static str,
}

pub(super) const MIGRATIONS: &[Migration] = &[Migration {
    sqlite: include_str!("migrations/001_sqlite.sql"),
    postgres: include_str!("migrations/001_postgres.sql"),
}];
