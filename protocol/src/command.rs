//! What clients send once they are in, typed by role so that a player cannot express a host's command.

use serde::{Deserialize, Serialize};

use crate::{Quiz, QuizQuestion, Seat, Settings};

/// What a player sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlayerMessage {
    /// An answer. Sending it again is harmless.
    Answer {
        /// The round that it answers.
        round: u32,
        /// A letter, in either case.
        choice: String,
    },
}

/// What the host sends. A refused command gets an `error`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Command {
    /// Moves on from a lobby or a scoreboard, and ends any pause.
    Next {
        /// The round that is showing. With any other the command is ignored, so a double click skips nothing.
        round: u32,
    },
    /// Closes a round now.
    Close {
        /// The open round.
        round: u32,
    },
    /// Stops the clock of a round, or the wait before the next.
    Pause,
    /// Starts it again.
    Unpause,
    /// Lengthens a timed round.
    AddTime {
        /// The open round.
        round: u32,
        /// How much to add.
        seconds: u32,
    },
    /// Keeps new players out, or lets them in again.
    Lock {
        /// Whether to keep them out.
        locked: bool,
    },
    /// Takes players out of the room and the game.
    Remove {
        /// Their seats.
        seats: Vec<Seat>,
    },
    /// Puts every player who is out back in, with no strikes.
    ReviveAll,
    /// Ends the game, discarding an open round.
    End,
    /// Sends ahead some questions of a quiz that is too long for one message.
    Stage {
        /// The next questions, in order.
        questions: Vec<QuizQuestion>,
    },
    /// Opens the lobby of another game with the same seats, from a lobby or a finished game.
    /// Its questions follow any that this connection has staged. See [`Quiz::into_commands`].
    NewGame(Quiz),
    /// Asks which packs are built into the server. The reply is `packs`.
    ListPacks,
    /// Does what `new_game` does, with questions that the server draws from one of its packs.
    PlayPack {
        /// The pack's name.
        pack: String,
        /// How many questions to draw; by default, all.
        count: Option<u32>,
        /// How it is played.
        #[serde(default)]
        settings: Settings,
    },
}
