//! The all-time leaderboard: the final scores of like games that have the same teacher, or none.

use jiff::Timestamp;
use quizcast_protocol::Scoring;

use super::error::Fault;
use super::sql::{Purpose, Row, Sql, values};
use super::{Store, StoreError};
use crate::GameId;

const TOP: u32 = 5;
/// The scores in the games of the teacher `?1`.
const SCORES: &str = "final_scores JOIN games ON id = game
    AND coalesce(teacher, 0) = coalesce(CAST(?1 AS BIGINT), 0)";
/// That a game is like another. With 1 for `?5`, that it was played alone too, where nobody could have joined.
const LIKE: &str = "title = ?2 AND questions = ?3 AND scoring = ?4
    AND (CAST(?5 AS BIGINT) = 0 OR listen IS NULL)";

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
        let all = format!(
            "SELECT teacher, title, questions, scoring, CAST(0 AS BIGINT) FROM {SCORES} WHERE place = 0
             GROUP BY teacher, title, questions, scoring ORDER BY lower(title), questions, scoring"
        );
        self.with(Purpose::Read, |sql| {
            let mut boards = Vec::new();
            for like in sql.rows(&all, values![self.teacher])? {
                let title = like.text(1)?.to_lowercase();
                if wanted.as_ref().is_none_or(|wanted| *wanted == title) {
                    boards.push(board(sql, &like)?);
                }
            }
            Ok(boards)
        })
    }

    /// The board that a finished game is on, and the place there, from 1, of its best score.
    /// A game played alone is compared with others played alone, so it shows nothing of any class.
    pub fn board_of(&self, game: GameId) -> Result<Option<(Board, u32)>, StoreError> {
        let own = format!(
            "SELECT teacher, title, questions, scoring, CAST(CASE WHEN listen IS NULL THEN 1 ELSE 0 END AS BIGINT),
             score, finished_at, id FROM {SCORES} WHERE id = ?2 AND place = 0"
        );
        let place = format!(
            "SELECT 1 + count(*) FROM {SCORES}
             WHERE {LIKE} AND (score > ?6 OR score = ?6 AND (finished_at, id) < (?7, ?8))"
        );
        self.with(Purpose::Read, |sql| {
            let Some(own) = sql.first(&own, values![self.teacher, game])? else { return Ok(None) };
            Ok(Some((board(sql, &own)?, sql.one(&place, own.0)?.number(0)?)))
        })
    }
}

/// The board for a row that begins with the parameters of [`SCORES`] and [`LIKE`].
fn board(sql: &mut dyn Sql, like: &Row) -> Result<Board, Fault> {
    let best = format!(
        "SELECT final_scores.name, score, finished_at, coalesce(number, id) FROM {SCORES} WHERE {LIKE} AND place < {TOP}
         ORDER BY score DESC, finished_at, id, place LIMIT {TOP}"
    );
    let best = sql.rows(&best, like.0.iter().take(5).cloned().collect())?;
    let high_score = |row: &Row| {
        let (name, score) = (row.parse(0)?, row.number(1)?);
        Ok(HighScore { name, score, date: row.time(2)?, game: GameId(row.number(3)?) })
    };
    Ok(Board {
        title: like.parse(1)?,
        questions: like.number(2)?,
        scoring: serde_json::from_value(like.text(3)?.into()).unwrap_or(Scoring::Unknown),
        top: best.iter().map(high_score).collect::<Result<_, Fault>>()?,
    })
}
