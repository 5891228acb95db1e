//! What a room hands to the store.

use std::sync::Arc;

use quizcast_engine::{Event, Progress, Quiz, Room};
use quizcast_protocol::RosterEntry;

use super::error::StoreError;
use super::format;
use super::pools::PoolChanges;
use crate::work::GameMarks;

/// Some events of one game, and where they leave it.
#[derive(Debug)]
#[doc(hidden)]
pub struct Entry {
    pub events: Vec<Event>,
    progress: Progress,
    /// The final names, as shared screens show them, and scores, best first, if these events set or changed them.
    scores: Option<Vec<(String, u64)>>,
    /// The same for a markbook, if the game has a roster and so may have a class.
    marks: Option<Arc<GameMarks>>,
}

impl Entry {
    /// The events that `room` has just been through.
    pub fn new(events: Vec<Event>, room: &Room) -> Self {
        let progress = room.progress();
        let arrivals_only = events.iter().all(|event| matches!(event, Event::Joined { .. }));
        let is_final = progress.finished && !arrivals_only;
        // Nobody sees another's mark for work at their own pace, so it is on no leaderboard.
        let scores = (is_final && !progress.own_pace).then(|| room.scores());
        let has_marks = is_final && !room.quiz().roster().is_empty();
        let marks = has_marks.then(|| GameMarks::of(&room.results()).into());
        Self { events, progress, scores, marks }
    }

    /// Adds to a list of entries, which has one for each game.
    pub fn join(self, entries: &mut Vec<Self>) {
        match entries.last_mut() {
            Some(last) if self.begins().is_none() => {
                last.events.extend(self.events);
                (last.progress, last.scores) = (self.progress, self.scores.or(last.scores.take()));
                last.marks = self.marks.or(last.marks.take());
            }
            _ => entries.push(self),
        }
    }

    /// The quiz of the game that these events begin, if they do.
    pub fn begins(&self) -> Option<&Arc<Quiz>> {
        if let Some(Event::Began { quiz, .. }) = self.events.first() { Some(quiz) } else { None }
    }
}

/// An entry as it will be stored.
#[derive(Debug)]
pub(super) struct Record {
    pub(super) events: String,
    pub(super) pooled: PoolChanges,
    pub(super) begins: Option<Arc<Quiz>>,
    pub(super) progress: Progress,
    pub(super) scores: Option<Vec<(String, u64)>>,
    pub(super) marks: Option<Arc<GameMarks>>,
    pub(super) enrolled: Vec<RosterEntry>,
}

impl Record {
    pub(super) fn all(entries: &[Entry]) -> Result<Vec<Self>, StoreError> {
        let record = |entry: &Entry| {
            let (pooled, events) = PoolChanges::split(&entry.events);
            let events = format::encode(events);
            let events = events.map_err(|error| StoreError::Refused(error.to_string()))?;
            let (begins, scores) = (entry.begins().cloned(), entry.scores.clone());
            let enrolled = entry.events.iter().filter_map(|event| match event {
                Event::Enrolled { entry } => Some(entry.clone()),
                _ => None,
            });
            let (progress, marks) = (entry.progress, entry.marks.clone());
            Ok(Self {
                events,
                pooled,
                begins,
                progress,
                scores,
                marks,
                enrolled: enrolled.collect(),
            })
        };
        entries.iter().map(record).collect()
    }
}
