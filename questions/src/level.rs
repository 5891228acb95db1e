//! Points and levels, and how each follows from the other.

use crate::Invalid;

/// What a question is worth: a whole number from 0 to 10,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(u32);

impl Points {
    /// The most that a question can be worth.
    pub const MAX: u32 = 10_000;

    pub(crate) const NONE: Self = Self(0);

    /// That many points, if a question can be worth it.
    pub fn new(points: u32) -> Result<Self, Invalid> {
        if points <= Self::MAX { Ok(Self(points)) } else { Err(Invalid::Points) }
    }

    /// The number.
    pub fn get(self) -> u32 {
        self.0
    }
}

/// How hard a question is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
pub enum Level {
    /// Up to 5 points.
    Easy,
    /// 6 to 10 points.
    Medium,
    /// More than 10 points.
    Hard,
}

impl Level {
    /// The rungs of the ladder, from the bottom.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The one whose [`Level::word`] this is.
    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.word() == word)
    }

    /// What files, flags and JSON call it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// Fills in whichever of the points and the level an author left out.
pub(crate) fn fill_in(points: Option<Points>, level: Option<Level>) -> (Points, Level) {
    match (points, level) {
        (Some(points), Some(level)) => (points, level),
        (Some(points @ Points(..=5)), None) => (points, Level::Easy),
        (Some(points @ Points(6..=10)), None) => (points, Level::Medium),
        (Some(points), None) => (points, Level::Hard),
        (None, Some(Level::Easy)) => (Points(5), Level::Easy),
        (None, Some(Level::Medium)) => (Points(10), Level::Medium),
        (None, Some(Level::Hard)) => (Points(20), Level::Hard),
        (None, None) => (Points(1), Level::Easy),
    }
}
