//! Takes each game to the sheet as it finishes, on a thread that no room ever waits for.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use anyhow::{Context, ensure};
use futures::{SinkExt, StreamExt};
use parking_lot::Mutex;
use quizcast_protocol::{Hello, Secret, ServerMessage, Watch};
use quizcast_server::{GameId, OpenRoom, Store, StoreError};
use tokio::sync::oneshot;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::Role;

use super::SheetFlags;
use super::markbook::Markbook;
use super::net::Fault;
use super::rows::Scores;
use crate::tell;

/// How long quitting waits for a game that is still on its way.
const LAST_CHANCE: Duration = Duration::from_secs(10);
const RECONNECT: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub(crate) struct Courier {
    /// What the players' teacher is told before they play.
    pub(crate) promise: String,
    shared: Arc<Shared>,
    /// Asks for a round of deliveries. A sender in it is dropped once that round is over.
    wake: mpsc::Sender<Option<oneshot::Sender<()>>>,
}

struct Shared {
    flags: SheetFlags,
    data: PathBuf,
    store: Store,
    ledger: Mutex<Ledger>,
}

#[derive(Default)]
struct Ledger {
    /// The host keys of the rooms whose games go to the sheet.
    rooms: Vec<Secret>,
    sent: BTreeMap<GameId, Scores>,
    trouble: Option<String>,
    /// Whether news is told as it comes. If not, a screen is in the way, or `finish` will tell it.
    aloud: bool,
    held: Vec<String>,
}

impl Courier {
    /// Checks the key and the sheet, if one was named. A network that is down stops no lesson.
    pub(crate) fn start(
        flags: &SheetFlags,
        data: &Path,
        has_screen: bool,
    ) -> anyhow::Result<Option<Self>> {
        let Some(mut markbook) = flags.markbook(data)? else { return Ok(None) };
        let promise = match markbook.check() {
            Ok(tab) => format!("Names and scores will go to the Google Sheet {tab}."),
            Err(refused @ Fault::Refused(_)) => return Err(refused).context("--sheet"),
            Err(why) => format!(
                "The sheet is unchecked, because {why}. Names and scores will go there if they can."
            ),
        };
        tell(&promise);
        let ledger = Mutex::new(Ledger { aloud: !has_screen, ..Ledger::default() });
        let store = Store::open(data)?;
        let shared = Arc::new(Shared { flags: flags.clone(), data: data.into(), store, ledger });
        let (wake, wakes) = mpsc::channel();
        let courier = Self { promise, shared: shared.clone(), wake };
        std::thread::Builder::new().spawn(move || {
            while let Ok(first) = wakes.recv() {
                let _waiting: Vec<_> = [first].into_iter().chain(wakes.try_iter()).collect();
                shared.deliver(&mut markbook);
            }
        })?;
        Ok(Some(courier))
    }

    /// Sends whichever of a room's stored games are finished, and not in the sheet as they now stand.
    pub(crate) fn collect(&self, room: &OpenRoom) {
        let rooms = &mut self.shared.ledger.lock().rooms;
        if !rooms.contains(room.host_key()) {
            rooms.push(room.host_key().clone());
        }
        let _ = self.wake.send(None);
    }

    /// Collects from a stored room whenever it shows final scores, which it does again after a correction.
    pub(crate) fn follow(&self, room: &OpenRoom) {
        self.collect(room);
        let (courier, room) = (self.clone(), room.clone());
        tokio::spawn(async move {
            loop {
                courier.watch(&room).await;
                tokio::time::sleep(RECONNECT).await;
            }
        });
    }

    /// Joins as a projector does, until the line ends. A room tells of nothing that is not stored.
    async fn watch(&self, room: &OpenRoom) -> Option<()> {
        let mut socket =
            WebSocketStream::from_raw_socket(room.connect_local(), Role::Client, None).await;
        let hello = serde_json::to_string(&Hello::Watch(Watch::default())).ok()?;
        socket.send(Message::text(hello)).await.ok()?;
        loop {
            if let Message::Text(text) = socket.next().await?.ok()?
                && let Ok(ServerMessage::Finished(_)) = serde_json::from_str(&text)
            {
                self.collect(room);
            }
        }
    }
}

/// Gives what is still due a last chance, and says what became of each game. The screen must be free.
pub(crate) async fn finish(courier: Option<Courier>) -> anyhow::Result<()> {
    let Some(Courier { shared, wake, .. }) = courier else { return Ok(()) };
    shared.ledger.lock().aloud = false;
    if !shared.due()?.is_empty() {
        tell("Sending names and scores to the sheet…");
        let (waiting, delivered) = oneshot::channel();
        let _ = wake.send(Some(waiting));
        let _ = tokio::time::timeout(LAST_CHANCE, delivered).await;
    }
    let unsent: Vec<_> = shared.due()?.iter().map(|scores| shared.unsent(scores.game)).collect();
    shared.ledger.lock().held.iter().for_each(|said| tell(said));
    ensure!(unsent.is_empty(), unsent.join("\n"));
    Ok(())
}

impl Shared {
    fn due(&self) -> Result<Vec<Scores>, StoreError> {
        let (rooms, mut due) = (self.ledger.lock().rooms.clone(), Vec::new());
        for room in rooms {
            for game in self.store.finished_in(&room)? {
                let scores = Scores::new(&self.store.report(game)?, self.store.fingerprint(game)?);
                if self.ledger.lock().sent.get(&game) != Some(&scores) {
                    due.push(scores);
                }
            }
        }
        Ok(due)
    }

    fn deliver(&self, markbook: &mut Markbook) {
        let troubled = |why: &str| self.ledger.lock().trouble = Some(why.into());
        // A store that cannot be read now is tried again, and reported, by `finish`.
        for scores in self.due().unwrap_or_default() {
            match markbook.send(&scores, troubled) {
                Ok(said) => {
                    let mut ledger = self.ledger.lock();
                    ledger.sent.insert(scores.game, scores);
                    if ledger.aloud { tell(&said) } else { ledger.held.push(said) }
                }
                Err(fault) => {
                    troubled(&fault.to_string());
                    if self.ledger.lock().aloud {
                        tell(&format!("warning: {}", self.unsent(scores.game)));
                    }
                }
            }
        }
    }

    fn unsent(&self, game: GameId) -> String {
        let why = self.ledger.lock().trouble.clone();
        format!(
            "game {game} could not be sent to the sheet: {}. It is saved here, and this sends it:\n  {}",
            why.as_deref().unwrap_or("Google did not answer in time"),
            self.flags.command(game, &self.data),
        )
    }
}
