//! What the menu and a game played alone need of the program around them.

use std::pin::Pin;

use quizcast_protocol::{Quiz, Scoring, Secret};

use crate::net::Dialer;
use crate::picker::Library;

/// Something that may keep a disk busy, and so must not hold up the screen.
pub type Later<T> = Pin<Box<dyn Future<Output = T> + Send>>;

/// The quizzes, rooms and records of this computer. Errors are sentences for the player.
pub trait Computer: Sync {
    /// Its quizzes.
    fn library(&self) -> &dyn Library;

    /// A name as a room would write it.
    fn check_name(&self, typed: &str) -> Result<String, String>;

    /// The name that was last remembered.
    fn name(&self) -> Option<String>;

    /// Remembers a name, if it can.
    fn remember_name(&self, name: &str);

    /// The library's source for up to `most` questions that a player has missed and is due to see again, if it keeps track.
    fn missed(&self, _name: &str, _most: u32) -> Option<String> {
        None
    }

    /// Opens a room that only this program can reach.
    fn open_room(&self, quiz: Quiz) -> Result<Box<dyn SoloRoom>, String>;

    /// The all-time leaderboards.
    fn leaderboards(&self) -> Later<Result<Vec<Leaderboard>, String>>;

    /// The title of a hosted game that can be resumed.
    fn unfinished(&self) -> Later<Option<String>>;
}

/// A room for one, which closes when it is dropped.
pub trait SoloRoom: Send {
    /// The way in.
    fn dialer(&self) -> Dialer;

    /// Its host key.
    fn host_key(&self) -> Secret;

    /// Records its finished game.
    fn save(&self) -> Later<Result<Saved, String>>;
}

/// A game that has been recorded.
#[derive(Clone, Debug)]
pub struct Saved {
    /// Its leaderboard and its place there, from 1, if they could be read back.
    pub standing: Option<(Leaderboard, u32)>,
}

/// The best results of like games.
#[derive(Clone, Debug)]
pub struct Leaderboard {
    /// Their quiz.
    pub title: String,
    /// How many questions they had.
    pub questions: u32,
    /// How they were scored.
    pub scoring: Scoring,
    /// The best first.
    pub top: Vec<HighScore>,
}

/// A row of a leaderboard.
#[derive(Clone, Debug)]
pub struct HighScore {
    /// Who made it.
    pub name: String,
    /// Their score.
    pub score: u64,
    /// The day, as it should be shown.
    pub date: String,
}
