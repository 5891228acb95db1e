//! A running server: its rooms, its tasks, and how it stops.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use quizcast_engine::{Quiz, Room};
use quizcast_protocol::{RoomCode, Secret};
use tokio::io::DuplexStream;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::doorway::Doorway;
use crate::room::{self, Identity, Inbox, Keeper, Memory};
use crate::store::{Entry, GameId, Header, Store, StoreError, Unfinished, Writer};
use crate::{Listener, http, limits, links, secret, socket};

const LOCAL_BUFFER_BYTES: usize = 64 * 1024;

/// What all of a server's tasks share.
#[derive(Debug)]
pub(crate) struct Shared {
    rooms: Mutex<HashMap<RoomCode, Inbox>>,
    pub(crate) doorway: Doorway,
    pub(crate) tasks: TaskTracker,
    pub(crate) stopping: CancellationToken,
}

impl Shared {
    pub(crate) fn room(&self, code: RoomCode) -> Option<Inbox> {
        self.rooms().get(&code).cloned()
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<RoomCode, Inbox>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A server, running on the current tokio runtime.
#[derive(Debug)]
pub struct Server {
    shared: Arc<Shared>,
    listen: Option<SocketAddr>,
    addresses: Vec<SocketAddr>,
}

impl Server {
    /// Serves HTTP and WebSockets on `listener`. With none, its rooms can be reached in this process only.
    pub fn start(listener: Option<Listener>) -> Self {
        let shared = Arc::new(Shared {
            rooms: Mutex::default(),
            doorway: Doorway::new(limits::UNSEATED),
            tasks: TaskTracker::new(),
            stopping: CancellationToken::new(),
        });
        let listen = listener.as_ref().map(|listener| listener.address);
        let addresses = listen.map(links::reachable).unwrap_or_default();
        if let Some(listener) = listener {
            shared.tasks.spawn(http::serve(listener.socket, shared.clone()));
        }
        Self { shared, listen, addresses }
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

    fn run_room(
        &self,
        room: Room,
        &Header { code, ref host_key, .. }: &Header,
        keeper: Keeper,
    ) -> OpenRoom {
        let links =
            self.addresses.iter().map(|address| format!("http://{address}/{code}")).collect();
        let identity = Identity { code, host_key: host_key.clone(), links };
        let (inbox, task) =
            room::start(room, identity.clone(), keeper, self.shared.stopping.clone());
        self.shared.tasks.spawn(task);
        self.shared.rooms().insert(code, inbox);
        OpenRoom { identity, memory: Memory::default(), shared: self.shared.clone() }
    }

    /// Stops listening, lets each room send what it owes, and closes every socket.
    pub async fn shut_down(self) {
        self.shared.stopping.cancel();
        self.shared.doorway.turn_away(usize::MAX);
        self.shared.tasks.close();
        // A reader that has stalled is not worth keeping the teacher waiting for.
        let _ = tokio::time::timeout(2 * limits::GOODBYE, self.shared.tasks.wait()).await;
    }
}

/// How to reach a room.
#[derive(Clone, Debug)]
pub struct OpenRoom {
    identity: Identity,
    memory: Memory,
    shared: Arc<Shared>,
}

impl OpenRoom {
    /// Its code.
    pub fn code(&self) -> RoomCode {
        self.identity.code
    }

    /// The key that makes a connection its host.
    pub fn host_key(&self) -> &Secret {
        &self.identity.host_key
    }

    /// The link that students are likeliest to reach it by, if the server listens.
    pub fn link(&self) -> Option<&str> {
        self.identity.links.first().map(String::as_str)
    }

    /// The WebSocket behind that link.
    pub fn ws(&self) -> Option<String> {
        let (origin, code) = self.link()?.strip_prefix("http")?.rsplit_once('/')?;
        Some(format!("ws{origin}/ws/{code}"))
    }

    /// Stores what a room with no store has played. A game with no rounds is not recorded, and has no id.
    pub fn save_to(&self, store: &Store, label: &str) -> Result<Option<GameId>, StoreError> {
        let header = Header {
            code: self.code(),
            host_key: self.host_key().clone(),
            listen: None,
            label: Some(label.into()),
        };
        let mut writer = Writer::new(store.clone(), header);
        writer.append(&self.memory.entries())?;
        Ok(writer.game())
    }

    /// A connection from within this process. It carries WebSocket frames, with no HTTP before them.
    pub fn connect_local(&self) -> DuplexStream {
        let (near, far) = tokio::io::duplex(LOCAL_BUFFER_BYTES);
        let (room, ticket) = (self.shared.room(self.code()), Arc::new(self.shared.doorway.enter()));
        self.shared.tasks.spawn(socket::serve(far, Vec::new(), room, ticket));
        near
    }
}
