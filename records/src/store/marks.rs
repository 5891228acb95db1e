//! Markbooks: which games are in them, and what is read from them.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use jiff::Timestamp;
use quizcast_engine::{Results, sent_key};
use quizcast_locales::{refusal, wording};
use quizcast_protocol::{ErrorCode, QuizQuestion, Reveal, make};
use quizcast_questions::{Editable, Key, Kind, Question};
use serde::{Deserialize, Serialize};

use super::error::{Fault, LibraryError};
use super::journal::Journal;
use super::sql::{OWN, Purpose, Row, json, values};
use super::{Store, StoreError, work};
use crate::work::{GameMarks, Seats};
use crate::{Class, Difficulty, GameId, LibraryQuiz, Markbook, MarkbookColumn};

const MAX_TITLE_CHARS: usize = 200;

/// Where a game is filed. In a change, what is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Filing {
    /// What it is called. A blank one is its quiz's title.
    pub title: Option<String>,
    /// The id of its class, or a blank for none.
    pub class: Option<String>,
    /// Whether it is in the mean.
    pub counts: Option<bool>,
    /// The student in each seat, where that is settled, or null for nobody of the class.
    pub seats: Seats,
}

impl Store {
    /// A class and its marks, with or without the rows of those who have left.
    pub fn markbook(
        &self,
        id: &str,
        with_leavers: bool,
    ) -> Result<(Class, Markbook), LibraryError> {
        let columns = "marks, coalesce(name, title), finished_at, counts";
        let (class, all) = self.read_work(id, columns, |game, started, row| {
            let (title, finished, counts) = (row.parse(3)?, row.has(4), row.number::<u8>(5)? > 0);
            Ok((
                MarkbookColumn { title, game, started, finished, counts, mean: None },
                row.json(2)?,
            ))
        })?;
        let markbook = Markbook::new(&class, with_leavers, all);
        Ok((class, markbook))
    }

    /// What a class finds hard.
    pub fn difficulty(&self, id: &str) -> Result<Difficulty, LibraryError> {
        let read = |game, started, row: &Row| Ok((game, started, row.json(2)?));
        Ok(Difficulty::new(self.read_work(id, "work.questions", read)?.1))
    }

    /// A quiz, not yet in the library, of up to `most` questions that a class should see again.
    pub fn review(&self, id: &str, most: usize) -> Result<LibraryQuiz, LibraryError> {
        let name = self.class(id)?.name;
        let (mut quiz, mut games) = (LibraryQuiz::new(&format!("Review: {name}")), BTreeMap::new());
        for hard in self.difficulty(id)?.for_review(most, Timestamp::now()) {
            let results: &Results = match games.entry(hard.game) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let row = self.with(Purpose::Read, |sql| Ok(self.find(sql, hard.game)?.0))?;
                    new.insert(self.replayed(row)?.1)
                }
            };
            let played =
                results.quiz.questions().get(hard.place).zip(results.rounds.get(hard.place));
            let Some((played, reveal)) = played else { continue };
            // A correction says more of the key than a quiz that may not have had it.
            match self.in_library(&hard.id)?.filter(|_| !reveal.rekeyed) {
                Some(edited) => quiz.add(&edited, Editable::of(&edited)),
                None => quiz.add(played, corrected(played, reveal)),
            }
        }
        if quiz.questions.is_empty() {
            return Err(refusal(ErrorCode::BadQuiz, wording!("nothing-to-review", name)).into());
        }
        quiz.load_pictures(|hash| self.picture(hash))?;
        Ok(quiz)
    }

    /// Where a game is filed.
    pub fn filing(&self, game: GameId) -> Result<Filing, StoreError> {
        let (row, summary) = self.with(Purpose::Read, |sql| self.find(sql, game))?;
        self.catch_up("game", row.into())?;
        let find = "SELECT uid, counts, seats FROM work JOIN classes ON id = class WHERE game = ?1";
        self.with(Purpose::Read, |sql| {
            let title = Some(summary.title.clone());
            let Some(work) = sql.first(find, values![row])? else {
                return Ok(Filing { title, ..Filing::default() });
            };
            let (class, counts) = (work.optional(0)?, Some(work.number::<u8>(1)? > 0));
            Ok(Filing { title, class, counts, seats: work.json(2)? })
        })
    }

    /// Renames a game, moves it to a class, says who its players were, or leaves it out of the mean.
    pub fn file_game(&self, game: GameId, change: &Filing) -> Result<Filing, LibraryError> {
        self.with_library(Purpose::Write, |sql| {
            let row = self.find(sql, game)?.0;
            if let Some(title) = &change.title {
                let name = String::from_iter(title.trim().chars().take(MAX_TITLE_CHARS));
                sql.execute(
                    "UPDATE games SET name = nullif(?2, '') WHERE id = ?1",
                    values![row, &*name],
                )?;
            }
            if change.class.as_deref() == Some("") {
                sql.execute("DELETE FROM work WHERE game = ?1", values![row])?;
                sql.execute("UPDATE games SET label = NULL WHERE id = ?1", values![row])?;
            } else if let Some(id) = &change.class {
                let (class, Class { name, .. }) = self.find_class(sql, id)?;
                sql.execute(
                    "DELETE FROM work WHERE game = ?1 AND class <> ?2",
                    values![row, class],
                )?;
                let file = "INSERT INTO work (game, class) VALUES (?1, ?2) ON CONFLICT DO NOTHING";
                sql.execute(file, values![row, class])?;
                sql.execute("UPDATE games SET label = ?2 WHERE id = ?1", values![row, &*name])?;
            }
            let hold =
                "UPDATE work SET counts = coalesce(?2, counts) WHERE game = ?1 RETURNING seats";
            let Some(work) = sql.first(hold, values![row, change.counts.map(u32::from)])? else {
                return Ok(());
            };
            let mut seats: Seats = work.json(0)?;
            seats.extend(&change.seats);
            let settle = "UPDATE work SET seats = ?2, journal_rows = 0 WHERE game = ?1";
            sql.execute(settle, values![row, json(&seats)?])
        })?;
        Ok(self.filing(game)?)
    }

    /// Reads each of a class's games that has a marked question, the oldest first. The `columns` follow two others.
    fn read_work<T>(
        &self,
        id: &str,
        columns: &str,
        read: impl Fn(GameId, Timestamp, &Row) -> Result<T, Fault>,
    ) -> Result<(Class, Vec<T>), LibraryError> {
        let (row, class) = self.with_library(Purpose::Read, |sql| self.find_class(sql, id))?;
        self.catch_up("class", row)?;
        let all = format!(
            "SELECT coalesce(number, id), started_at, {columns} FROM work JOIN games ON id = game
             WHERE class = ?1 AND work.questions <> '[]' ORDER BY started_at, id"
        );
        let work = self.with(Purpose::Read, |sql| {
            let rows = sql.rows(&all, values![row])?;
            rows.iter().map(|row| read(GameId(row.number(0)?), row.time(1)?, row)).collect()
        })?;
        Ok((class, work))
    }

    /// Sums up those games that have gone on since they last were, among the work that has this `value` in `column`.
    fn catch_up(&self, column: &str, value: i64) -> Result<(), StoreError> {
        let behind = format!(
            "SELECT game FROM work JOIN games ON id = game WHERE {column} = ?1 AND rounds > 0
             AND EXISTS (SELECT 1 FROM journal WHERE journal.game = work.game AND sequence = journal_rows)"
        );
        let games: Vec<u32> = self.with(Purpose::Read, |sql| {
            sql.rows(&behind, values![value])?.iter().map(|row| row.number(0)).collect()
        })?;
        games.into_iter().try_for_each(|game| self.sum_up(GameId(game)))
    }

    /// Brings the markbook's row for a game up to date with its journal.
    pub(super) fn sum_up(&self, row: GameId) -> Result<(), StoreError> {
        let (rows, results) = self.replayed(row)?;
        let marks = GameMarks::of(&results);
        self.with(Purpose::Write, |sql| work::write(sql, row, rows, &marks))
    }

    /// How many rows a game's journal has, and what they come to.
    fn replayed(&self, row: GameId) -> Result<(u32, Results), StoreError> {
        let journal = self.with(Purpose::Read, |sql| Journal::read(sql, row))?;
        let rows = journal.cursor().sequence;
        Ok((rows, journal.replay().map_err(|fault| self.database.error(fault))?.results()))
    }

    /// A question as the library has it now, if it has it and it plays.
    fn in_library(&self, id: &str) -> Result<Option<Question>, LibraryError> {
        let find = format!(
            "SELECT quizzes.uid, question FROM quizzes JOIN quiz_questions ON quiz = id AND quiz_questions.uid = ?2
             WHERE {OWN} AND deleted_at IS NULL ORDER BY used_at DESC LIMIT 1"
        );
        let found: Option<(String, Editable)> = self.with(Purpose::Read, |sql| {
            let row = sql.first(&find, values![self.teacher, id])?;
            row.map(|row| Ok((row.parse(0)?, row.json(1)?))).transpose()
        })?;
        let Some((quiz, question)) = found else { return Ok(None) };
        Ok(question.question(&self.quiz_pictures(&quiz)?.known_pictures()).ok())
    }
}

/// A question with the key that its round ended with. Of several right choices for a `single`, the first stays.
fn corrected(question: &Question, reveal: &Reveal) -> Editable {
    let (asked, is_single) = (&reveal.asked, question.kind() == Kind::Single);
    let sent = make!(QuizQuestion {
        kind: asked.kind,
        correct: reveal
            .correct
            .iter()
            .copied()
            .take(if is_single { 1 } else { usize::MAX })
            .collect(),
        accept: reveal.accept.clone(),
        items: asked.items.clone(),
        match_case: matches!(question.key(), Key::Text { match_case: true, .. }),
        wildcard: matches!(question.key(), Key::Text { wildcard: true, .. }),
    });
    let mut editable =
        Editable::with_key(question, sent_key(&sent).as_ref().unwrap_or(question.key()));
    for other in reveal.correct.iter().skip(1).filter(|_| is_single) {
        if editable.answers.iter().filter(|answer| !answer.text.is_empty()).count() > 2 {
            editable.answers.get_mut(other.index()).into_iter().for_each(|it| it.text.clear());
        }
    }
    editable
}
