//! The rooms that run in this process, whichever lock they are under.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};
use quizcast_engine::{Quiz, Room};
use quizcast_protocol::{RoomCode, Secret, Ssh};
use quizcast_records::{LeaseId, Owner, Store, StoreError, Unfinished};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::links::{self, PublicUrl};
use crate::media::{Media, PictureSource};
use crate::room::{self, Identity, Inbox, Storage};

#[derive(Debug)]
pub(crate) struct Running {
    pub(crate) inbox: Inbox,
    pub(crate) lease: Option<LeaseId>,
    pub(crate) stop: CancellationToken,
    pub(crate) last_used: Instant,
}

/// Its copies all have the same rooms.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rooms {
    pub(crate) running: Arc<Mutex<HashMap<RoomCode, Running>>>,
    pub(crate) listen: Option<SocketAddr>,
    /// What a new room's links begin with, the likeliest first.
    pub(crate) origins: Vec<PublicUrl>,
    /// Whether those are looked up afresh for each room, as on a laptop that goes from one network to another.
    pub(crate) refreshes_origins: bool,
    pub(crate) ssh: Option<Ssh>,
    /// Who holds a new room's lease. With nobody, it is under a file lock.
    pub(crate) leaseholder: Option<Owner>,
    pub(crate) media: Arc<Media>,
    pub(crate) tasks: TaskTracker,
    pub(crate) stopping: CancellationToken,
}

impl Rooms {
    pub(crate) fn running(&self) -> MutexGuard<'_, HashMap<RoomCode, Running>> {
        self.running.lock()
    }

    /// The links to a room, the likeliest first.
    pub(crate) fn links(&self, code: RoomCode) -> Vec<String> {
        let now = self
            .listen
            .filter(|_| self.refreshes_origins)
            .map(|listen| links::origins(listen, false));
        now.as_ref().unwrap_or(&self.origins).iter().map(|origin| origin.link(code)).collect()
    }

    /// If the room runs here, the way in, which one that is stopping no longer has.
    pub(crate) fn find(&self, code: RoomCode) -> Option<Option<Inbox>> {
        let mut running = self.running();
        let room = running.get_mut(&code)?;
        room.last_used = Instant::now();
        Some((!room.stop.is_cancelled()).then(|| room.inbox.clone()))
    }

    pub(crate) fn free_code(&self) -> RoomCode {
        loop {
            let code = RoomCode::from_random(rand::random());
            if !self.running().contains_key(&code) {
                return code;
            }
        }
    }

    /// Opens a room that stores everything before it tells anyone. It blocks until its lobby is stored.
    pub(crate) fn open(
        &self,
        store: &Store,
        quiz: Quiz,
        label: Option<String>,
        class: Option<String>,
    ) -> Result<Identity, StoreError> {
        let process = || Owner::Process { code: self.free_code(), listen: self.listen };
        let owner = self.leaseholder.unwrap_or_else(process);
        Ok(self.resume(store.open_room(owner, Room::new(quiz), label, class)?, "room opened"))
    }

    /// Runs a stored room. The log says `why`, if it is under a lease.
    pub(crate) fn resume(&self, Unfinished { room, writer }: Unfinished, why: &str) -> Identity {
        // Logs name a room by its id: its code would let a reader join it.
        writer.lease().inspect(|it| tracing::info!(room = it.room, epoch = it.epoch, "{why}"));
        let (code, host_key) = (writer.header().code, writer.header().host_key.clone());
        self.run(room, (code, host_key), Storage::Store(writer))
    }

    pub(crate) fn run(
        &self,
        room: Room,
        (code, host_key): (RoomCode, Secret),
        storage: Storage,
    ) -> Identity {
        let identity = Identity { code, host_key, links: self.links(code), ssh: self.ssh.clone() };
        let (lease, stop) = (storage.lease(), self.stopping.child_token());
        match &storage {
            Storage::Memory(memory) => self.media.add(PictureSource::Memory(memory.clone())),
            // A school serves the pictures of all its rooms, wherever they run.
            Storage::Store(_) if lease.is_some() => {}
            Storage::Store(writer) => self.media.add(PictureSource::Store(writer.store().clone())),
        }
        let (inbox, task) = room::start(room, identity.clone(), storage, stop.clone());
        let room = Running { inbox, lease, stop, last_used: Instant::now() };
        self.running().insert(code, room).inspect(|earlier| earlier.stop.cancel());
        // A task of its own, so that even a room that panics leaves the list, and can be replayed.
        let (task, running) = (self.tasks.spawn(task), self.running.clone());
        self.tasks.spawn(async move {
            let _ = task.await;
            lease.inspect(|it| tracing::info!(room = it.room, epoch = it.epoch, "room stopped"));
            running.lock().retain(|&other, room| (other, room.lease) != (code, lease));
        });
        identity
    }
}
