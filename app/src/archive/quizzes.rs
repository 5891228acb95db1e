//! A teacher's library, and the reviews and make-ups that are made of earlier games.

use anyhow::{Result, bail};
use quizcast_questions::{Bank, Question};
use quizcast_records::{Assignment, Class, GameId, QuizSummary};

use super::Archive;
use crate::text::{about, printable_error};

/// How much of a prompt names its question.
const PROMPT_CHARS: usize = 60;

impl Archive {
    /// A warning for each question whose key a recent game on this computer has corrected.
    pub(crate) fn outdated(&self, bank: &Bank) -> Result<Vec<String>> {
        let Self::Local(store) = self else { return Ok(Vec::new()) };
        let warning = |(question, game): (&Question, GameId)| {
            let prompt = String::from_iter(question.prompt().chars().take(PROMPT_CHARS));
            let why = format!(
                "warning: \"{prompt}\" still has the answer that you corrected in game {game}"
            );
            about(bank.title(), &why)
        };
        Ok(store.outdated_questions(bank)?.into_iter().map(warning).collect())
    }

    /// The library's quizzes, the latest used first.
    pub(crate) fn quizzes(&self) -> Result<Vec<QuizSummary>> {
        match self {
            Self::Local(store) => Ok(store.quizzes("")?),
            Self::School(remote) => remote.get("quizzes"),
        }
    }

    /// The questions of one of them that can be played, and how many are unfinished.
    pub(crate) fn bank(&self, id: &str) -> Result<(Bank, usize)> {
        let quiz = match self {
            Self::Local(store) => store.whole_quiz(id)?,
            Self::School(remote) => remote.quiz(&format!("quizzes/{id}"))?,
        };
        let bank = quiz.bank();
        if bank.questions().is_empty() {
            bail!(about(bank.title(), "none of its questions is finished"));
        }
        let unfinished = quiz.questions.len() - bank.questions().len();
        Ok((bank, unfinished))
    }

    /// Up to `most` questions that a class should see again.
    pub(crate) fn review(&self, class: &Class, most: u32) -> Result<Bank> {
        Ok(match self {
            Self::Local(store) => {
                store.review(&class.id, most as usize).map_err(printable_error)?.bank()
            }
            Self::School(remote) => {
                remote.quiz(&format!("classes/{}/review?count={most}", class.id))?.bank()
            }
        })
    }

    /// For each student of a class, up to `most` questions that they should see again.
    pub(crate) fn personal_review(&self, class: &Class, most: u32) -> Result<Assignment> {
        match self {
            Self::Local(store) => {
                store.personal_review(&class.id, most as usize).map_err(printable_error)
            }
            Self::School(remote) => {
                remote.assignment(&format!("classes/{}/practice?count={most}", class.id))
            }
        }
    }

    /// A game's questions, for those who were absent.
    pub(crate) fn make_up(&self, game: GameId) -> Result<Assignment> {
        match self {
            Self::Local(store) => store.make_up(game).map_err(printable_error),
            Self::School(remote) => remote.assignment(&format!("games/{game}/make-up")),
        }
    }
}
