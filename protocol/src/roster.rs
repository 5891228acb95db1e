//! The students who are expected, and the extra time that some have.

use std::fmt;
use std::str::FromStr;

use macro_rules_attribute::apply;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

use crate::Millis;

/// One student on a roster.
#[apply(fields)]
pub struct RosterEntry {
    /// Their name, which stands as written.
    pub name: String,
    /// What the school's gradebook knows them by.
    pub id: Option<String>,
    /// Their team.
    pub team: Option<String>,
    /// Their extra time.
    pub extra_time: ExtraTime,
    /// Which of a class's students they are, whatever they are later called.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub student: Option<u32>,
}

/// How much longer than the room a player has: a factor from 1 to 10, or no limit.
/// In JSON it is the number, or `"unlimited"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, SmartDefault)]
#[cfg_attr(feature = "_typescript", derive(ts_rs::TS), ts(type = "number | string"))]
#[serde(try_from = "Written", into = "Written")]
pub struct ExtraTime {
    #[default(Self::NONE.hundredths)]
    hundredths: Option<u16>,
}

impl ExtraTime {
    /// The same time as everyone.
    pub const NONE: Self = Self { hundredths: Some(100) };
    /// No timer.
    pub const UNLIMITED: Self = Self { hundredths: None };

    /// That many times as long, to the nearest hundredth.
    pub fn from_factor(factor: f64) -> Result<Self, BadExtraTime> {
        let hundredths = Some((factor * 100.0).round() as u16);
        if (1.0..=10.0).contains(&factor) { Ok(Self { hundredths }) } else { Err(BadExtraTime) }
    }

    /// How many times as long, if there is a limit.
    pub fn factor(self) -> Option<f64> {
        self.hundredths.map(|hundredths| f64::from(hundredths) / 100.0)
    }

    /// Whether it is [`ExtraTime::NONE`].
    pub fn is_none(&self) -> bool {
        *self == Self::NONE
    }

    /// The player's own time limit, where the room has this one.
    pub fn stretch(self, limit: Option<Millis>) -> Option<Millis> {
        Some(Millis(limit?.0.saturating_mul(self.hundredths?.into()) / 100))
    }
}

/// Reads what a teacher would write: `1.5`, `x2`, `1,25`, `150%`, `+25%`, `25%` (more), `unlimited`, or nothing.
impl FromStr for ExtraTime {
    type Err = BadExtraTime;

    fn from_str(text: &str) -> Result<Self, BadExtraTime> {
        let text = text.to_lowercase().replace(char::is_whitespace, "").replace(',', ".");
        let number = |text: &str| text.parse::<f64>().map_err(|_| BadExtraTime);
        match (text.as_str(), text.strip_suffix('%')) {
            ("" | "-" | "0" | "no" | "none" | "n/a" | "false", _) => Ok(Self::NONE),
            ("unlimited" | "nolimit" | "untimed" | "∞", _) => Ok(Self::UNLIMITED),
            ("double", _) => Self::from_factor(2.0),
            (_, Some(percent)) => match number(percent)? / 100.0 {
                // Nobody writes 100% to mean none.
                more if more <= 1.0 || percent.starts_with('+') => Self::from_factor(1.0 + more),
                whole => Self::from_factor(whole),
            },
            (factor, None) => Self::from_factor(number(factor.trim_matches(['x', '×']))?),
        }
    }
}

impl fmt::Display for ExtraTime {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.factor() {
            Some(factor) => write!(f, "×{factor}"),
            None => f.write_str("unlimited"),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Written {
    Factor(f64),
    Words(String),
}

impl TryFrom<Written> for ExtraTime {
    type Error = BadExtraTime;

    fn try_from(written: Written) -> Result<Self, BadExtraTime> {
        match written {
            Written::Factor(factor) => Self::from_factor(factor),
            Written::Words(words) => words.parse(),
        }
    }
}

impl From<ExtraTime> for Written {
    fn from(extra: ExtraTime) -> Self {
        extra.factor().map_or_else(|| Self::Words(extra.to_string()), Self::Factor)
    }
}

/// Something that is not an [`ExtraTime`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "extra time is a factor from 1 to 10 such as 1.5, a percent more such as +25%, or \"unlimited\""
)]
pub struct BadExtraTime;
