//! Sends each game to the sheet as it finishes, on a thread that no room ever waits for.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use parking_lot::Mutex;
use quizcast_client::Dialer;
use quizcast_protocol::{Secret, ServerMessage};
use quizcast_records::GameId;
use quizcast_sheets::{Fault, ScoreTab, Scores};
use tokio::sync::oneshot;
use tokio::task::{JoinSet, block_in_place, spawn_blocking};

use crate::archive::Archive;
use crate::sheet::SheetOptions;
use crate::text::{Tell, printable};

/// How long quitting waits for a game that is still on its way.
const LAST_CHANCE: Duration = Duration::from_secs(10);

/// A handle on the thread that sends.
#[derive(Clone)]
pub struct SheetSender {
    /// Where names and scores will go, as the teacher is told before anyone plays.
    pub(crate) notice: String,
    shared: Arc<Shared>,
    /// Asks the thread to send what is due. A sender in it is dropped once that is done.
    wake: mpsc::Sender<Option<oneshot::Sender<()>>>,
}

struct Shared {
    archive: Archive,
    /// What `quizcast results GAME` needs to send a game later.
    flags: String,
    tell: Tell,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The host keys of the rooms whose games go to the sheet.
    rooms: Vec<Secret>,
    /// The games that those rooms have had, if they are on a school's server.
    seen: BTreeSet<GameId>,
    sent: BTreeMap<GameId, Scores>,
    trouble: Option<String>,
    /// Whether news is held for `finish` to tell, as it must be while a screen is showing.
    is_quiet: bool,
    held: Vec<String>,
    watchers: JoinSet<()>,
}

impl SheetSender {
    /// Checks the key and the sheet. A network that is down stops no lesson.
    pub fn start(
        sheet: &SheetOptions,
        archive: Archive,
        data: &Path,
        has_screen: bool,
        tell: Tell,
    ) -> Result<Self> {
        let mut tab = sheet.open(data)?;
        let notice = printable(&match tab.check() {
            Ok(tab) => format!("Names and scores will go to the Google Sheet {tab}."),
            Err(Fault::Refused(why)) => bail!("--sheet: {}", printable(&why)),
            Err(why) => format!(
                "The sheet is unchecked, because {why}. Names and scores will go there if they can."
            ),
        });
        tell(&notice);
        let flags = sheet.flags() + &archive.flags(data);
        let state = Mutex::new(State { is_quiet: has_screen, ..State::default() });
        let shared = Arc::new(Shared { archive, flags, tell, state });
        let (wake, wakes) = mpsc::channel();
        let sender = Self { notice, shared: shared.clone(), wake };
        std::thread::Builder::new().spawn(move || {
            while let Ok(first) = wakes.recv() {
                let _waiting: Vec<_> = [first].into_iter().chain(wakes.try_iter()).collect();
                shared.send_due(&mut tab);
            }
        })?;
        Ok(sender)
    }

    /// Sends whichever of a room's stored games are finished, and not in the sheet as they now stand.
    pub(crate) fn send_finished(&self, host_key: &Secret) {
        let rooms = &mut self.shared.state.lock().rooms;
        if !rooms.contains(host_key) {
            rooms.push(host_key.clone());
        }
        let _ = self.wake.send(None);
    }

    /// Watches a room, and sends whenever it shows final scores, which it does again after a
    /// correction. A room shows nothing that is not stored.
    pub(crate) fn follow(&self, dialer: Dialer, host_key: &Secret) {
        self.send_finished(host_key);
        let (shared, wake) = (self.shared.clone(), self.wake.clone());
        let watcher = quizcast_client::watch(dialer, move |message| match message {
            ServerMessage::Finished(_) => _ = wake.send(None),
            ServerMessage::Question(_) => {
                let shared = shared.clone();
                spawn_blocking(move || shared.note_current_games());
            }
            _ => {}
        });
        self.shared.state.lock().watchers.spawn(watcher);
    }

    /// Gives what is still due a last chance, and says what became of each game. The screen must be free.
    pub async fn finish(self) -> Result<()> {
        let Self { shared, wake, .. } = self;
        shared.state.lock().is_quiet = true;
        shared.state.lock().watchers.abort_all();
        let mut due = block_in_place(|| shared.due());
        if due.as_ref().is_ok_and(|due| !due.is_empty()) {
            (shared.tell)("Sending names and scores to the sheet…");
            let (waiting, done) = oneshot::channel();
            let _ = wake.send(Some(waiting));
            let _ = tokio::time::timeout(LAST_CHANCE, done).await;
            due = block_in_place(|| shared.due());
        }
        shared.state.lock().held.iter().for_each(|said| (shared.tell)(said));
        let unsent: Vec<_> = due?.iter().map(|scores| shared.unsent(scores.game)).collect();
        ensure!(unsent.is_empty(), unsent.join("\n"));
        Ok(())
    }
}

impl Shared {
    /// A school's server tells only which game a room has now, so each is noted while it is played.
    fn note_current_games(&self) -> Result<()> {
        let Archive::School(remote) = &self.archive else { return Ok(()) };
        for room in remote.rooms()? {
            let mut state = self.state.lock();
            if state.rooms.contains(&room.host_key) {
                state.seen.extend(room.game.map(|game| game.id));
            }
        }
        Ok(())
    }

    fn finished(&self) -> Result<Vec<GameId>> {
        match &self.archive {
            Archive::Local(store) => {
                let rooms = self.state.lock().rooms.clone();
                let games = rooms.iter().map(|room| store.finished_in(room));
                Ok(games.collect::<Result<Vec<_>, _>>()?.concat())
            }
            Archive::School(_) => {
                self.note_current_games()?;
                let games = self.archive.games(u32::MAX)?.into_iter().map(|it| it.game);
                let finished: BTreeSet<_> =
                    games.filter(|game| game.finished).map(|game| game.id).collect();
                Ok(finished.intersection(&self.state.lock().seen).copied().collect())
            }
        }
    }

    fn due(&self) -> Result<Vec<Scores>> {
        let mut due = Vec::new();
        for game in self.finished()? {
            let scores = self.archive.scores(game)?;
            if self.state.lock().sent.get(&game) != Some(&scores) {
                due.push(scores);
            }
        }
        Ok(due)
    }

    fn send_due(&self, tab: &mut ScoreTab) {
        let troubled = |why: &str| self.state.lock().trouble = Some(printable(why));
        // Games that cannot be read now are tried again, and reported, by `finish`.
        for scores in self.due().unwrap_or_default() {
            match tab.send(&scores, troubled) {
                Ok(said) => {
                    let (mut state, said) = (self.state.lock(), printable(&said));
                    state.sent.insert(scores.game, scores);
                    if state.is_quiet { state.held.push(said) } else { (self.tell)(&said) }
                }
                Err(fault) => {
                    troubled(&fault.to_string());
                    if !self.state.lock().is_quiet {
                        (self.tell)(&format!("warning: {}", self.unsent(scores.game)));
                    }
                }
            }
        }
    }

    fn unsent(&self, game: GameId) -> String {
        let why = self.state.lock().trouble.clone();
        let place = if let Archive::Local(_) = self.archive { "here" } else { "on the server" };
        format!(
            "game {game} could not be sent to the sheet: {}. It is saved {place}, and this sends it:\n  quizcast results {game} {}",
            why.as_deref().unwrap_or("Google did not answer in time"),
            self.flags,
        )
    }
}
