//! A running room, as the program that opened it holds it.

use std::sync::Arc;

use quizcast_protocol::{RoomCode, Secret, Ssh};
use quizcast_records::{GameId, Header, Store, StoreError, Writer};
use tokio::io::DuplexStream;

use crate::admit::Admission;
use crate::links;
use crate::room::{Identity, Memory};

const LOCAL_BUFFER_BYTES: usize = 64 * 1024;

/// How to reach a room.
#[derive(Clone, Debug)]
pub struct OpenRoom {
    pub(crate) identity: Identity,
    pub(crate) memory: Memory,
    pub(crate) admission: Arc<Admission>,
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

    /// Where it takes students by SSH, if it does.
    pub fn ssh(&self) -> Option<&Ssh> {
        self.identity.ssh.as_ref()
    }

    /// The link that students are likeliest to reach it by, if the server listens.
    pub fn link(&self) -> Option<&str> {
        self.identity.links.first().map(String::as_str)
    }

    /// The WebSocket behind that link.
    pub fn ws(&self) -> Option<String> {
        links::socket(self.link()?)
    }

    /// Stores what a room with no store has played. A game with no rounds is not recorded, and has no id.
    pub fn save_to(&self, store: &Store, label: &str) -> Result<Option<GameId>, StoreError> {
        let header = Header {
            code: self.code(),
            host_key: self.host_key().clone(),
            listen: None,
            label: Some(label.into()),
            class: None,
        };
        let mut writer = Writer::new(store, header);
        writer.append(&self.memory.entries())?;
        writer.close()
    }

    /// What `/media/HASH` gives, for a client within this process.
    pub async fn picture(&self, hash: &str) -> Option<Arc<[u8]>> {
        self.admission.rooms.media.find(hash).await.ok().flatten()
    }

    /// A connection from within this process. It carries WebSocket frames, with no HTTP before them.
    pub fn connect_local(&self) -> DuplexStream {
        let (near, far) = tokio::io::duplex(LOCAL_BUFFER_BYTES);
        let (slot, stream) = (self.admission.pending.enter(), async { Some((far, Vec::new())) });
        let admit = self.admission.clone().admit(Some(self.code()), stream, Arc::new(slot));
        self.admission.rooms.tasks.spawn(admit);
        near
    }
}
