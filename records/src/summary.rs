//! What names a stored game, and what a list shows of it.

use derive_more::{Display, Into};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// A game's number in its store, or among its teacher's games. It is never reused.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, Into,
)]
#[into(i64)]
pub struct GameId(pub u32);

/// A game as a list shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameSummary {
    /// Its number.
    pub id: GameId,
    /// Its quiz's title.
    pub title: String,
    /// What its host called the class.
    pub label: Option<String>,
    /// When its lobby opened.
    pub started: Timestamp,
    /// Whether it is over.
    pub finished: bool,
    /// How many played.
    pub players: u32,
    /// How many rounds were played.
    pub rounds: u32,
    /// How many questions its quiz has.
    pub questions: u32,
}

/// A game in a list, with what kind it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ListedGame {
    /// The game.
    #[serde(flatten)]
    pub game: GameSummary,
    /// Whether each student does it at their own pace.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub own_pace: bool,
    /// The game that it is a make-up of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub make_up_of: Option<GameId>,
}
