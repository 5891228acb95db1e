//! What a teacher keeps, in the data folder or on a school's server: here, games and backups.

mod classes;
mod quizzes;

use std::path::Path;

use anyhow::{Context, Result};
use quizcast_protocol::{Choice, Command, RoomCode};
use quizcast_records::{GameId, GameSummary, ListedGame, Report, Restored, Store};
use quizcast_server::PublicUrl;
use quizcast_sheets::Scores;
use ureq::http::Method;

use crate::data;
use crate::remote::Remote;
use crate::text::printable_error;
use crate::which_game::WhichGame;

/// One teacher's games, quizzes and classes.
#[derive(Clone)]
pub enum Archive {
    /// In the data folder.
    Local(Store),
    /// On a school's server.
    School(Remote),
}

/// A change to how one question of a stored game is marked.
#[derive(Clone)]
pub enum Correction {
    /// These are its right letters.
    Rekey(Vec<Choice>),
    /// This typed answer is right.
    Accept(String),
    /// This typed answer is wrong.
    Reject(String),
    /// It counts nowhere.
    Void,
}

impl Correction {
    fn command(self, round: u32) -> Command {
        match self {
            Self::Rekey(correct) => Command::Rekey { round, correct },
            Self::Accept(text) => Command::Accept { round, text, right: true },
            Self::Reject(text) => Command::Accept { round, text, right: false },
            Self::Void => Command::Void { round },
        }
    }
}

impl Archive {
    /// Signs in to the server, or with none, opens the data folder.
    pub fn open(server: Option<&PublicUrl>, data: &Path) -> Result<Self> {
        Ok(match server {
            Some(url) => Self::School(Remote::sign_in(url)?),
            None => Self::Local(Store::open(data)?),
        })
    }

    /// The flags that bring `quizcast results` to these games.
    pub fn flags(&self, data: &Path) -> String {
        match self {
            Self::Local(_) => data::flag(data),
            Self::School(remote) => format!("{} --server {}", data::flag(data), remote.url),
        }
    }

    /// The latest games.
    pub fn games(&self, most: u32) -> Result<Vec<ListedGame>> {
        match self {
            Self::Local(store) => Ok(store.listed_games(most)?),
            Self::School(remote) => remote.get(&format!("games?limit={most}")),
        }
    }

    /// The id of the game that is meant.
    pub fn find(&self, game: WhichGame) -> Result<GameId> {
        match game {
            WhichGame::Last => {
                Ok(self.games(1)?.pop().context("no game has been played yet")?.game.id)
            }
            WhichGame::Id(id) => Ok(id),
        }
    }

    /// One game, as it is listed.
    pub fn game(&self, game: GameId) -> Result<GameSummary> {
        match self {
            Self::Local(store) => Ok(store.game(game)?),
            Self::School(_) => Ok(self.report(game)?.game),
        }
    }

    /// One game's marks.
    pub fn report(&self, game: GameId) -> Result<Report> {
        match self {
            Self::Local(store) => Ok(store.report(game)?),
            Self::School(remote) => {
                let report: Report = remote.get(&format!("games/{game}?kinds=all"))?;
                let is_whole =
                    report.players.iter().all(|it| it.answers.len() == report.questions.len());
                anyhow::ensure!(is_whole, "the server's report of game {game} lacks some answers");
                Ok(report)
            }
        }
    }

    /// Gives a report the pictures that its page shows.
    pub fn add_pictures(&self, report: &mut Report) -> Result<()> {
        match self {
            Self::Local(_) => Ok(()),
            Self::School(remote) => report.load_pictures(|hash| remote.picture(hash)),
        }
    }

    /// Corrects questions, which are named by their numbers in the report: all in turn, or none.
    pub fn correct(&self, game: GameId, corrections: Vec<(u32, Correction)>) -> Result<()> {
        let questions = self.report(game)?.questions;
        let round = |number: u32| {
            let question = questions.iter().find(|question| question.number == number);
            let asked = questions.len();
            question
                .map(|question| question.round)
                .with_context(|| format!("game {game} has no question {number}: it asked {asked}"))
        };
        let mut commands = Vec::new();
        for (number, correction) in corrections {
            commands.push(correction.command(round(number)?));
        }
        let corrected = match self {
            Self::Local(store) => store.correct(game, &commands).map_err(Into::into),
            Self::School(remote) => {
                let json = serde_json::to_vec(&commands)?;
                remote.call(Method::POST, &format!("games/{game}/corrections"), &json).map(drop)
            }
        };
        corrected.context("nothing was corrected")
    }

    /// A game's rows for a sheet. Their ids come from its host key, or on a server, from when it started.
    pub(crate) fn scores(&self, game: GameId) -> Result<Scores> {
        let report = self.report(game)?;
        let fingerprint = match self {
            Self::Local(store) => store.fingerprint(game)?,
            Self::School(_) => format!("{game}t{}", report.game.started.as_millisecond()),
        };
        Ok(Scores::new(&report, fingerprint))
    }

    /// The room that would close if the game were deleted. A laptop's outlives its games.
    pub fn room_with(&self, game: GameId) -> Result<Option<RoomCode>> {
        let Self::School(remote) = self else { return Ok(None) };
        let mut rooms = remote.rooms()?.into_iter();
        Ok(rooms.find(|room| room.game.as_ref().is_some_and(|it| it.id == game)).map(|it| it.code))
    }

    /// Removes a game for good.
    pub fn delete(&self, game: GameId) -> Result<()> {
        match self {
            Self::Local(store) => Ok(store.delete(game)?),
            Self::School(remote) => {
                remote.call(Method::DELETE, &format!("games/{game}"), &[]).map(drop)
            }
        }
    }

    /// One file that holds all of this teacher's quizzes, pictures, classes and games.
    pub fn backup(&self) -> Result<Vec<u8>> {
        match self {
            Self::Local(store) => Ok(store.backup()?),
            Self::School(remote) => remote.call(Method::GET, "backup", &[]),
        }
    }

    /// Adds what such a file holds.
    pub fn restore(&self, backup: &[u8]) -> Result<Restored> {
        match self {
            Self::Local(store) => store.restore(backup).map_err(printable_error),
            Self::School(remote) => remote.post("backup", backup),
        }
        .context("the backup was not restored in full")
    }
}
