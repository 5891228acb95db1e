//! Make-ups: a game's questions, set again for those who were absent.

use std::collections::BTreeSet;

use quizcast_locales::{refusal, wording};
use quizcast_protocol::ErrorCode;

use super::Store;
use super::assignment::{Assignment, corrected};
use super::error::LibraryError;
use super::sql::{Purpose, values};
use crate::{GameId, LibraryQuiz};

impl Store {
    /// A finished game's questions, as they were corrected, for those of its class who have no mark for it.
    pub fn make_up(&self, game: GameId) -> Result<Assignment, LibraryError> {
        let refuse = |why| LibraryError::from(refusal(ErrorCode::BadQuiz, why));
        let (filing, (row, summary)) = (self.filing(game)?, self.look_up(game)?);
        let id = filing.class.ok_or_else(|| refuse(wording!("make-up-needs-class")))?;
        let ((class, markbook), room) = (self.markbook(&id, false)?, self.replayed(row)?.1);
        let column = markbook.work.iter().position(|it| it.game == game);
        let column = column.ok_or_else(|| refuse(wording!("make-up-needs-marks")))?;
        let played = room.results();
        if played.quiz.own_pace().is_some_and(|it| !room.progress().finished || it.is_for_some()) {
            return Err(refuse(wording!("make-up-too-soon")));
        }
        let absent = markbook.students.iter().filter(|it| it.marks[column].is_none());
        let (absent, mut roster) =
            (BTreeSet::from_iter(absent.map(|it| Some(it.student))), class.roster()?);
        roster.retain(|entry| absent.contains(&entry.student));
        let mut quiz = LibraryQuiz::new(&summary.title);
        for (question, reveal) in
            played.quiz.questions().iter().zip(&played.rounds).filter(|it| !it.1.void)
        {
            quiz.add(question, corrected(question, reveal));
        }
        if roster.is_empty() {
            return Err(refuse(wording!("nobody-was-absent")));
        }
        let quiz = self.with_pictures(quiz, wording!("make-up-needs-marks"))?;
        Ok(Assignment { quiz, class: id, roster, make_up: Some(game.0), own_questions: Vec::new() })
    }

    /// The number of a make-up of this game that has a room, and is still open.
    #[doc(hidden)]
    pub fn open_make_up(&self, game: GameId) -> Result<Option<GameId>, LibraryError> {
        let find = "SELECT coalesce(number, games.id) FROM work JOIN games ON games.id = work.game
             JOIN rooms ON rooms.game = games.id WHERE make_up_of = ?1 AND finished_at IS NULL";
        self.with_library(Purpose::Read, |sql| {
            let row = self.find(sql, game)?.0;
            sql.first(find, values![row])?.map(|row| row.number(0).map(GameId)).transpose()
        })
    }
}
