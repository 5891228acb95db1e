//! A room's events on their way to the store.
//!
//! One commit is under way at a time, off the runtime. What happens meanwhile makes up the next,
//! so a burst of answers takes a few commits. A commit that fails is tried again until it works,
//! unless the database will never take it. Then the room goes back to what is stored.

use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Mutex, MutexGuard};
use quizcast_engine::{Event, Room, Step};
use quizcast_records::{Entry, LeaseId, StoreError, Writer};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep_until};

const RETRY: Duration = Duration::from_millis(500);
/// After a commit of several events more are likely, so the next waits a millisecond for each, up to this.
const LONGEST_GATHER: Duration = Duration::from_millis(20);

/// The entries of a room that has no store, which its owner may save later.
#[derive(Clone, Debug, Default)]
pub(crate) struct Memory(Arc<Mutex<Vec<Entry>>>);

impl Memory {
    pub(crate) fn entries(&self) -> MutexGuard<'_, Vec<Entry>> {
        self.0.lock()
    }

    /// The file of a picture in one of its games.
    pub(crate) fn picture(&self, hash: &str) -> Option<Arc<[u8]>> {
        let entries = self.entries();
        let mut pictures = entries.iter().filter_map(Entry::begins).flat_map(|it| it.pictures());
        pictures.find(|picture| picture.hash() == hash)?.file().cloned()
    }
}

/// Where a room's events go.
#[expect(clippy::large_enum_variant, reason = "a room has just one")]
pub(crate) enum Storage {
    Store(Writer),
    Memory(Memory),
}

impl Storage {
    pub(crate) fn lease(&self) -> Option<LeaseId> {
        if let Self::Store(writer) = self { writer.lease() } else { None }
    }
}

struct Commit {
    task: JoinHandle<(Writer, JournalNews)>,
    entries: Arc<Vec<Entry>>,
}

/// What a journal has to tell its room.
pub(super) enum JournalNews {
    /// It is time to [`Journal::commit`].
    Due,
    /// A commit is durable, so what waited for it can go out.
    Stored,
    Failed(StoreError),
    /// The database refused a commit for this reason, so the room must go back to this.
    Undone(Box<Room>, String),
}

pub(super) struct Journal {
    /// None while a commit has the writer.
    storage: Option<Storage>,
    commit: Option<Commit>,
    waiting: Vec<Entry>,
    /// Whether anything but joins and answers is waiting.
    urgent: bool,
    gather_until: Instant,
}

impl Journal {
    pub(super) fn new(storage: Storage) -> Self {
        Self {
            storage: Some(storage),
            commit: None,
            waiting: Vec::new(),
            urgent: false,
            gather_until: Instant::now(),
        }
    }

    /// Takes what has just happened in the room.
    pub(super) fn note(&mut self, room: &mut Room) {
        let events = room.take_events();
        if events.is_empty() {
            return;
        }
        let urgent = !events.iter().all(is_routine);
        match &self.storage {
            Some(Storage::Memory(memory)) => Entry::new(events, room).join(&mut memory.entries()),
            _ => {
                self.urgent |= urgent;
                Entry::new(events, room).join(&mut self.waiting);
            }
        }
    }

    /// Whether everything that has happened is stored.
    pub(super) fn is_clear(&self) -> bool {
        self.commit.is_none() && self.waiting.is_empty()
    }

    /// Whether the phase that the room is in is stored, and so may be shown.
    pub(super) fn phase_is_stored(&self) -> bool {
        let unstored =
            self.commit.iter().flat_map(|commit| commit.entries.iter()).chain(&self.waiting);
        let harmless = |event: &Event| is_routine(event) || matches!(event, Event::Paused { .. });
        unstored.flat_map(|entry| &entry.events).all(harmless)
    }

    /// Starts storing what is waiting.
    pub(super) fn commit(&mut self) {
        let Some(Storage::Store(writer)) = self.storage.take() else { return };
        let entries = Arc::new(std::mem::take(&mut self.waiting));
        let others =
            entries.iter().map(|entry| entry.events.len() as u64).sum::<u64>().saturating_sub(1);
        (self.urgent, self.gather_until) =
            (false, Instant::now() + LONGEST_GATHER.min(Duration::from_millis(others)));
        self.commit =
            Some(Commit { task: append(writer, entries.clone(), Duration::ZERO), entries });
    }

    /// Safe to cancel.
    pub(super) async fn news(&mut self) -> JournalNews {
        let Some(commit) = &mut self.commit else {
            if self.waiting.is_empty() {
                pending::<()>().await;
            } else if !self.urgent && self.gather_until > Instant::now() {
                sleep_until(self.gather_until).await;
            }
            return JournalNews::Due;
        };
        // The task is cancelled only when the runtime stops, and this one with it.
        let Ok((writer, news)) = (&mut commit.task).await else { return pending().await };
        if let JournalNews::Failed(_) = news {
            commit.task = append(writer, commit.entries.clone(), RETRY);
            return news;
        }
        if let JournalNews::Undone(..) = news {
            self.waiting.clear();
        }
        (self.storage, self.commit) = (Some(Storage::Store(writer)), None);
        news
    }

    pub(super) async fn close(self) {
        if let Some(Storage::Store(writer)) = self.storage
            && let Ok(Err(error)) = tokio::task::spawn_blocking(|| writer.close()).await
        {
            tracing::warn!("{error}");
        }
    }
}

fn append(
    writer: Writer,
    entries: Arc<Vec<Entry>>,
    delay: Duration,
) -> JoinHandle<(Writer, JournalNews)> {
    tokio::spawn(async move {
        if !delay.is_zero() {
            tokio::time::sleep(delay).await;
        }
        let (writer, outcome) = writer.append_together(&entries).await;
        let news = match outcome {
            Ok(()) => JournalNews::Stored,
            // Going back records a pause, so a database that refuses even that is simply failing.
            Err(StoreError::Refused(why)) if !only_pauses(&entries) => {
                // The wait keeps a caller who sends the same again from causing a tight loop.
                tokio::time::sleep(RETRY).await;
                match writer.stored_room().await {
                    Ok(room) => JournalNews::Undone(Box::new(room), why),
                    Err(error) => JournalNews::Failed(error),
                }
            }
            Err(error) => JournalNews::Failed(error),
        };
        (writer, news)
    })
}

fn only_pauses(entries: &[Entry]) -> bool {
    entries.iter().flat_map(|entry| &entry.events).all(|it| matches!(it, Event::Paused { .. }))
}

fn is_routine(event: &Event) -> bool {
    matches!(
        event,
        Event::Joined { .. } | Event::Answered { .. } | Event::Worked { step: Step::Waited, .. }
    )
}
