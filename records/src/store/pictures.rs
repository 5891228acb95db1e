//! Pictures' files, each kept once for all the games and quizzes that show it.
//!
//! A trigger counts a picture's uses down as games are deleted, and deletes it with the last. Looking for
//! pictures that no game names would race with another server that is just starting a game with one.

use std::collections::BTreeMap;
use std::sync::Arc;

use quizcast_engine::Quiz;
use quizcast_questions::Picture;

use super::error::Fault;
use super::sql::{Sql, SqlValue, values};
use crate::GameId;

pub(super) fn find(sql: &mut dyn Sql, hash: &str) -> Result<Option<Arc<[u8]>>, Fault> {
    let row = sql.first("SELECT file FROM pictures WHERE hash = ?1", values![hash])?;
    row.map(|row| row.bytes(0)).transpose()
}

/// Keeps a new game's pictures.
pub(super) fn keep(sql: &mut dyn Sql, game: GameId, quiz: &Quiz) -> Result<(), Fault> {
    let files = quiz.pictures().filter_map(|picture| Some((picture.hash(), picture.file()?)));
    keep_files(sql, game, BTreeMap::from_iter(files))
}

/// Taking them in the order of their hashes keeps two servers from a deadlock.
pub(super) fn keep_files(
    sql: &mut dyn Sql,
    game: GameId,
    files: BTreeMap<&str, &Arc<[u8]>>,
) -> Result<(), Fault> {
    for (hash, file) in files {
        add_use(sql, hash, file)?;
        sql.execute("INSERT INTO game_pictures (game, hash) VALUES (?1, ?2)", values![game, hash])?;
    }
    Ok(())
}

/// Keeps a picture for as long as a library's quiz is kept.
pub(super) fn keep_in_quiz(sql: &mut dyn Sql, quiz: i64, picture: &Picture) -> Result<(), Fault> {
    let link = "INSERT INTO quiz_pictures (quiz, hash, width, height) VALUES (?1, ?2, ?3, ?4)
         ON CONFLICT DO NOTHING RETURNING quiz";
    let Some(file) = picture.file() else { return Ok(()) };
    let linked =
        sql.first(link, values![quiz, picture.hash(), picture.width(), picture.height()])?;
    linked.map_or(Ok(()), |_| add_use(sql, picture.hash(), file))
}

/// It takes a round trip, since the time that a database is given to answer is for one.
fn add_use(sql: &mut dyn Sql, hash: &str, file: &Arc<[u8]>) -> Result<(), Fault> {
    let keep = "INSERT INTO pictures (hash, uses, file) VALUES (?1, 1, ?2)
         ON CONFLICT (hash) DO UPDATE SET uses = pictures.uses + 1";
    sql.rows(keep, vec![hash.into(), SqlValue::Bytes(file.clone())]).map(drop)
}
