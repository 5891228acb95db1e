//! Keys that were corrected in a game, and that the questions which it was played from still lack.

use std::collections::BTreeSet;

use quizcast_questions::{Bank, Editable, EditableAnswer, Kind, Question};
use serde::Serialize;

use super::assignment::corrected;
use super::error::LibraryError;
use super::sql::{OWN, Purpose, values};
use super::{Store, StoreError};
use crate::GameId;
use crate::library::{key_of, question_id};

/// How many of the latest games are looked at.
const RECENT: u32 = 10;

/// A quiz that still has keys which a game has corrected.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct OutdatedQuiz {
    /// Its id.
    pub id: String,
    /// Its title.
    pub title: String,
    /// The version that an edit must name.
    pub version: u32,
    /// The latest of those games.
    pub game: GameId,
    /// The places of those questions in it, from 1.
    pub numbers: Vec<usize>,
    /// The same questions, corrected.
    pub questions: Vec<Editable>,
}

/// One question of a game, before and after.
struct KeyChange {
    game: GameId,
    id: String,
    was: Editable,
    now: Editable,
}

impl KeyChange {
    /// The answers that it gives the question that has its id, if that has not been edited.
    fn answers_for(&self, question: &Question) -> Option<Vec<EditableAnswer>> {
        let own = Editable::of(question);
        let mut new = self.now.clone();
        if matches!(own.kind(), Kind::Single | Kind::Multi) {
            // The game may have shuffled them.
            let is_right =
                |text: &str| self.now.answers.iter().any(|it| it.right && it.text == text);
            new.answers.clone_from(&own.answers);
            new.answers.iter_mut().for_each(|it| it.right = is_right(&it.text));
        }
        (key_of(&own) == key_of(&self.was) && key_of(&own) != key_of(&new)).then_some(new.answers)
    }
}

impl Store {
    /// The questions of a bank that still have a key which a recent game corrected, each with that game.
    pub fn outdated_questions<'a>(
        &self,
        bank: &'a Bank,
    ) -> Result<Vec<(&'a Question, GameId)>, StoreError> {
        let changes = self.key_changes()?;
        let outdated = |question| {
            // An id is a hash, which is not worth working out when nothing has changed.
            let id = changes.first().map(|_| question_id(question))?;
            let change =
                changes.iter().find(|it| it.id == id && it.answers_for(question).is_some());
            Some((question, change?.game))
        };
        Ok(bank.questions().iter().filter_map(outdated).collect())
    }

    /// The library's quizzes that have such questions.
    pub fn outdated_quizzes(&self) -> Result<Vec<OutdatedQuiz>, LibraryError> {
        let changes = self.key_changes()?;
        let find = format!(
            "SELECT quizzes.uid FROM quizzes JOIN quiz_questions ON quiz = id
             WHERE {OWN} AND deleted_at IS NULL AND quiz_questions.uid = ?2"
        );
        let ids: BTreeSet<String> = self.with(Purpose::Read, |sql| {
            let each = changes.iter().map(|change| values![self.teacher, &*change.id]);
            sql.each(&find, each.collect())?.iter().flatten().map(|row| row.parse(0)).collect()
        })?;
        let mut outdated = Vec::new();
        for id in ids {
            let quiz = self.quiz(&id)?;
            let (pictures, mut games) = (quiz.known_pictures(), BTreeSet::new());
            let correct = |(mut editable, number): (Editable, usize)| {
                let mut own = changes.iter().filter(|it| it.id == editable.id).peekable();
                let question = own.peek().and_then(|_| editable.question(&pictures).ok())?;
                let (answers, game) =
                    own.find_map(|it| Some((it.answers_for(&question)?, it.game)))?;
                games.insert(game);
                editable.answers = answers;
                Some((number, editable))
            };
            let (numbers, questions) =
                quiz.questions.into_iter().zip(1..).filter_map(correct).unzip();
            let (title, version) = (quiz.title, quiz.version);
            let found = |&game| OutdatedQuiz { id, title, version, game, numbers, questions };
            outdated.extend(games.last().map(found));
        }
        Ok(outdated)
    }

    /// The latest first. A make-up has none of its own, since it shares those of its game.
    fn key_changes(&self) -> Result<Vec<KeyChange>, StoreError> {
        let (number, own) = self.scope();
        // Looking for the events' names spares replaying the games that have none.
        let find = format!(
            "SELECT {number}, id FROM games WHERE id IN (
             SELECT id FROM games WHERE {own} AND rounds > 0 ORDER BY id DESC LIMIT {RECENT})
             AND NOT EXISTS (SELECT 1 FROM work WHERE game = games.id AND make_up_of IS NOT NULL)
             AND EXISTS (SELECT 1 FROM journal WHERE game = games.id
             AND (events LIKE '%\"rekeyed\"%' OR events LIKE '%\"ruled\"%')) ORDER BY id DESC"
        );
        let games: Vec<(u32, u32)> = self.with(Purpose::Read, |sql| {
            let rows = sql.rows(&find, values![self.teacher])?;
            rows.iter().map(|row| Ok((row.number(0)?, row.number(1)?))).collect()
        })?;
        let mut changes = Vec::new();
        for (game, row) in games {
            // A game that cannot be read says so when it is opened.
            let Ok((_, room)) = self.replayed(GameId(row)) else { continue };
            let played = room.results();
            for (question, reveal) in played.quiz.questions().iter().zip(&played.rounds) {
                // A question has one right choice, so one that was allowed beside it is for that game alone.
                let still_right = question.kind() == Kind::Single
                    && reveal
                        .correct
                        .iter()
                        .any(|it| question.key().places().contains(&it.index()));
                if reveal.rekeyed && !reveal.void && !still_right {
                    let (was, now) = (Editable::of(question), corrected(question, reveal));
                    let id = question_id(question);
                    let undoes =
                        |later: &KeyChange| later.id == id && key_of(&later.now) == key_of(&was);
                    if !changes.iter().any(undoes) {
                        changes.push(KeyChange { game: GameId(game), id, was, now });
                    }
                }
            }
        }
        Ok(changes)
    }
}
