//! The all-time leaderboard: the final scores of like games, kept in order by an index.

use jiff::Timestamp;
use quizcast_protocol::Scoring;
use rusqlite::{Connection, OptionalExtension, params};

use super::error::Fault;
use super::games::timestamp;
use super::{GameId, Store, StoreError, format};

const TOP: u32 = 5;

/// The best of the games with one quiz, number of questions and scoring.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// The quiz's title.
    pub title: String,
    /// How many questions it had.
    pub questions: u32,
    /// How it was scored.
    pub scoring: Scoring,
    /// The top five, the earlier result first on a tie.
    pub top: Vec<HighScore>,
}

/// One player's result in one game.
#[derive(Clone, Debug, PartialEq)]
pub struct HighScore {
    /// Their name.
    pub name: String,
    /// Their score.
    pub score: u64,
    /// When the game ended.
    pub date: Timestamp,
    /// The game.
    pub game: GameId,
}

impl Store {
    /// The boards of the quiz with this title, in any case, or else of every quiz.
    pub fn boards(&self, title: Option<&str>) -> Result<Vec<Board>, StoreError> {
        let wanted = title.map(str::to_lowercase);
        self.with(|connection| {
            let snapshot = connection.transaction()?;
            let mut query = snapshot.prepare(
                "SELECT id, title FROM boards ORDER BY lower(title), questions, scoring",
            )?;
            let mut boards = Vec::new();
            for row in query.query_map([], |row| Ok((row.get(0)?, row.get::<_, String>(1)?)))? {
                let (id, title) = row?;
                if wanted.as_ref().is_none_or(|wanted| *wanted == title.to_lowercase()) {
                    boards.push(board(&snapshot, id)?);
                }
            }
            Ok(boards)
        })
    }

    /// The board that a finished game is on, and the place there, from 1, of its best score.
    pub fn board_of(&self, game: GameId) -> Result<Option<(Board, u32)>, StoreError> {
        self.with(|connection| {
            let snapshot = connection.transaction()?;
            let found = snapshot.query_row(
                "SELECT board, 1 + (
                     SELECT count(*) FROM scores AS other WHERE other.board = own.board AND other.score >= own.score
                     AND (other.score > own.score OR (other.finished_at, other.game) < (own.finished_at, own.game))
                 ) FROM scores AS own WHERE game = ? AND place = 0",
                [game],
                |row| Ok((row.get(0)?, row.get(1)?)),
            );
            found.optional()?.map(|(id, place)| Ok((board(&snapshot, id)?, place))).transpose()
        })
    }
}

fn board(connection: &Connection, id: i64) -> Result<Board, Fault> {
    let mut best = connection.prepare_cached(
        "SELECT name, score, finished_at, game FROM scores WHERE board = ?
         ORDER BY score DESC, finished_at, game, place LIMIT ?",
    )?;
    let top = best.query_map(params![id, TOP], |row| {
        let score = row.get::<_, i64>(1)?.unsigned_abs();
        Ok(HighScore { name: row.get(0)?, score, date: timestamp(row, 2)?, game: row.get(3)? })
    })?;
    let top = top.collect::<Result<_, _>>()?;
    Ok(connection.query_row(
        "SELECT title, questions, scoring FROM boards WHERE id = ?",
        [id],
        |row| {
            let scoring = format::meaning(&format::SCORINGS, &row.get::<_, String>(2)?)
                .unwrap_or(Scoring::Unknown);
            Ok(Board { title: row.get(0)?, questions: row.get(1)?, scoring, top })
        },
    )?)
}

/// Sets a finished game's scores, best first, in place of any that it had.
pub(super) fn record(
    connection: &Connection,
    game: GameId,
    scores: &[(String, u64)],
) -> Result<(), Fault> {
    connection.execute("DELETE FROM scores WHERE game = ?", [game])?;
    if scores.is_empty() {
        return drop_empty_boards(connection);
    }
    let (board, finished_at): (i64, i64) = connection.query_row(
        "INSERT INTO boards (title, questions, scoring) SELECT title, questions, scoring FROM games WHERE id = ?1
         ON CONFLICT DO UPDATE SET title = title RETURNING id, (SELECT finished_at FROM games WHERE id = ?1)",
        [game],
        |row| Ok((row.get(0)?, row.get(1)?)),
    )?;
    let mut insert = connection.prepare("INSERT INTO scores VALUES (?, ?, ?, ?, ?, ?)")?;
    for ((name, score), place) in scores.iter().zip(0u32..) {
        insert.execute(params![
            game,
            place,
            board,
            finished_at,
            name,
            i64::try_from(*score).unwrap_or(i64::MAX)
        ])?;
    }
    Ok(())
}

pub(super) fn drop_empty_boards(connection: &Connection) -> Result<(), Fault> {
    connection.execute(
        "DELETE FROM boards WHERE NOT EXISTS (SELECT 1 FROM scores WHERE board = boards.id)",
        [],
    )?;
    Ok(())
}
