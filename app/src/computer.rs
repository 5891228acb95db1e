//! What the menu and a game played alone get from this computer: rooms, the store and a name.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use quizcast_client::{
    Computer, Dialer, HighScore, Later, Leaderboard, Library, Saved, SoloRoom, language,
};
use quizcast_engine::{Quiz, check_name};
use quizcast_locales::{Language, wording};
use quizcast_protocol::{self as wire, Names, Secret};
use quizcast_records::{Board, Store, StoreError};
use quizcast_server::{OpenRoom, Server};

use crate::game::GameOptions;
use crate::library::{LocalLibrary, MISSED, SOLO};
use crate::sheet_sender::SheetSender;

/// The file in the data folder that holds the player's name.
const NAME: &str = "name";

/// This computer's quizzes and records, for one player.
pub struct ThisComputer {
    library: LocalLibrary,
    /// What sends each game that is saved to a sheet.
    pub sender: Option<SheetSender>,
    names: Names,
    data: PathBuf,
}

impl ThisComputer {
    /// Games start from the options in `game`, and are saved in the folder `data`.
    pub fn new(game: GameOptions, data: PathBuf) -> Self {
        let (names, mut library) = (game.settings.names, LocalLibrary::new(game));
        library.data = Some(data.clone());
        Self { names, library, sender: None, data }
    }

    /// Reads some sources as one quiz, proves that a game can be drawn, and gives its name in the library.
    pub fn load(&mut self, sources: &[String]) -> anyhow::Result<String> {
        let source = self.library.load_named(sources)?;
        self.library.draw(&source, &self.library.defaults()).map_err(anyhow::Error::msg)?;
        Ok(source)
    }

    /// Takes the warnings about that quiz, for a caller who will tell them itself.
    pub fn take_notes(&mut self) -> Vec<String> {
        self.library.named.iter_mut().flat_map(|(_, loaded)| loaded.notes.drain(..)).collect()
    }
}

impl Computer for ThisComputer {
    fn library(&self) -> &dyn Library {
        &self.library
    }

    fn check_name(&self, typed: &str) -> Result<String, String> {
        check_name(typed, self.names)
            .map_err(|why| language().translate(&why.message, why.wording.as_ref()))
    }

    fn name(&self) -> Option<String> {
        let text = fs::read_to_string(self.data.join(NAME)).ok()?;
        self.check_name(text.trim_start_matches('\u{feff}').trim()).ok()
    }

    fn remember_name(&self, name: &str) {
        // If this fails, the name is asked for again next time.
        _ = crate::file::create_folder(&self.data).and_then(|()| {
            crate::file::write(&self.data.join(NAME), format!("{name}\n").as_bytes())
        });
    }

    fn missed(&self, name: &str, most: u32) -> Option<String> {
        Some(format!("{MISSED}{most}:{name}"))
    }

    fn open_room(&self, quiz: wire::Quiz) -> Result<Box<dyn SoloRoom>, String> {
        let quiz = Quiz::try_from(quiz).map_err(|refusal| refusal.message)?;
        let server = Server::start(None);
        let room = server.open_room(quiz);
        let (data, sender) = (self.data.clone(), self.sender.clone());
        Ok(Box::new(PrivateRoom { room, server: Some(server), data, sender }))
    }

    fn leaderboards(&self) -> Later<Result<Vec<Leaderboard>, String>> {
        let boards = with_store(&self.data, |store| store.boards(None));
        Box::pin(async {
            let boards =
                boards.await.map_err(|why| language().say(&wording!("scores-unread", why)))?;
            Ok(boards.into_iter().map(|board| leaderboard(board, language())).collect())
        })
    }

    fn unfinished(&self) -> Later<Option<String>> {
        let game = with_store(&self.data, Store::unfinished);
        Box::pin(async { Some(game.await.ok()??.title) })
    }
}

struct PrivateRoom {
    room: OpenRoom,
    /// Taken only to be shut down.
    server: Option<Server>,
    data: PathBuf,
    sender: Option<SheetSender>,
}

impl SoloRoom for PrivateRoom {
    fn dialer(&self) -> Dialer {
        crate::dial::local(&self.room)
    }

    fn host_key(&self) -> Secret {
        self.room.host_key().clone()
    }

    fn save(&self) -> Later<Result<Saved, String>> {
        let (room, sender, language) = (self.room.clone(), self.sender.clone(), language());
        let saved = with_store(&self.data, move |store| {
            let standing = |game| store.board_of(game).ok().flatten();
            let standing = room.save_to(store, SOLO)?.map(standing);
            sender.iter().for_each(|sender| sender.send_finished(room.host_key()));
            Ok(standing
                .map(|found| found.map(|(board, place)| (leaderboard(board, language), place))))
        });
        Box::pin(async { Ok(Saved { standing: saved.await?.ok_or("no question was played")? }) })
    }
}

impl Drop for PrivateRoom {
    fn drop(&mut self) {
        self.server.take().map(|server| tokio::spawn(server.shut_down()));
    }
}

/// Opens the store and uses it, off the runtime and not until it is awaited.
fn with_store<T: Send + 'static>(
    data: &Path,
    work: impl FnOnce(&Store) -> Result<T, StoreError> + Send + 'static,
) -> Later<Result<T, String>> {
    let data = data.to_owned();
    Box::pin(async {
        let done = tokio::task::spawn_blocking(move || work(&Store::open(&data)?)).await;
        done.map_err(|error| error.to_string())?.map_err(|error| error.to_string())
    })
}

fn leaderboard(Board { title, questions, scoring, top }: Board, language: Language) -> Leaderboard {
    let row = |best: quizcast_records::HighScore| HighScore {
        date: day(best.date, language),
        name: best.name,
        score: best.score,
    };
    Leaderboard { title, questions, scoring, top: top.into_iter().map(row).collect() }
}

fn day(at: Timestamp, language: Language) -> String {
    let part = |format| at.to_zoned_datetime(TimeZone::system()).strftime(format).to_string();
    language.say(&wording!("date-short", year = part("%Y"), month = part("%m"), day = part("%d")))
}
