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
use tokio::time::Instant;

const RETRY: Duration = Duration::from_millis(500);
/// In a hall more answers are sure to come, so they wait this long for each player, to share a commit.
/// In a class that comes to nothing.
const GATHER_A_PLAYER: Duration = Duration::from_micros(10);
const LONGEST_GATHER: Duration = Duration::from_millis(100);
/// So many make a commit's own cost too small to wait any longer for.
const ENOUGH_ANSWERS: usize = 128;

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
    last_commit: Instant,
    /// How long after that the next may wait. Only answers wait.
    gather: Duration,
}

impl Journal {
    pub(super) fn new(storage: Storage) -> Self {
        Self {
            storage: Some(storage),
            commit: None,
            waiting: Vec::new(),
            last_commit: Instant::now(),
            gather: LONGEST_GATHER,
        }
    }

    /// Takes what has just happened in the room.
    pub(super) fn note(&mut self, room: &mut Room) {
        let events = room.take_events();
        if events.is_empty() {
            return;
        }
        match &self.storage {
            Some(Storage::Memory(memory)) => Entry::new(events, room).join(&mut memory.entries()),
            _ => {
                let gathered = self.waiting.last().map_or(0, |entry| entry.events.len());
                let may_wait = gathered < ENOUGH_ANSWERS && events.iter().all(is_answer);
                let players = if may_wait { room.progress().players } else { 0 };
                self.gather = self.gather.min(GATHER_A_PLAYER * players);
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
        unstored.flat_map(|entry| &entry.events).all(|event| match event {
            Event::Joined { .. } | Event::Paused { .. } => true,
            Event::Worked { step, .. } => *step == Step::Waited,
            event => is_answer(event),
        })
    }

    /// Starts storing what is waiting.
    pub(super) fn commit(&mut self) {
        let Some(Storage::Store(writer)) = self.storage.take() else { return };
        let entries = Arc::new(std::mem::take(&mut self.waiting));
        (self.last_commit, self.gather) = (Instant::now(), LONGEST_GATHER);
        self.commit =
            Some(Commit { task: append(writer, entries.clone(), Duration::ZERO), entries });
    }

    fn next_commit(&self) -> Option<Instant> {
        (self.commit.is_none() && !self.waiting.is_empty()).then(|| self.last_commit + self.gather)
    }

    /// Until when what is waiting waits for more, if it does.
    pub(super) fn gathers_until(&self) -> Option<Instant> {
        self.next_commit().filter(|&at| at > Instant::now())
    }

    /// Has what is waiting wait no longer.
    pub(super) fn hurry(&mut self) {
        self.gather = Duration::ZERO;
    }

    /// Safe to cancel. It does not wake when [`Journal::gathers_until`] passes, so ask again then.
    pub(super) async fn news(&mut self) -> JournalNews {
        if self.next_commit().is_some_and(|at| at <= Instant::now()) {
            return JournalNews::Due;
        }
        let Some(commit) = &mut self.commit else { return pending().await };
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
            Ok(()) => {
                if let Err(error) = writer.share_corrections(&entries).await {
                    tracing::warn!("a correction did not reach a game's make-up: {error}");
                }
                JournalNews::Stored
            }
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

fn is_answer(event: &Event) -> bool {
    matches!(event, Event::Answered { .. } | Event::Responded { .. } | Event::Pooled { .. })
}
