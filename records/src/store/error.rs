//! What can go wrong with the store, in a teacher's words.

use quizcast_protocol::Refusal;

use crate::GameId;

/// Why the store could not do something.
#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    /// The database cannot be trusted.
    #[error(
        "{database} is damaged ({why}), and has been left as it is. Move it aside, or use another folder with --data"
    )]
    Damaged {
        /// The database.
        database: String,
        /// What was found.
        why: String,
    },
    /// A later quizcast wrote the database.
    #[error(
        "{0} is from a newer version of quizcast, and has been left as it is. Upgrade, or use another with --data or --database"
    )]
    Newer(String),
    /// The system refused, perhaps not for long.
    #[error("cannot use {database}: {why}")]
    Unavailable {
        /// The database.
        database: String,
        /// What the system said.
        why: String,
    },
    /// No game has that id.
    #[error("there is no game {0}. `quizcast results` lists them")]
    NoSuchGame(GameId),
    /// Another process has the game.
    #[error("game {0} is running in another window. `quizcast console` attaches to it")]
    Running(GameId),
    /// The game cannot be resumed.
    #[error("game {0} is finished. `quizcast results {0}` reports on it")]
    Finished(GameId),
    /// The rules do not allow a change, or the database will never take it.
    #[error("{0}")]
    Refused(String),
    /// The room has another owner now, or has been closed.
    #[error("this server no longer has the room")]
    Deposed,
    /// The teacher may open no more rooms.
    #[error(
        "you have {0} rooms in use, which is the most that this server allows. Close one first"
    )]
    TooManyRooms(u32),
    /// A teacher has that name.
    #[error(
        "there is already a teacher called {0}. To replace a lost key, remove them and add them again: their games are kept"
    )]
    TeacherExists(String),
    /// No teacher has that name.
    #[error("there is no teacher called {0}. `quizcast teacher list` shows them")]
    NoSuchTeacher(String),
}

/// Why something could not be done with a teacher's quizzes or classes.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LibraryError {
    /// They have no quiz with that id.
    #[error("there is no such quiz")]
    NoSuchQuiz,
    /// They have no class with that id.
    #[error("there is no such class")]
    NoSuchClass,
    /// The class has no such student.
    #[error("there is no such student in that class")]
    NoSuchStudent,
    /// An edit is of an earlier version.
    #[error("the quiz has been changed elsewhere since that version")]
    Stale,
    /// It would break a rule.
    #[error(transparent)]
    Refused(Box<Refusal>),
    /// The store failed.
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<Refusal> for LibraryError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal.into())
    }
}

/// A failure that has yet to be given the database's name.
#[derive(Debug, derive_more::From)]
pub(super) enum Fault {
    Damaged(String),
    Newer,
    Unavailable(String),
    /// It is the data that the database will not take, so trying again is no use.
    Rejected(String),
    #[from]
    Other(StoreError),
    #[from(LibraryError)]
    Library(Box<LibraryError>),
}

impl Fault {
    pub(super) fn of(self, database: &str) -> StoreError {
        match self {
            Self::Damaged(why) => StoreError::Damaged { database: database.into(), why },
            Self::Newer => StoreError::Newer(database.into()),
            Self::Unavailable(why) => StoreError::Unavailable { database: database.into(), why },
            Self::Rejected(why) => StoreError::Refused(format!("the database refused it: {why}")),
            Self::Other(error) => error,
            Self::Library(error) => StoreError::Refused(error.to_string()),
        }
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Self::Unavailable(error.to_string())
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        LibraryError::from(refusal).into()
    }
}
