//! The versions of the store. A database's version is how many of these it has had, and released
//! ones never change.

/// The version that this program reads and writes. Every transaction first checks that the database still has it.
pub(super) const VERSION: u32 = 3;

pub(super) const SQLITE: [&str; VERSION as usize] = [
    include_str!("migrations/001_sqlite.sql"),
    include_str!("migrations/002_sqlite.sql"),
    include_str!("migrations/003_sqlite.sql"),
];
pub(super) const POSTGRES: [&str; VERSION as usize] = [
    include_str!("migrations/001_postgres.sql"),
    include_str!("migrations/002_postgres.sql"),
    include_str!("migrations/003_postgres.sql"),
];
