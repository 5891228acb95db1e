//! A quiz and its settings, as a host sends them to start another game.

use std::collections::BTreeMap;

use macro_rules_attribute::apply;
use smart_default::SmartDefault;

use crate::{Accept, Choice, Kind, Level, OwnPace, Picture, PictureFile, Rich, RosterEntry};

/// The questions of one game, in the order that they will be asked.
#[apply(fields)]
pub struct Quiz {
    /// What the screens call it.
    pub title: String,
    /// How it is played.
    pub settings: Settings,
    /// What is asked.
    pub questions: Vec<QuizQuestion>,
    /// Who may play, if not anyone. A room keeps the one that it was opened with.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub roster: Vec<RosterEntry>,
    /// The file of each picture, by its hash. A picture that has none here is left as its description.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub media: BTreeMap<String, PictureFile>,
    /// The terms on which each student works through it alone. Only a room's first quiz may have them.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub own_pace: Option<OwnPace>,
}

/// A question with its answer.
#[apply(fields)]
pub struct QuizQuestion {
    /// How it is answered.
    pub kind: Kind,
    /// What is asked.
    pub prompt: String,
    /// Two to six choices for `single`, and up to twelve for the other kinds that have any.
    pub choices: Vec<String>,
    /// The right choice or choices; for `order` and `match`, as a right response has them.
    pub correct: Vec<Choice>,
    /// What it is worth; by default, what its level is worth.
    pub points: Option<u32>,
    /// How hard it is; by default, what its points imply.
    pub level: Option<Level>,
    /// Its topic.
    pub category: Option<String>,
    /// Its own time limit.
    pub seconds: Option<u32>,
    /// Why the answer is right.
    pub explanation: Option<String>,
    /// For `match`, what is given a choice.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub items: Vec<String>,
    /// For `text` and `number`, what is right.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub accept: Vec<Accept>,
    /// For `text`, whether capitals count.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub match_case: bool,
    /// For `text`, whether `*` stands for anything.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub wildcard: bool,
    /// For `number`, what is shown after it.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub unit: Option<String>,
    /// For `poll` and `open`, whether responses are kept apart from seats.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub anonymous: bool,
    /// For `order` and `match`, whether a draw has shuffled the choices. If not, the server does.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub shuffled: bool,
    /// Its texts with their pictures, maths, code and emphasis. One whose spans do not add up to it stays plain.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub rich: Option<Box<Rich>>,
    /// The pictures in those. A room does not read this.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub pictures: Vec<Picture>,
    /// What a teacher's library knows it by, in up to 32 bytes.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub id: Option<String>,
}

/// A quiz that is built into a server.
#[apply(fields)]
pub struct Pack {
    /// What `play_pack` calls it.
    pub name: String,
    /// What the screens call it.
    pub title: String,
    /// What it covers, in one line.
    pub description: String,
    /// How many questions it has.
    pub questions: u32,
}

/// How a game is played.
#[apply(wire)]
#[derive(Copy, Eq, SmartDefault)]
#[serde(default)]
pub struct Settings {
    /// The time for every question, in place of each one's own. 0 is no timer.
    pub seconds: Option<u32>,
    /// How many strikes in a row put a player out. 0 puts nobody out.
    #[default(3)]
    pub strikes: u32,
    /// What a right answer earns.
    pub scoring: Scoring,
    /// What a name may hold.
    pub names: Names,
    /// How many rows of the scoreboard students and projectors see.
    #[default(10)]
    pub board: u32,
    /// The seconds after which a scoreboard moves on by itself.
    pub auto: Option<u32>,
    /// How many teams players are dealt into; 0 is none.
    pub teams: u32,
    /// When a round's answer is shown.
    pub reveal: RevealMode,
    /// Whether a player's last answer counts, and not their first. A round then runs its full time.
    pub change_answers: bool,
    /// The tone of the closing comments.
    pub comments: Comments,
    /// Whether an answer that is partly right earns its share of the mark.
    #[default(true)]
    pub partial: bool,
}

impl Settings {
    /// The time for a question when neither it nor [`Settings::seconds`] gives one.
    pub const USUAL_SECONDS: u32 = 20;
    /// The most [`Settings::teams`].
    pub const MAX_TEAMS: u32 = 200;
}

/// What a right answer earns.
#[apply(words)]
#[derive(Default)]
pub enum Scoring {
    /// The question's points.
    #[default]
    Points,
    /// 100 times its points at once, falling to half that at the last moment.
    Speed,
    /// A scoring from a later version.
    #[serde(other)]
    Unknown,
}

/// What a name may hold.
#[apply(words)]
#[derive(Default)]
pub enum Names {
    /// Letters of any script, with spaces, hyphens, apostrophes and dots.
    #[default]
    Letters,
    /// Digits and emoji too.
    Any,
    /// A rule from a later version.
    #[serde(other)]
    Unknown,
}

/// When a round's answer is shown.
#[apply(words)]
#[derive(Default)]
pub enum RevealMode {
    /// As it closes.
    #[default]
    Auto,
    /// When the host says, so that they can have the class vote again first.
    Manual,
    /// A mode from a later version.
    #[serde(other)]
    Unknown,
}

/// The tone of the closing comments.
#[apply(words)]
#[derive(Default)]
pub enum Comments {
    /// Each of them encourages.
    #[default]
    Kind,
    /// The two in the middle tease.
    Cheeky,
    /// A tone from a later version.
    #[serde(other)]
    Unknown,
}
