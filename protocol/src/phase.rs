//! One message for each phase of a game, holding all that its screen needs.

use macro_rules_attribute::apply;

use crate::{
    Accept, Choice, FinalResult, Group, Kind, Level, Millis, Mistake, NumberLine, Picture, Rich,
    RoundResult, Row, Scoring, TeamRow, Totals, Work,
};

/// What every phase says of the game.
#[apply(fields)]
pub struct GameInfo {
    /// The quiz's title.
    pub title: String,
    /// How many questions it has.
    pub of: u32,
    /// How many strikes in a row put a player out. 0 puts nobody out.
    pub strike_limit: u32,
    /// What a right answer earns.
    pub scoring: Scoring,
    /// Its first closed round, once it has one. That tells it from the room's other games.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub first_round: Option<u32>,
    /// The kinds besides `single` that it asks, so that a client can get ready for them.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub other_kinds: Vec<Kind>,
    /// Whether any question has a formula, so that a client can get ready for it.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub has_maths: bool,
    /// Whether any question has a [`Rich`] form, for the same reason.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub has_rich: bool,
    /// In a lobby or on a scoreboard, the hashes of the next question's pictures, to be fetched now.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub next_pictures: Vec<String>,
    /// For work at one's own pace, its terms and how far it has got.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub work: Option<Box<Work>>,
}

/// Players are arriving.
#[apply(fields)]
pub struct Lobby {
    /// The game to come.
    #[serde(flatten)]
    pub game: GameInfo,
    /// The last round that the room opened, 0 at first.
    pub round: u32,
    /// How many players have a seat.
    pub players: u32,
    /// For a player, their name and team.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub you: Option<Row>,
}

/// A question as the room sees it, with no hint of the answer.
#[apply(fields)]
pub struct Asked {
    /// The round, never reused in a room.
    pub round: u32,
    /// Its place in this game, from 1.
    pub number: u32,
    /// How it is answered.
    pub kind: Kind,
    /// What is asked.
    pub prompt: String,
    /// The choices, from A on.
    pub choices: Vec<String>,
    /// What it is worth.
    pub points: u32,
    /// How hard it is.
    pub level: Level,
    /// Its topic.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    /// For `match`, what is given a choice.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub items: Vec<String>,
    /// For `number`, what is shown after it.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub unit: Option<String>,
    /// Whether responses are never stored or shown with their seats. Students are to be told so.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub anonymous: bool,
    /// Its texts with their pictures, maths, code and emphasis, if they have any.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub rich: Option<Box<Rich>>,
    /// The pictures in those.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub pictures: Vec<Picture>,
}

/// A round is open. Sent again when its timer changes.
#[apply(fields)]
pub struct Question {
    /// The game.
    #[serde(flatten)]
    pub game: GameInfo,
    /// The question.
    #[serde(flatten)]
    pub asked: Asked,
    /// The time limit, added time included, if there is a timer. A player with extra time gets their own.
    pub limit_ms: Option<Millis>,
    /// How much of it was left when this was sent.
    pub remaining_ms: Option<Millis>,
    /// Whether the clock is stopped.
    pub paused: bool,
    /// For a player, where they stand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub you: Option<Row>,
    /// Whether voting is over, and the host has yet to reveal the answer.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub held: bool,
    /// Whether this is the second vote on the question. It starts paused, for the class to talk.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub second_vote: bool,
    /// Whether that second vote has begun, so that a pause in it is not the talk before it.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub second_vote_begun: bool,
    /// Whether a player's last answer counts, and not their first.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub change_answers: bool,
    /// Whether the host has just closed it, so that a half-made response should be sent at once.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub closing: bool,
}

/// A closed round's question, its answer and the vote.
#[apply(fields)]
pub struct Reveal {
    /// The question again.
    #[serde(flatten)]
    pub asked: Asked,
    /// What was right; for `order` and `match`, as a right response has it.
    pub correct: Vec<Choice>,
    /// Why.
    pub explanation: Option<String>,
    /// How many players picked each choice; for `order`, how many had it in its right place.
    pub counts: Vec<u32>,
    /// How many answered it or timed out. Those who got it right are counted out of these.
    pub attended: u32,
    /// The counts of the first vote, if there were two.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub first_counts: Option<Vec<u32>>,
    /// Whether the round was voided or skipped.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub void: bool,
    /// Whether the host has changed its right answers.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub rekeyed: bool,
    /// For `text` and `number`, what was right.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub accept: Vec<Accept>,
    /// For every kind but `single`, how the room did.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub totals: Option<Totals>,
    /// The same of the first vote, if there were two.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub first_totals: Option<Totals>,
    /// For `match`, how many gave each item its right choice.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub item_counts: Vec<u32>,
    /// For `order` and `match`, what most often went wrong.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub mistake: Option<Mistake>,
    /// The typed responses that may be shown, the commonest first: at most 60 on the scoreboard of a
    /// projector or a host, and 5 anywhere else.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub groups: Vec<Group>,
    /// How many typed responses are in none of those groups.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub others: u32,
    /// For `open`, whether the responses are short enough for a word cloud.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub cloud: bool,
    /// For `number`, where the responses fall. Players are not sent it.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub line: Option<NumberLine>,
}

/// A round has closed. Sent again when the host changes anything on it.
#[apply(fields)]
pub struct Scoreboard {
    /// The game.
    #[serde(flatten)]
    pub game: GameInfo,
    /// The round.
    #[serde(flatten)]
    pub reveal: Reveal,
    /// The leading players.
    pub top: Vec<Row>,
    /// How many players are in the game.
    pub players: u32,
    /// How many of them are not out.
    pub still_in: u32,
    /// Whether moving on ends the game: the questions have run out, or everyone is out.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub last: bool,
    /// How many this round put out.
    pub went_out: u32,
    /// Whether the game is paused.
    pub paused: bool,
    /// How long until the game moves on by itself, if it will.
    pub next_in_ms: Option<Millis>,
    /// For a player, how the round went.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub you: Option<RoundResult>,
    /// The leading teams.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub teams: Vec<TeamRow>,
}

/// The game is over. A `lobby` may follow.
#[apply(fields)]
pub struct Finished {
    /// The game.
    #[serde(flatten)]
    pub game: GameInfo,
    /// The leading players.
    pub top: Vec<Row>,
    /// The ranks from 1 to 3 that someone holds with a score above 0, the best first.
    pub podium: Vec<PodiumStep>,
    /// How many players were in the game.
    pub players: u32,
    /// Every round played.
    pub rounds: Vec<Reveal>,
    /// The rounds that the most players did not get right, worst first, five at most.
    pub most_missed: Vec<MissedRound>,
    /// For a player, how it went. One who came after the end has an empty review.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub you: Option<FinalResult>,
    /// The leading teams.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub teams: Vec<TeamRow>,
}

/// One rank on the podium.
#[apply(fields)]
pub struct PodiumStep {
    /// The rank.
    pub rank: u32,
    /// How many players share it. [`Finished::top`] may not have room for them all.
    pub players: u32,
}

/// A round that the class found hard.
#[apply(fields)]
pub struct MissedRound {
    /// The round.
    pub round: u32,
    /// How many players got it right.
    pub correct: u32,
    /// How many answered it or timed out.
    pub attended: u32,
}
