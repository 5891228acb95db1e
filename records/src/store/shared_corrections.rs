//! A game and its make-ups fill one column of a markbook, so a correction to one is made in the others.

use quizcast_engine::Results;
use quizcast_protocol::{Choice, Command, Millis};
use quizcast_questions::{Editable, Question};

use super::Store;
use super::error::Fault;
use super::journal::Journal;
use super::sql::{Row, Sql, values};
use crate::GameId;
use crate::library::{key_of, question_id};

/// A game that is to be corrected.
#[derive(Clone, Copy)]
pub(super) struct StoredGame {
    /// Its number in the whole store.
    pub(super) row: GameId,
    /// The number that its teacher knows it by.
    pub(super) number: GameId,
    pub(super) finished: bool,
}

/// The other games of a game's column.
pub(super) fn others(sql: &mut dyn Sql, game: GameId) -> Result<Vec<StoredGame>, Fault> {
    let find = "SELECT id, coalesce(number, id), finished_at FROM games WHERE id <> ?1 AND id IN (
         SELECT other.game FROM work AS own JOIN work AS other ON other.class = own.class WHERE own.game = ?1
         AND coalesce(other.make_up_of, other.game) = coalesce(own.make_up_of, own.game)) ORDER BY 1";
    let read = |row: &Row| {
        Ok(StoredGame {
            row: GameId(row.number(0)?),
            number: GameId(row.number(1)?),
            finished: row.has(2),
        })
    };
    sql.rows(find, values![game])?.iter().map(read).collect()
}

impl Store {
    /// Makes a game's corrections in one of its [`others`].
    pub(super) fn share_corrections(
        &self,
        sql: &mut dyn Sql,
        (game, other): (GameId, StoredGame),
        commands: &[Command],
    ) -> Result<(), Fault> {
        let corrected = Journal::read(sql, game)?.replay()?.results();
        self.take_and_change(sql, other, |room| {
            let own = room.results();
            for command in commands.iter().filter_map(|it| translated(it, &corrected, &own)) {
                // A question may be void there already.
                _ = room.command(Millis(0), command);
            }
            Ok(())
        })
    }
}

/// A correction of one game as another would take it, whose rounds and letters differ. None if it lacks the question.
fn translated(command: &Command, from: &Results, to: &Results) -> Option<Command> {
    let (Command::Void { round } | Command::Rekey { round, .. } | Command::Accept { round, .. }) =
        command
    else {
        return None;
    };
    let (question, _) = rounds(from).find(|it| it.1 == *round)?;
    let id = question_id(question);
    // Typed questions can have one prompt, and so one id, and differ in their keys.
    let is_unique = rounds(from).filter(|it| question_id(it.0) == id).count() == 1;
    let has_its_key = |other| key_of(&Editable::of(other)) == key_of(&Editable::of(question));
    let (same, round) =
        rounds(to).find(|it| question_id(it.0) == id && (is_unique || has_its_key(it.0)))?;
    let letter = |choice: &Choice| {
        let (text, before) = question.choices().get(..=choice.index())?.split_last()?;
        let repeats = before.iter().filter(|it| *it == text).count();
        Choice::at(same.choices().iter().enumerate().filter(|it| it.1 == text).nth(repeats)?.0)
    };
    Some(match command {
        Command::Accept { text, right, .. } => {
            Command::Accept { round, text: text.clone(), right: *right }
        }
        Command::Rekey { correct, .. } if correct.iter().any(|it| letter(it).is_some()) => {
            Command::Rekey { round, correct: correct.iter().filter_map(letter).collect() }
        }
        // A make-up leaves out a second right choice, which may since have become the only one.
        _ => Command::Void { round },
    })
}

fn rounds(game: &Results) -> impl Iterator<Item = (&Question, u32)> {
    game.quiz.questions().iter().zip(game.rounds.iter().map(|it| it.asked.round))
}
