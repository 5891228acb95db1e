//! A running server: its rooms, its tasks, and how it stops.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::Arc;

use parking_lot::Mutex;
use quizcast_engine::{Quiz, Room};
use quizcast_protocol::{RoomCode, Ssh};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::doorway::Doorway;
use crate::room::{self, Identity, Inbox, Keeper, Memory};
use crate::school::{School, SchoolOptions};
use crate::store::{Entry, Header, Store, StoreError, Unfinished, Writer};
use crate::{Listener, OpenRoom, PublicUrl, http, limits, links, secret};

/// What all of a server's tasks share.
#[derive(Debug)]
pub(crate) struct Shared {
    rooms: Mutex<HashMap<RoomCode, Inbox>>,
    /// With a school, the rooms are all its own.
    pub(crate) school: Option<Arc<School>>,
    pub(crate) doorway: Doorway,
    pub(crate) tasks: TaskTracker,
    pub(crate) stopping: CancellationToken,
}

impl Shared {
    fn new() -> Self {
        Self {
            rooms: Mutex::default(),
            school: None,
            doorway: Doorway::new(limits::UNSEATED),
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
        }
    }

    pub(crate) fn room(&self, code: RoomCode) -> Option<Inbox> {
        self.rooms.lock().get(&code).cloned()
    }
}

/// A server, running on the current tokio runtime.
#[derive(Debug)]
pub struct Server {
    shared: Arc<Shared>,
    ssh: Option<Ssh>,
    listen: Option<SocketAddr>,
    /// What its links begin with, the likeliest first.
    origins: Vec<PublicUrl>,
}

impl Server {
    /// Serves HTTP and WebSockets on `listener`. With none, its rooms can be reached in this process only.
    pub fn start(listener: Option<Listener>) -> Self {
        let addresses = listener.iter().flat_map(|listener| links::reachable(listener.address));
        let origins = addresses.map(|address| PublicUrl::at(address, false)).collect();
        Self::launch(listener, origins, Shared::new())
    }

    /// Serves a school: teachers open rooms over HTTP, and other servers may share the `store`.
    pub async fn start_school(
        listener: Listener,
        store: Store,
        options: SchoolOptions,
    ) -> Result<Self, StoreError> {
        let addresses = links::reachable(listener.address);
        let origins = match &options.public_url {
            Some(url) => vec![url.clone()],
            None => addresses.iter().map(|&at| PublicUrl::at(at, options.tls.is_some())).collect(),
        };
        let likeliest = || addresses.first().unwrap_or(&listener.address).to_string();
        let reached = (options.advertise.clone().unwrap_or_else(likeliest), origins.clone());
        let shared = Shared::new();
        let life = (shared.tasks.clone(), shared.stopping.clone());
        let school = Some(School::start(store, options, reached, life).await?);
        Ok(Self::launch(Some(listener), origins, Shared { school, ..shared }))
    }

    fn launch(listener: Option<Listener>, origins: Vec<PublicUrl>, shared: Shared) -> Self {
        let (shared, listen) = (Arc::new(shared), listener.as_ref().map(Listener::address));
        if let Some(listener) = listener {
            shared.tasks.spawn(http::serve(listener.socket, shared.clone()));
        }
        Self { shared, ssh: None, listen, origins }
    }

    /// Has the rooms that it opens show this in place of its own addresses.
    pub fn with_public_url(self, url: Option<PublicUrl>) -> Self {
        Self { origins: url.map_or(self.origins, |url| vec![url]), ..self }
    }

    /// Has the rooms that it opens tell their screens of a way in by SSH.
    pub fn with_ssh(self, ssh: Option<Ssh>) -> Self {
        Self { ssh, ..self }
    }

    /// Where it is likeliest to be reached, if it listens.
    pub fn url(&self) -> Option<&PublicUrl> {
        self.origins.first()
    }

    /// Opens a room in the lobby of `quiz`, whose game is lost unless it is [saved](OpenRoom::save_to).
    pub fn open_room(&self, quiz: Quiz) -> OpenRoom {
        let memory = Memory::default();
        let room =
            self.run_room(Room::new(quiz), &self.new_header(None), Keeper::Memory(memory.clone()));
        OpenRoom { memory, ..room }
    }

    /// Opens a room that stores everything before it tells anyone. It blocks until its lobby is stored.
    pub fn open_stored_room(
        &self,
        quiz: Quiz,
        store: &Store,
        label: Option<String>,
    ) -> Result<OpenRoom, StoreError> {
        let (mut room, header) = (Room::new(quiz), self.new_header(label));
        let mut writer = Writer::new(store.clone(), header.clone());
        writer.append(&[Entry::new(room.take_events(), &room)])?;
        Ok(self.run_room(room, &header, Keeper::Store(writer)))
    }

    /// Carries a game on, with the code, the host key and the tokens that it had.
    pub fn resume_room(&self, game: Unfinished) -> OpenRoom {
        let header = game.header().clone();
        self.run_room(game.room, &header, Keeper::Store(game.writer))
    }

    fn new_header(&self, label: Option<String>) -> Header {
        let code = loop {
            let code = RoomCode::from_random(rand::random());
            if self.shared.room(code).is_none() {
                break code;
            }
        };
        Header { code, host_key: secret::generate(), listen: self.listen, label }
    }

    fn run_room(&self, room: Room, header: &Header, keeper: Keeper) -> OpenRoom {
        let identity = Identity { ssh: self.ssh.clone(), ..Identity::new(header, &self.origins) };
        let (inbox, task) =
            room::start(room, identity.clone(), keeper, self.shared.stopping.clone());
        self.shared.tasks.spawn(task);
        self.shared.rooms.lock().insert(header.code, inbox);
        OpenRoom { identity, memory: Memory::default(), shared: self.shared.clone() }
    }

    /// Stops listening, lets each room send what it owes, and closes every socket.
    pub async fn shut_down(self) {
        self.shared.stopping.cancel();
        self.shared.doorway.turn_away(usize::MAX);
        self.shared.tasks.close();
        // A reader that has stalled is not worth keeping the teacher waiting for.
        let patience =
            if self.shared.school.is_some() { limits::DRAIN } else { 2 * limits::GOODBYE };
        let _ = tokio::time::timeout(patience, self.shared.tasks.wait()).await;
        if let Some(school) = &self.shared.school {
            school.retire().await;
        }
    }
}

impl Identity {
    pub(crate) fn new(&Header { code, ref host_key, .. }: &Header, origins: &[PublicUrl]) -> Self {
        let links = origins.iter().map(|origin| origin.link(code)).collect();
        Self { code, host_key: host_key.clone(), links, ssh: None }
    }
}
