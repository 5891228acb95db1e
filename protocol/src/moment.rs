//! A time of day, which only the opening and due times of work at one's own pace have.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Millis;

/// Milliseconds since 1970 began in UTC. It is sent as RFC 3339, such as `2026-10-28T16:00:00Z`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Moment(pub i64);

impl Moment {
    /// The moment so much later.
    pub fn after(self, time: Millis) -> Self {
        Self(self.0.saturating_add_unsigned(time.0))
    }

    /// How long it is until a later one, or else 0.
    pub fn until(self, later: Self) -> Millis {
        Millis(later.0.saturating_sub(self.0).max(0).unsigned_abs())
    }
}

impl From<std::time::SystemTime> for Moment {
    fn from(time: std::time::SystemTime) -> Self {
        Self(jiff::Timestamp::try_from(time).unwrap_or_default().as_millisecond())
    }
}

impl Serialize for Moment {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        jiff::Timestamp::from_millisecond(self.0).map_err(serde::ser::Error::custom)?.serialize(to)
    }
}

impl<'a> Deserialize<'a> for Moment {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        let ms = jiff::Timestamp::deserialize(from)?.as_millisecond();
        // Whatever is read must be one that can be written.
        jiff::Timestamp::from_millisecond(ms).map(|_| Self(ms)).map_err(Error::custom)
    }
}
