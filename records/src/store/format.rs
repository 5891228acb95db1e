//! Events as they are stored. Add to these; never change what an old one means.
//!
//! Where a value has the form that it has on the wire, it shares that type, which is as frozen as this is.

mod key;
mod quiz;
mod rich;
#[cfg(test)]
mod tests;
mod values;

use std::sync::Arc;

use quizcast_engine::{Credential, Event, Profile, Quiz, Step};
use quizcast_protocol::{
    Choice, Configure, ExtraTime, Millis, Moment, Response, RosterEntry, Seat,
};
use serde::{Deserialize, Serialize};

use values::{StoredCredential, answer, factor, letters, profile};

/// Serde matches this against [`Event`], so a new event does not compile until it can be stored.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Event", rename_all = "snake_case")]
enum StoredEvent {
    Began {
        #[serde(with = "quiz")]
        quiz: Arc<Quiz>,
        last_round: u32,
        last_seat: Seat,
    },
    Joined {
        seat: Seat,
        name: String,
        #[serde(rename = "token_sha256", with = "StoredCredential")]
        credential: Credential,
        #[serde(with = "profile")]
        profile: Profile,
    },
    Named {
        seat: Seat,
        name: String,
    },
    GivenTime {
        seat: Seat,
        #[serde(with = "factor")]
        extra_time: ExtraTime,
    },
    Offered {
        seat: Seat,
        #[serde(rename = "code_sha256", with = "StoredCredential")]
        code: Credential,
    },
    HandedOver {
        seat: Seat,
        #[serde(rename = "token_sha256", with = "StoredCredential")]
        credential: Credential,
    },
    Configured(Configure),
    Removed {
        seats: Vec<Seat>,
    },
    Locked {
        locked: bool,
    },
    RoundOpened,
    #[serde(serialize_with = "answer", deserialize_with = "Deserialize::deserialize")]
    Answered {
        seat: Seat,
        choice: Choice,
        after: Millis,
    },
    TimeAdded {
        #[serde(rename = "ms")]
        time: Millis,
    },
    Paused {
        #[serde(rename = "after_ms")]
        after: Millis,
    },
    Unpaused,
    RoundClosed {
        timed_out: Vec<Seat>,
    },
    Held {
        timed_out: Vec<Seat>,
    },
    VotingAgain,
    Skipped,
    Voided {
        round: u32,
    },
    Rekeyed {
        round: u32,
        #[serde(with = "letters")]
        correct: Vec<Choice>,
    },
    Revived {
        seats: Vec<Seat>,
    },
    Ended,
    Dismissed {
        seats: Vec<Seat>,
    },
    Responded {
        seat: Seat,
        response: Option<Response>,
        #[serde(rename = "after_ms")]
        after: Millis,
    },
    /// Writing or reading one here is an error. They are kept in a table of their own.
    #[serde(skip)]
    Pooled {},
    Ruled {
        round: u32,
        text: String,
        right: bool,
    },
    Screened {
        round: u32,
        text: String,
        shown: bool,
    },
    Enrolled {
        entry: RosterEntry,
    },
    Worked {
        #[serde(rename = "at_ms")]
        at: Millis,
        #[serde(with = "StoredStep")]
        step: Step,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Step", rename_all = "snake_case")]
enum StoredStep {
    Began { seat: Seat, paper: Vec<(usize, Vec<usize>)> },
    Shown { seat: Seat, place: usize },
    Gave { seat: Seat, place: usize, response: Option<Response> },
    TimedOut { seat: Seat, place: usize },
    HandedIn { seat: Seat },
    Allowed { seat: Seat },
    DueMoved { row: Option<u32>, due: Option<Moment> },
    Closed { due: Moment },
    Waited,
}

#[derive(Serialize, Deserialize)]
struct Stored(#[serde(with = "StoredEvent")] Event);

pub(super) fn encode(events: Vec<Event>) -> serde_json::Result<String> {
    serde_json::to_string(&Vec::from_iter(events.into_iter().map(Stored)))
}

pub(super) fn decode(json: &str) -> Option<Vec<Event>> {
    let stored: Vec<Stored> = serde_json::from_str(json).ok()?;
    Some(stored.into_iter().map(|Stored(event)| event).collect())
}
