//! All of a teacher's quizzes, pictures, classes and games, as one zip.
//!
//! It holds `backup.json`, a file for each game under `games/`, and each picture under `pictures/`.
//! It has students' codes, and no teacher's or room's key. Add to what these hold; never change what they mean.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};

use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::error::{Fault, LibraryError};
use super::journal::Journal;
use super::migrations::VERSION;
use super::sql::{OWN, Purpose, Sql, values};
use super::{Store, StoreError};
use crate::work::Seats;
use crate::{Class, GameId, LibraryQuiz};

pub(super) const CONTENTS: &str = "backup.json";

#[derive(Serialize, Deserialize)]
pub(super) struct Contents {
    /// The version of the store that wrote it.
    version: u32,
    pub(super) quizzes: Vec<LibraryQuiz>,
    pub(super) classes: Vec<Class>,
    pub(super) games: usize,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SavedGame {
    pub(super) name: Option<String>,
    pub(super) label: Option<String>,
    pub(super) listen: Option<String>,
    pub(super) started_at: i64,
    pub(super) finished_at: Option<i64>,
    /// Its class's id, whether it is in the mean, and who its players were.
    pub(super) work: Option<(String, u32, Seats)>,
    /// When the game began that it is a make-up of.
    pub(super) make_up_of: Option<i64>,
    pub(super) journal: Vec<String>,
    pub(super) pools: Vec<(String, u32)>,
}

impl Store {
    /// Everything that this teacher keeps.
    pub fn backup(&self) -> Result<Vec<u8>, LibraryError> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut add = |name: &str, bytes: &[u8], method| {
            zip.start_file(name, SimpleFileOptions::default().compression_method(method))
                .map_err(failed)?;
            zip.write_all(bytes).map_err(failed)
        };
        let (mut quizzes, mut hashes) = (Vec::new(), BTreeSet::new());
        for listed in self.quizzes("")?.iter().rev() {
            let mut quiz = self.quiz(&listed.id)?;
            quiz.load_pictures(|hash| {
                Ok::<_, StoreError>(hashes.insert(hash.to_owned())).map(|_| None)
            })?;
            quizzes.push(quiz);
        }
        let all = format!("SELECT id FROM games WHERE {OWN} AND rounds > 0 ORDER BY id");
        let rows = self.with(Purpose::Read, |sql| sql.rows(&all, values![self.teacher]))?;
        let mut games = 0;
        for row in rows {
            let read = |sql: &mut dyn Sql| read_game(sql, GameId(row.number(0)?), &mut hashes);
            let Some(game) = self.with(Purpose::Read, read)? else { continue };
            games += 1;
            let game = serde_json::to_vec(&game).map_err(failed)?;
            add(&format!("games/{games}.json"), &game, CompressionMethod::Deflated)?;
        }
        for hash in hashes {
            if let Some(file) = self.picture(&hash)? {
                add(&format!("pictures/{hash}"), &file, CompressionMethod::Stored)?;
            }
        }
        let contents = Contents { version: VERSION, quizzes, classes: self.classes()?, games };
        add(
            CONTENTS,
            &serde_json::to_vec(&contents).map_err(failed)?,
            CompressionMethod::Deflated,
        )?;
        Ok(zip.finish().map_err(failed)?.into_inner())
    }
}

/// A game, unless it has just been deleted. The hashes of its pictures are added to `hashes`.
fn read_game(
    sql: &mut dyn Sql,
    game: GameId,
    hashes: &mut BTreeSet<String>,
) -> Result<Option<SavedGame>, Fault> {
    let find = "SELECT games.name, label, listen, started_at, finished_at, uid, counts, seats,
         (SELECT started_at FROM games AS earlier WHERE earlier.id = make_up_of) FROM games
         LEFT JOIN work ON game = games.id LEFT JOIN classes ON classes.id = class WHERE games.id = ?1";
    let Some(row) = sql.first(find, values![game])? else { return Ok(None) };
    for picture in sql.rows("SELECT hash FROM game_pictures WHERE game = ?1", values![game])? {
        hashes.insert(picture.parse(0)?);
    }
    let Journal { rows, pools, .. } = Journal::read(sql, game)?;
    let work = || Ok::<_, Fault>((row.parse(5)?, row.number(6)?, row.json(7)?));
    let pools = pools.0.iter().map(|pool| Ok((pool.parse(0)?, pool.number(1)?)));
    Ok(Some(SavedGame {
        name: row.optional(0)?,
        label: row.optional(1)?,
        listen: row.optional(2)?,
        started_at: row.number(3)?,
        finished_at: row.optional_number(4)?,
        work: row.has(5).then(work).transpose()?,
        make_up_of: row.optional_number(8)?,
        journal: rows.iter().map(|row| row.parse(1)).collect::<Result<_, _>>()?,
        pools: pools.collect::<Result<_, Fault>>()?,
    }))
}

pub(super) fn failed(why: impl ToString) -> LibraryError {
    StoreError::Refused(format!("the backup could not be written: {}", why.to_string())).into()
}
