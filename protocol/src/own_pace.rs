//! Work that each student does at their own pace: its terms, where a student stands, and the teacher's grid.

use macro_rules_attribute::apply;
use smart_default::SmartDefault;

use crate::{ExtraTime, Millis, Moment, Outcome, Seat};

/// The terms on which a quiz is set. It has no question timers unless [`Settings::seconds`](crate::Settings::seconds) gives one.
#[apply(wire)]
#[derive(SmartDefault)]
#[serde(default)]
pub struct OwnPace {
    /// When it can first be begun, if not at once.
    pub opens: Option<Moment>,
    /// When it is handed in as it stands. With none, that is when the host ends it.
    pub due: Option<Moment>,
    /// The time for one attempt, before a student's extra time.
    pub minutes: Option<u32>,
    /// How many each student may make; 0 is any number.
    #[default(1)]
    pub attempts: u32,
    /// When a student learns the key and their marks.
    pub feedback: Feedback,
    /// In place of [`Settings::strikes`](crate::Settings::strikes), so that there are none unless they are asked for.
    pub strikes: u32,
    /// Whether each student has the questions in an order of their own.
    pub shuffle: bool,
    /// The same of each question's choices.
    pub shuffle_choices: bool,
    /// What those orders are drawn from.
    pub seed: u32,
    /// The number of the game whose absent students it is for.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub make_up: Option<u32>,
    /// For a review, each [`RosterEntry::student`](crate::RosterEntry::student) and the places of their own questions, from 0.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub own_questions: Vec<(u32, Vec<u32>)>,
}

impl OwnPace {
    /// The most [`OwnPace::minutes`].
    pub const MAX_MINUTES: u32 = 1440;

    /// Whether it is a make-up or a review, whose students and questions have been picked.
    pub fn is_for_some(&self) -> bool {
        self.make_up.is_some() || !self.own_questions.is_empty()
    }
}

/// When a student learns the key and their marks.
#[apply(words)]
#[derive(Default)]
pub enum Feedback {
    /// After each answer, which then stands. Their first attempt counts.
    #[default]
    Each,
    /// On handing in, but the key only after their last attempt. The best counts.
    End,
    /// Once it is ended, or due for the last student. The best counts.
    Due,
    /// A rule from a later version.
    #[serde(other)]
    Unknown,
}

/// Where a student is with their work. For a host or a projector, where the class is.
#[apply(words)]
#[derive(Default)]
pub enum Stage {
    /// It has yet to open.
    Early,
    /// An attempt can be begun.
    #[default]
    Open,
    /// An attempt is under way.
    Working,
    /// They have had all their attempts.
    Done,
    /// It is past due, or has been ended.
    Closed,
    /// A stage from a later version.
    #[serde(other)]
    Unknown,
}

/// What every phase says of work at one's own pace. A student's has their own times and attempts.
#[apply(fields)]
pub struct Work {
    /// Where they are with it.
    pub stage: Stage,
    /// When it opens.
    pub opens: Option<Moment>,
    /// When it is due.
    pub due: Option<Moment>,
    /// When they learn their marks.
    pub feedback: Feedback,
    /// How many attempts they may make; 0 is any number.
    pub attempts: u32,
    /// How many they have begun.
    pub attempt: u32,
    /// The time for one.
    pub limit_ms: Option<Millis>,
    /// How long until the one under way is handed in as it stands, if that is within a day.
    pub remaining_ms: Option<Millis>,
    /// The numbers of the questions that it has an answer to.
    pub answered: Vec<u32>,
    /// The percent that counts for them, once feedback is due.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub percent: Option<f64>,
    /// Whether students sign in with their private codes.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub has_codes: bool,
}

/// For hosts: students by questions. Sent when it changes, and less often the larger it is.
#[apply(fields)]
pub struct Grid {
    /// In the order of the roster, or else of arrival.
    pub rows: Vec<GridRow>,
}

/// One student in the grid.
#[apply(fields)]
pub struct GridRow {
    /// What `set_due` calls them.
    pub row: u32,
    /// Their seat, once they have joined.
    pub seat: Option<Seat>,
    /// Their name.
    pub name: String,
    /// Whether they are connected.
    pub here: bool,
    /// Where they are with it.
    pub stage: Stage,
    /// How many attempts they have begun.
    pub attempt: u32,
    /// Their due time, if it is not the class's.
    pub due: Option<Moment>,
    /// Their extra time.
    pub extra_time: ExtraTime,
    /// The round that they are on and have not answered.
    pub round: Option<u32>,
    /// How long they have been on it.
    pub for_ms: Millis,
    /// The percent that counts, once they have handed in.
    pub percent: Option<f64>,
    /// For each round, how it went in the attempt that is under way, or else in the one that counts.
    /// A blank is null, and a question that is void or is not theirs is `void`.
    pub cells: Vec<Option<Outcome>>,
}
