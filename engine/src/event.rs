//! The facts of a game. Everything that outlives a connection is a function of them.

use std::sync::Arc;

use quizcast_protocol::{Choice, Millis, Seat};

use crate::Quiz;

/// What a seat belongs to: in practice the hash of its token, so that a stored game holds no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Credential(pub [u8; 32]);

/// Something that happened in a room. A game's events, from its [`Event::Began`] on, stand alone:
/// [`Room::replay`](crate::Room::replay) needs nothing from the games before it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// A game's lobby opened. Players who stay from the last game join again, in their old seats.
    Began {
        /// What is played.
        quiz: Arc<Quiz>,
        /// The last round that the room had opened.
        last_round: u32,
        /// The last seat that the room had given out.
        last_seat: Seat,
    },
    /// A player took a seat.
    Joined {
        /// The seat.
        seat: Seat,
        /// Their name.
        name: String,
        /// What brings them back.
        credential: Credential,
    },
    /// The host removed players.
    Removed {
        /// Their seats.
        seats: Vec<Seat>,
    },
    /// The host locked or unlocked the room.
    Locked {
        /// Whether it is now locked.
        locked: bool,
    },
    /// The next question went out.
    RoundOpened,
    /// A player answered the open round.
    Answered {
        /// Who.
        seat: Seat,
        /// What.
        choice: Choice,
        /// How far into the round.
        after: Millis,
    },
    /// The open round got longer.
    TimeAdded {
        /// By how much.
        time: Millis,
    },
    /// The clock stopped.
    Paused {
        /// How far into the round, or the wait after it.
        after: Millis,
    },
    /// The clock started again.
    Unpaused,
    /// The open round closed.
    RoundClosed {
        /// Who was there and did not answer. Any other silent player missed it.
        timed_out: Vec<Seat>,
    },
    /// The host put players back in, from the next round on.
    Revived {
        /// Their seats.
        seats: Vec<Seat>,
    },
    /// The game ended. An open round counts nowhere.
    Ended,
}
