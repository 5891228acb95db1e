//! All that the store asks of a database: transactions of portable SQL over numbers, text and bytes.
//!
//! Parameters are written `?1`, `?2`. `now_ms()` is the database's clock, in milliseconds since 1970.

use std::fmt::Debug;
use std::str::FromStr;
use std::sync::Arc;

use derive_more::{From, Into};
use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::Fault;
use crate::GameId;

/// That a row is the teacher's who is `?1`, or with none, this computer's own.
pub(super) const OWN: &str = "coalesce(teacher, 0) = coalesce(CAST(?1 AS BIGINT), 0)";

/// What a transaction is for. Reads have connections of their own, so that no report holds up a
/// receipt. Where several can write at once, so do appends and leases.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purpose {
    /// It sees one snapshot, and changes nothing.
    Read,
    Write,
    Append,
    Lease,
}

pub(super) type Work<'a> = &'a mut dyn FnMut(&mut dyn Sql) -> Result<(), Fault>;

pub(super) trait Backend: Debug + Send + Sync {
    /// Runs `work` once, and commits it durably if it succeeds. An error from the commit itself
    /// leaves the outcome unknown. Nothing is run on a database that a newer version has migrated.
    fn transact(&self, purpose: Purpose, work: Work<'_>) -> Result<(), Fault>;

    /// Why it takes no new games, if it does not. Its stored ones can still be read.
    fn why_no_new_games(&self) -> Option<String> {
        None
    }

    /// Removes what deleted rows have left behind, where the database does not do so itself.
    fn scrub(&self) -> Result<(), Fault> {
        Ok(())
    }
}

/// A transaction under way.
pub(super) trait Sql {
    /// Runs a statement for each list of parameters, in one round trip.
    fn each(&mut self, statement: &str, lists: Vec<Vec<SqlValue>>) -> Result<Vec<Vec<Row>>, Fault>;

    /// Runs a statement in its turn, but perhaps not until the next round trip, which then has its error.
    fn execute(&mut self, statement: &str, values: Vec<SqlValue>) -> Result<(), Fault> {
        self.rows(statement, values).map(drop)
    }

    fn rows(&mut self, statement: &str, values: Vec<SqlValue>) -> Result<Vec<Row>, Fault> {
        Ok(self.each(statement, vec![values])?.pop().unwrap_or_default())
    }

    fn first(&mut self, statement: &str, values: Vec<SqlValue>) -> Result<Option<Row>, Fault> {
        Ok(self.rows(statement, values)?.into_iter().next())
    }

    fn one(&mut self, statement: &str, values: Vec<SqlValue>) -> Result<Row, Fault> {
        self.first(statement, values)?.ok_or_else(|| Fault::Damaged("a row is missing".into()))
    }
}

/// A teacher's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Into)]
pub struct TeacherId(pub(super) i64);

/// One run of one server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Into)]
pub struct ServerId(pub(super) i64);

#[derive(Clone, Debug, From)]
pub(super) enum SqlValue {
    Null,
    #[from(i64, u32, bool, GameId, TeacherId, ServerId)]
    Number(i64),
    Text(String),
    Bytes(Arc<[u8]>),
}

/// The parameters of a statement.
macro_rules! values {
    ($($value:expr),* $(,)?) => { vec![$($crate::store::sql::SqlValue::from($value)),*] };
}
pub(super) use values;

impl From<&str> for SqlValue {
    /// PostgreSQL refuses a NUL, and one room's title must not fail the commit that it shares.
    fn from(text: &str) -> Self {
        Self::Text(text.replace('\0', "\u{fffd}"))
    }
}

impl From<&[u8]> for SqlValue {
    fn from(bytes: &[u8]) -> Self {
        Self::Bytes(bytes.into())
    }
}

impl<T: Into<Self>> From<Option<T>> for SqlValue {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

#[derive(Debug)]
pub(super) struct Row(pub(super) Vec<SqlValue>);

impl Row {
    pub(super) fn has(&self, column: usize) -> bool {
        !matches!(self.0.get(column), None | Some(SqlValue::Null))
    }

    pub(super) fn number<T: TryFrom<i64>>(&self, column: usize) -> Result<T, Fault> {
        let Some(&SqlValue::Number(number)) = self.0.get(column) else { return Err(unreadable()) };
        number.try_into().map_err(|_| unreadable())
    }

    pub(super) fn optional_number<T: TryFrom<i64>>(
        &self,
        column: usize,
    ) -> Result<Option<T>, Fault> {
        self.has(column).then(|| self.number(column)).transpose()
    }

    pub(super) fn flag(&self, column: usize) -> Result<bool, Fault> {
        Ok(self.number::<u8>(column)? > 0)
    }

    pub(super) fn text(&self, column: usize) -> Result<&str, Fault> {
        let Some(SqlValue::Text(text)) = self.0.get(column) else { return Err(unreadable()) };
        Ok(text)
    }

    pub(super) fn bytes(&self, column: usize) -> Result<Arc<[u8]>, Fault> {
        let Some(SqlValue::Bytes(bytes)) = self.0.get(column) else { return Err(unreadable()) };
        Ok(bytes.clone())
    }

    pub(super) fn parse<T: FromStr>(&self, column: usize) -> Result<T, Fault> {
        self.text(column)?.parse().map_err(|_| unreadable())
    }

    pub(super) fn optional<T: FromStr>(&self, column: usize) -> Result<Option<T>, Fault> {
        self.has(column).then(|| self.parse(column)).transpose()
    }

    pub(super) fn json<T: DeserializeOwned>(&self, column: usize) -> Result<T, Fault> {
        serde_json::from_str(self.text(column)?).map_err(|_| unreadable())
    }

    pub(super) fn time(&self, column: usize) -> Result<Timestamp, Fault> {
        Timestamp::from_millisecond(self.number(column)?).map_err(|_| unreadable())
    }
}

pub(super) fn unreadable() -> Fault {
    Fault::Damaged("a value is not of the kind that its column holds".into())
}

pub(super) fn json(value: &impl Serialize) -> Result<SqlValue, Fault> {
    serde_json::to_string(value).map(SqlValue::Text).map_err(|_| unreadable())
}
