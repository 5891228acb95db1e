//! The facts of a game. Everything that outlives a connection is a function of them.

use std::sync::Arc;

use quizcast_protocol::{Choice, Configure, ExtraTime, Millis, Response, RosterEntry, Seat};

use crate::{Quiz, Step};

/// What a seat belongs to: in practice the hash of its token, so that a stored game holds no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Credential(pub [u8; 32]);

/// What a player brings to a game besides their name.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Profile {
    /// Their place on the roster, from 0.
    pub entry: Option<usize>,
    /// Their team.
    pub team: Option<String>,
    /// Their extra time.
    pub extra_time: ExtraTime,
    /// Whether their name is kept off shared screens.
    pub flagged: bool,
}

impl Profile {
    /// That of the student at a place on the roster.
    pub(crate) fn listed(place: usize, entry: &RosterEntry) -> Self {
        let (team, extra_time) = (entry.team.clone(), entry.extra_time);
        Self { entry: Some(place), team, extra_time, flagged: false }
    }

    /// What everyone but the player and the teacher sees of their `name`.
    pub(crate) fn shown_name(&self, seat: Seat, name: &str) -> String {
        if self.flagged { format!("Player {seat}") } else { name.into() }
    }
}

/// Something that happened in a room. A game's events, from its [`Event::Began`] on, stand alone:
/// [`Room::replay`](crate::Room::replay) needs nothing from the games before it.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(not(feature = "_exhaustive"), non_exhaustive)]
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
        /// The rest.
        profile: Profile,
    },
    /// The host changed a player's name, or allowed the one that they have.
    Named {
        /// The player.
        seat: Seat,
        /// The name that all screens now show.
        name: String,
    },
    /// The host set a player's extra time, from the next round on.
    GivenTime {
        /// The player.
        seat: Seat,
        /// How much.
        extra_time: ExtraTime,
    },
    /// The host offered a seat to whoever has a code.
    Offered {
        /// The seat.
        seat: Seat,
        /// What stands for the code.
        code: Credential,
    },
    /// Someone took up that offer.
    HandedOver {
        /// The seat.
        seat: Seat,
        /// What opens it from now on.
        credential: Credential,
    },
    /// The host changed how the game is played. A new number of teams deals everyone afresh.
    Configured(Configure),
    /// The host removed players, and all that they had done in the game.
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
    /// Voting ended, and the answer was held back.
    Held {
        /// As in [`Event::RoundClosed`], which repeats them.
        timed_out: Vec<Seat>,
    },
    /// The open round became a first vote, and a second opened, paused.
    VotingAgain,
    /// The open round closed void.
    Skipped,
    /// The host struck a closed round from the game.
    Voided {
        /// The round.
        round: u32,
    },
    /// The host changed a closed round's right answers.
    Rekeyed {
        /// The round.
        round: u32,
        /// What is right now.
        correct: Vec<Choice>,
    },
    /// The host put players back in, from the next round on.
    Revived {
        /// Their seats.
        seats: Vec<Seat>,
    },
    /// The game ended. An open round counts nowhere.
    Ended,
    /// The host removed players from the room after the game had ended. Their marks stay.
    Dismissed {
        /// Their seats.
        seats: Vec<Seat>,
    },
    /// A player responded to an open round of any kind but `single`.
    Responded {
        /// Who.
        seat: Seat,
        /// What, unless it is anonymous and has been [`Event::Pooled`].
        response: Option<Response>,
        /// How far into the round.
        after: Millis,
    },
    /// A round gained or lost anonymous responses. Its place among the events would tell whose they are,
    /// so store it apart from them and in no order. It may be replayed at any point after [`Event::Began`].
    Pooled {
        /// The round.
        round: u32,
        /// The responses that it gained.
        added: Vec<Response>,
        /// The one that a player changed their mind about.
        withdrawn: Option<Response>,
    },
    /// The host ruled on a typed answer to a closed round.
    Ruled {
        /// The round.
        round: u32,
        /// The answer.
        text: String,
        /// Whether it is right.
        right: bool,
    },
    /// The host let a typed answer to a closed round onto shared screens, or kept it off them.
    Screened {
        /// The round.
        round: u32,
        /// The answer.
        text: String,
        /// Whether it may be shown.
        shown: bool,
    },
    /// The host added a student to the end of the roster.
    Enrolled {
        /// The student.
        entry: RosterEntry,
    },
    /// Something happened in work at one's own pace.
    Worked {
        /// The work's clock, which counts only while its room runs.
        at: Millis,
        /// What.
        step: Step,
    },
}
