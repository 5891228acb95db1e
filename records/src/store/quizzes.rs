//! A teacher's library of quizzes.

use std::collections::{HashMap, HashSet};

use quizcast_engine::identity;
use quizcast_locales::{refusal, wording};
use quizcast_protocol::{ErrorCode, Refusal};
use quizcast_questions::{Editable, Picture};

use super::error::{Fault, LibraryError};
use super::sql::{OWN, Purpose, Row, Sql, json, unreadable, values};
use super::{Store, StoreError, pictures};
use crate::{LibraryQuiz, QuizEdit, QuizSummary};

const MAX_TITLE_CHARS: usize = 200;
const MAX_ID_BYTES: usize = 32;
/// How many questions are written in one round trip.
const AT_ONCE: usize = 500;

impl Store {
    /// The quizzes, the latest used first. With a `search`, those that have each of its words in
    /// their title or in one question.
    pub fn quizzes(&self, search: &str) -> Result<Vec<QuizSummary>, StoreError> {
        let listed = format!("{OWN} AND deleted_at IS NULL");
        let all = format!(
            "SELECT uid, title, questions, used_at, setup, id FROM quizzes WHERE {listed} ORDER BY used_at DESC, id DESC"
        );
        let questions = format!(
            "SELECT question, quiz FROM quiz_questions JOIN quizzes ON id = quiz WHERE {listed}"
        );
        let words = Vec::from_iter(search.split_whitespace().map(identity));
        let has_all = |text: &str| words.iter().all(|word| identity(text).contains(word));
        self.with(Purpose::Read, |sql| {
            let mut found = HashSet::<i64>::new();
            if !words.is_empty() {
                for row in sql.rows(&questions, values![self.teacher])? {
                    let question: Editable = row.json(0)?;
                    let texts = Vec::from_iter(question.texts().chain([&*question.category]));
                    found.extend(
                        has_all(&texts.join(" ")).then(|| row.number::<i64>(1)).transpose()?,
                    );
                }
            }
            let mut quizzes = Vec::new();
            for row in sql.rows(&all, values![self.teacher])? {
                if has_all(row.text(1)?) || found.contains(&row.number(5)?) {
                    let (id, title, questions) = (row.parse(0)?, row.parse(1)?, row.number(2)?);
                    let (used, setup) = (row.time(3)?, row.optional(4)?);
                    quizzes.push(QuizSummary { id, title, questions, used, setup });
                }
            }
            Ok(quizzes)
        })
    }

    /// One quiz, deleted or not, without its pictures' files.
    pub fn quiz(&self, id: &str) -> Result<LibraryQuiz, LibraryError> {
        let columns = "title, version, editor, setup, question_order";
        self.with_library(Purpose::Read, |sql| {
            let row = self.find_quiz(sql, id, &format!("SELECT id, {columns} FROM quizzes"), "")?;
            let quiz = row.number::<i64>(0)?;
            let rows = "SELECT uid, question FROM quiz_questions WHERE quiz = ?1";
            let mut all = HashMap::<String, Editable>::new();
            for row in sql.rows(rows, values![quiz])? {
                all.insert(row.parse(0)?, row.json(1)?);
            }
            let order: Vec<String> = row.json(5)?;
            let questions = order.iter().map(|id| all.remove(id).ok_or_else(unreadable));
            Ok(LibraryQuiz {
                id: id.into(),
                title: row.parse(1)?,
                version: row.number(2)?,
                editor: row.parse(3)?,
                setup: row.optional(4)?,
                questions: questions.collect::<Result<_, _>>()?,
                ..sizes(sql, quiz)?
            })
        })
    }

    /// The same with the files, as a game or a copy needs it.
    pub fn whole_quiz(&self, id: &str) -> Result<LibraryQuiz, LibraryError> {
        let mut quiz = self.quiz(id)?;
        quiz.load_pictures(|hash| self.picture(hash))?;
        Ok(quiz)
    }

    /// A quiz with nothing but the sizes of its pictures.
    pub fn quiz_pictures(&self, id: &str) -> Result<LibraryQuiz, LibraryError> {
        self.with_library(Purpose::Read, |sql| {
            let quiz = self.find_quiz(sql, id, "SELECT id FROM quizzes", "")?.number(0)?;
            sizes(sql, quiz)
        })
    }

    /// Adds a quiz, unless one has its id, and says whether it did. One that is not `listed` counts
    /// as deleted until it is [kept](Store::list_quiz).
    pub fn add_quiz(&self, quiz: &LibraryQuiz, listed: bool) -> Result<bool, LibraryError> {
        let order = Vec::from_iter(quiz.questions.iter().map(|question| question.id.clone()));
        check_order(&order)?;
        let add = "INSERT INTO quizzes (teacher, uid, title, questions, question_order, setup, used_at, deleted_at)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, now_ms(), nullif(?7 * now_ms(), 0)) ON CONFLICT DO NOTHING RETURNING id";
        let (title, setup) = (cut(&quiz.title), quiz.setup.as_ref().map(ToString::to_string));
        self.with_library(Purpose::Write, |sql| {
            let (size, order) = (order.len() as u32, json(&order)?);
            let row =
                values![self.teacher, &*quiz.id, &*title, size, order, setup.as_deref(), !listed];
            let Some(row) = sql.first(add, row)? else { return Ok(false) };
            for picture in quiz.known_pictures().values() {
                pictures::keep_in_quiz(sql, row.number(0)?, picture)?;
            }
            save_questions(sql, row.number(0)?, quiz.questions.iter()).map(|()| true)
        })
    }

    /// Saves an edit, and gives the new version. It is refused if anyone else has saved since the
    /// version that it names. A deleted quiz that is edited comes back.
    pub fn edit_quiz(&self, id: &str, edit: &QuizEdit) -> Result<u32, LibraryError> {
        edit.order.as_deref().map(check_order).transpose()?;
        let hold = "UPDATE quizzes SET used_at = now_ms(), deleted_at = NULL";
        let editor = cut(&edit.editor);
        self.with_library(Purpose::Write, |sql| {
            let row = self.find_quiz(sql, id, hold, "RETURNING id, version, editor, edit, question_order")?;
            let (quiz, version): (i64, u32) = (row.number(0)?, row.number(1)?);
            let follows_own = !editor.is_empty() && row.text(2)? == editor && edit.edit > row.number(3)?;
            if edit.version != version && !follows_own {
                return Err(LibraryError::Stale.into());
            }
            let before: Vec<String> = row.json(4)?;
            let order = edit.order.as_ref().unwrap_or(&before);
            let kept: HashSet<_> = order.iter().collect();
            let known: HashSet<_> = before.iter().chain(edit.questions.iter().map(|it| &it.id)).collect();
            if !kept.is_subset(&known) {
                return Err(LibraryError::Stale.into());
            }
            let gone = before.iter().filter(|id| !kept.contains(id)).map(|id| values![quiz, id.as_str()]);
            sql.each("DELETE FROM quiz_questions WHERE quiz = ?1 AND uid = ?2", gone.collect())?;
            save_questions(sql, quiz, edit.questions.iter().filter(|it| kept.contains(&it.id)))?;
            if *order != before {
                let reorder = "UPDATE quizzes SET question_order = ?2, questions = ?3 WHERE id = ?1";
                sql.execute(reorder, values![quiz, json(order)?, order.len() as u32])?;
            }
            let title = edit.title.as_deref().map(cut);
            let save = "UPDATE quizzes SET title = coalesce(?2, title), version = version + 1, editor = ?3, edit = ?4
                 WHERE id = ?1 RETURNING version";
            sql.one(save, values![quiz, title.as_deref(), &*editor, edit.edit])?.number(0)
        })
    }

    /// Deletes a quiz, or brings it back. A deleted one is kept for a week.
    pub fn list_quiz(&self, id: &str, listed: bool) -> Result<(), LibraryError> {
        let set =
            format!("UPDATE quizzes SET deleted_at = {}", if listed { "NULL" } else { "now_ms()" });
        self.with_library(Purpose::Write, |sql| {
            self.find_quiz(sql, id, &set, "RETURNING id").map(drop)
        })
    }

    /// Remembers how a quiz was played.
    pub fn keep_setup(&self, id: &str, setup: &serde_json::Value) -> Result<(), LibraryError> {
        self.with_library(Purpose::Write, |sql| {
            let quiz = self.find_quiz(sql, id, "SELECT id FROM quizzes", "")?.number::<i64>(0)?;
            let keep = "UPDATE quizzes SET setup = ?2, used_at = now_ms() WHERE id = ?1";
            sql.execute(keep, values![quiz, json(setup)?])
        })
    }

    /// Keeps a picture for a quiz's questions to name.
    pub fn add_picture(&self, id: &str, picture: &Picture) -> Result<(), LibraryError> {
        self.with_library(Purpose::Write, |sql| {
            let quiz = self.find_quiz(sql, id, "SELECT id FROM quizzes", "")?.number(0)?;
            pictures::keep_in_quiz(sql, quiz, picture)
        })
    }

    /// The one way from an id that a caller gave to a quiz: runs a statement, less its `WHERE`, on that row.
    fn find_quiz(&self, sql: &mut dyn Sql, id: &str, start: &str, end: &str) -> Result<Row, Fault> {
        let statement = format!("{start} WHERE {OWN} AND uid = ?2 {end}");
        Ok(sql.first(&statement, values![self.teacher, id])?.ok_or(LibraryError::NoSuchQuiz)?)
    }
}

fn sizes(sql: &mut dyn Sql, quiz: i64) -> Result<LibraryQuiz, Fault> {
    let rows =
        sql.rows("SELECT hash, width, height FROM quiz_pictures WHERE quiz = ?1", values![quiz])?;
    let pictures = rows.iter().map(|row| Ok((row.parse(0)?, (row.number(1)?, row.number(2)?))));
    Ok(LibraryQuiz { pictures: pictures.collect::<Result<_, Fault>>()?, ..LibraryQuiz::default() })
}

fn save_questions<'a>(
    sql: &mut dyn Sql,
    quiz: i64,
    questions: impl Iterator<Item = &'a Editable>,
) -> Result<(), Fault> {
    let save = "INSERT INTO quiz_questions (quiz, uid, question) VALUES (?1, ?2, ?3)
         ON CONFLICT (quiz, uid) DO UPDATE SET question = excluded.question";
    for some in Vec::from_iter(questions).chunks(AT_ONCE) {
        let rows = some.iter().map(|it| Ok(values![quiz, it.id.as_str(), json(it)?]));
        sql.each(save, rows.collect::<Result<_, Fault>>()?)?;
    }
    Ok(())
}

fn check_order(order: &[String]) -> Result<(), Refusal> {
    let is_id = |id: &&String| {
        (1..=MAX_ID_BYTES).contains(&id.len()) && id.bytes().all(|it| it.is_ascii_alphanumeric())
    };
    if order.len() > LibraryQuiz::MAX_QUESTIONS {
        let most = LibraryQuiz::MAX_QUESTIONS;
        Err(refusal(ErrorCode::BadQuiz, wording!("quiz-too-long", most)))
    } else if HashSet::<_>::from_iter(order.iter().filter(is_id)).len() < order.len() {
        Err(Refusal::new(
            ErrorCode::BadQuiz,
            "Each question needs its own id, of up to 32 letters and digits.",
        ))
    } else {
        Ok(())
    }
}

fn cut(text: &str) -> String {
    text.chars().take(MAX_TITLE_CHARS).collect()
}
