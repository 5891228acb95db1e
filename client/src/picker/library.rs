//! What the picker needs of the program around it, which knows about packs and files.

use quizcast_protocol::{Level, Quiz, RosterEntry, Settings};

/// The quizzes that this computer has. Errors are sentences for the teacher.
pub trait Library: Sync {
    /// What to list, with each group's entries together.
    fn entries(&self) -> Vec<Entry>;

    /// The source that a typed path means.
    fn locate(&self, typed: &str) -> String;

    /// Reads a source.
    fn open(&self, source: &str) -> Result<Bank, String>;

    /// The options to start from.
    fn defaults(&self) -> Options;

    /// Draws one game's questions from a source.
    fn draw(&self, source: &str, options: &Options) -> Result<Quiz, String>;
}

/// A library that also knows about rosters.
pub trait ClassLibrary: Library {
    /// The teacher's classes: each one's name and students.
    fn classes(&self) -> Vec<(String, Vec<RosterEntry>)> {
        Vec::new()
    }

    /// The students in the file at a typed path.
    fn read_roster(&self, path: &str) -> Result<Vec<RosterEntry>, String>;

    /// As [`Library::draw`], for a game that lets in only these students, or with none, anyone.
    fn draw_for(
        &self,
        roster: Vec<RosterEntry>,
        source: &str,
        options: &Options,
    ) -> Result<Quiz, String>;
}

/// A row of the list.
#[derive(Clone, Debug, Default)]
pub struct Entry {
    /// What the library knows it by.
    pub source: String,
    /// The heading that it stands under.
    pub group: String,
    /// Its name.
    pub title: String,
    /// A few words about it.
    pub detail: String,
    /// A small picture in text, or nothing.
    pub art: String,
}

/// What a source holds.
#[derive(Clone, Debug)]
pub struct Bank {
    /// Its name.
    pub title: String,
    /// How many questions can be played.
    pub questions: u32,
    /// The levels that have any.
    pub levels: Vec<Level>,
    /// Their categories.
    pub categories: Vec<String>,
    /// The order that suits them.
    pub order: Order,
    /// Warnings, and the questions that were skipped.
    pub notes: Vec<String>,
    /// A pack's picture, or nothing.
    pub art: String,
}

/// Which questions to ask, and how to play them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// This many at random, or all.
    pub count: Option<u32>,
    /// Only this level.
    pub level: Option<Level>,
    /// Only this category.
    pub category: Option<String>,
    /// The order, or the bank's own.
    pub order: Option<Order>,
    /// The rules.
    pub settings: Settings,
}

/// The order in which questions are asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Easy, then Medium, then Hard.
    Ladder,
    /// At random.
    Shuffle,
    /// As written.
    File,
}
