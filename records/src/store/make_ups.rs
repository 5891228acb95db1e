//! Make-ups: a game's questions, set again for those who were absent.

use std::collections::BTreeSet;

use quizcast_engine::Results;
use quizcast_locales::{refusal, wording};
use quizcast_protocol::{Choice, Command, ErrorCode, Millis};

use super::Store;
use super::assignment::{Assignment, corrected};
use super::error::{Fault, LibraryError};
use super::games::{SUMMARY, read_summary};
use super::journal::Journal;
use super::sql::{Purpose, Sql, values};
use crate::library::question_id;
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

    /// Makes a game's corrections in its make-ups too, or in the game that it is a make-up of.
    pub(super) fn share_corrections(
        &self,
        sql: &mut dyn Sql,
        row: GameId,
        commands: &[Command],
    ) -> Result<(), Fault> {
        let others = format!(
            "SELECT coalesce(number, id), {SUMMARY}, id FROM games WHERE id <> ?1 AND id IN (
             SELECT other.game FROM work AS own JOIN work AS other ON other.class = own.class WHERE own.game = ?1
             AND coalesce(other.make_up_of, other.game) = coalesce(own.make_up_of, own.game)) ORDER BY id"
        );
        let others = sql.rows(&others, values![row])?;
        if others.is_empty() {
            return Ok(());
        }
        let corrected = Journal::read(sql, row)?.replay()?.results();
        others.iter().try_for_each(|other| {
            self.take_and_change(sql, (GameId(other.number(8)?), &read_summary(other)?), |room| {
                let own = room.results();
                for command in commands.iter().filter_map(|it| translated(it, &corrected, &own)) {
                    // A question may be void there already.
                    _ = room.command(Millis(0), command);
                }
                Ok(())
            })
        })
    }
}

/// A correction of one game as another would take it, whose rounds and letters differ. None if it lacks the question.
fn translated(command: &Command, from: &Results, to: &Results) -> Option<Command> {
    let mut command = command.clone();
    let (Command::Void { round } | Command::Rekey { round, .. } | Command::Accept { round, .. }) =
        &mut command
    else {
        return None;
    };
    let (question, _) =
        from.quiz.questions().iter().zip(&from.rounds).find(|it| it.1.asked.round == *round)?;
    let id = question_id(question);
    let (same, reveal) =
        to.quiz.questions().iter().zip(&to.rounds).find(|it| question_id(it.0) == id)?;
    *round = reveal.asked.round;
    if let Command::Rekey { correct, .. } = &mut command {
        let letter = |choice: &Choice| {
            let text = question.choices().get(choice.index())?;
            Choice::at(same.choices().iter().position(|it| it == text)?)
        };
        *correct = correct.iter().filter_map(letter).collect();
    }
    Some(command)
}
