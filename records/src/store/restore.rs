//! Adding what a [backup](super::backup) holds to what a teacher has.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read};
use std::sync::Arc;

use quizcast_engine::{Room, identity};
use quizcast_locales::{refusal, wording};
use quizcast_protocol::{ErrorCode, OwnPace, RoomCode};
use quizcast_questions::Picture;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use zip::ZipArchive;

use super::backup::{CONTENTS, Contents, SavedGame, failed};
use super::classes::MAX_NAME_CHARS;
use super::entry::{Entry, Record};
use super::error::LibraryError;
use super::journal::Journal;
use super::lock::Lock;
use super::migrations::VERSION;
use super::pools::Pools;
use super::sql::{OWN, Purpose, Row, json, unreadable, values};
use super::target::{Header, Target};
use super::{Store, pictures, work};
use crate::library::id_of;
use crate::work::GameMarks;
use crate::{Class, GameId, LibraryQuiz, secret};

/// The most that one file in a backup may unpack to.
const MAX_PART_BYTES: u64 = 256 << 20;

/// How many of each a backup added. What was there already is not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is a count")]
pub struct Restored {
    pub quizzes: u32,
    pub classes: u32,
    pub games: u32,
}

impl Store {
    /// Adds what a backup holds to what this teacher has, and replaces nothing. Doing it twice adds nothing more,
    /// so one that was cut short can be run again.
    pub fn restore(&self, backup: &[u8]) -> Result<Restored, LibraryError> {
        let not_one =
            || LibraryError::from(refusal(ErrorCode::BadMessage, wording!("not-a-backup")));
        let mut parts = Parts(ZipArchive::new(Cursor::new(backup)).map_err(|_| not_one())?);
        let contents: serde_json::Value = parts.json(CONTENTS).map_err(|_| not_one())?;
        if contents["version"].as_u64() > Some(VERSION.into()) {
            return Err(refusal(ErrorCode::BadMessage, wording!("backup-is-newer")).into());
        }
        let Contents { quizzes, classes, games, .. } =
            serde_json::from_value(contents).map_err(|_| damaged(CONTENTS))?;
        // Ids go into routes.
        let is_id = |id: &String| {
            !id.is_empty() && id.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
        };
        if !quizzes.iter().map(|it| &it.id).chain(classes.iter().map(|it| &it.id)).all(is_id) {
            return Err(damaged(CONTENTS));
        }
        let mut restored = Restored::default();
        for class in classes {
            restored.classes += u32::from(self.restore_class(class)?);
        }
        for mut quiz in quizzes {
            quiz.load_pictures(|hash| parts.picture(hash))?;
            restored.quizzes += u32::from(self.restore_quiz(quiz)?);
        }
        for number in 1..=games {
            restored.games +=
                u32::from(self.restore_game(&format!("games/{number}.json"), &mut parts)?);
        }
        Ok(restored)
    }

    /// A class that is there gains the students that it lacks, as ones who have left.
    fn restore_class(&self, mut class: Class) -> Result<bool, LibraryError> {
        let others = self.classes()?;
        if others.iter().any(|other| other.id == class.id) {
            let merge = |own: &mut Class| {
                let known = BTreeSet::from_iter(own.students.iter().map(|it| it.student));
                for mut student in
                    class.students.iter().filter(|it| !known.contains(&it.student)).cloned()
                {
                    student.has_left = true;
                    own.students.push(student);
                }
                Ok(false)
            };
            return Ok(self.change_class(&class.id, merge)?.1);
        }
        let numbered = |number: u32| {
            let ending = format!(" ({number})");
            let start = String::from_iter(class.name.chars().take(MAX_NAME_CHARS - ending.len()));
            start.trim_end().to_owned() + &ending
        };
        let mut names = [class.name.clone()].into_iter().chain((2..).map(numbered));
        let is_free = |name: &String| others.iter().all(|it| identity(&it.name) != identity(name));
        class.name = names.find(is_free).unwrap_or_default();
        self.with_library(Purpose::Write, |sql| self.save_class(sql, &mut class)).map(|()| true)
    }

    /// A quiz that has been edited since is kept, and the backup's is put beside it.
    fn restore_quiz(&self, mut quiz: LibraryQuiz) -> Result<bool, LibraryError> {
        match self.quiz(&quiz.id) {
            Ok(own) if (&own.title, &own.questions) != (&quiz.title, &quiz.questions) => {
                quiz.id = id_of(&serde_json::to_string(&quiz).map_err(failed)?);
            }
            Ok(_) | Err(LibraryError::NoSuchQuiz) => {}
            Err(error) => return Err(error),
        }
        let was_listed = self.quizzes("")?.iter().any(|listed| listed.id == quiz.id);
        self.add_quiz(&quiz, true)?;
        self.list_quiz(&quiz.id, true).map(|()| !was_listed)
    }

    /// A game is known again by its title and the millisecond at which it began.
    fn restore_game(&self, part: &str, parts: &mut Parts) -> Result<bool, LibraryError> {
        let saved: SavedGame = parts.json(part)?;
        let rows =
            saved.journal.iter().zip(0u32..).map(|(events, at)| Row(values![at, events.as_str()]));
        let pools = saved.pools.iter().map(|(pool, round)| Row(values![pool.as_str(), *round]));
        let journal =
            Journal { game: GameId(0), rows: rows.collect(), pools: Pools(pools.collect()) };
        let events = journal.events().map_err(|_| damaged(part))?;
        let room = Room::replay(events.clone()).map_err(|_| damaged(part))?;
        let (records, marks) =
            (Record::all(&[Entry::new(events, &room)])?, GameMarks::of(&room.results()));
        let mut files = BTreeMap::new();
        for hash in BTreeSet::from_iter(room.quiz().pictures().map(Picture::hash)) {
            files.extend(parts.picture(hash)?.map(|file| (hash, file)));
        }
        let header = Header {
            code: RoomCode::from_random(rand::random()),
            host_key: secret::generate(),
            listen: saved.listen.and_then(|address| address.parse().ok()),
            label: saved.label,
            class: None,
        };
        let target = Target { header, teacher: self.teacher, cursor: None, lock: Lock::File(None) };
        let twin = format!("SELECT id FROM games WHERE {OWN} AND title = ?2 AND started_at = ?3");
        let started =
            jiff::Timestamp::from_millisecond(saved.started_at).map_err(|_| damaged(part))?;
        let finished =
            saved.finished_at.filter(|&at| jiff::Timestamp::from_millisecond(at).is_ok());
        self.with_library(Purpose::Write, |sql| {
            let started = started.as_millisecond();
            let known = sql.first(&twin, values![self.teacher, room.quiz().title(), started])?;
            let game = match &known {
                Some(row) => GameId(row.number(0)?),
                None => {
                    let written = target.write((&self.database, sql), None, &records)?;
                    let game = written.cursor.ok_or_else(unreadable)?.game;
                    pictures::keep_files(sql, game, files.iter().map(|(hash, file)| (*hash, file)).collect())?;
                    let dates = "UPDATE games SET name = ?2, started_at = ?3, finished_at = coalesce(?4, finished_at) WHERE id = ?1";
                    let finished = finished.filter(|_| room.progress().finished);
                    sql.execute(dates, values![game, saved.name.as_deref(), started, finished])?;
                    game
                }
            };
            if let Some((class, counts, seats)) = &saved.work {
                let for_some = room.quiz().own_pace().is_some_and(OwnPace::is_for_some);
                let file = format!(
                    "INSERT INTO work (game, class, counts, seats, for_some, make_up_of)
                     SELECT CAST(?2 AS BIGINT), id, CAST(?4 AS BIGINT), CAST(?5 AS TEXT), CAST(?6 AS BIGINT),
                     (SELECT min(id) FROM games WHERE {OWN} AND started_at = ?7) FROM classes
                     WHERE {OWN} AND uid = ?3 ON CONFLICT DO NOTHING"
                );
                sql.execute(&file, values![self.teacher, game, class.as_str(), *counts > 0, json(seats)?, for_some, saved.make_up_of])?;
                if known.is_none() {
                    // Its whole journal is now one row.
                    work::write(sql, game, 1, &marks)?;
                }
            }
            Ok(known.is_none())
        })
    }
}

/// The files in a backup.
struct Parts<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl Parts<'_> {
    fn bytes(&mut self, name: &str, most: u64) -> Result<Vec<u8>, LibraryError> {
        let (mut bytes, file) = (Vec::new(), self.0.by_name(name).map_err(|_| damaged(name))?);
        file.take(most).read_to_end(&mut bytes).map_err(|_| damaged(name))?;
        Ok(bytes)
    }

    fn json<T: DeserializeOwned>(&mut self, name: &str) -> Result<T, LibraryError> {
        serde_json::from_slice(&self.bytes(name, MAX_PART_BYTES)?).map_err(|_| damaged(name))
    }

    /// It is checked against its hash, since other teachers' games may come to share it.
    fn picture(&mut self, hash: &str) -> Result<Option<Arc<[u8]>>, LibraryError> {
        let name = format!("pictures/{hash}");
        if self.0.index_for_name(&name).is_none() {
            return Ok(None);
        }
        let file = self.bytes(&name, 4 * Picture::MAX_BYTES as u64)?;
        if hex::encode(Sha256::digest(&file)) == hash {
            Ok(Some(file.into()))
        } else {
            Err(damaged(&name))
        }
    }
}

fn damaged(part: &str) -> LibraryError {
    refusal(ErrorCode::BadMessage, wording!("backup-is-damaged", part)).into()
}
