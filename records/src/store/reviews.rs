//! Reviews: quizzes of the questions that a class, or each student, has missed in earlier games.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use quizcast_engine::{Mark, PlayerResults, Results, identity};
use quizcast_locales::wording;
use quizcast_protocol::{Feedback, Reveal};
use quizcast_questions::{Editable, Question};

use super::Store;
use super::assignment::{Assignment, corrected};
use super::error::LibraryError;
use super::sql::{OWN, Purpose, Row, values};
use crate::library::question_id;
use crate::practice::Practice;
use crate::work::Seats;
use crate::{GameId, LibraryQuiz};

/// What some students have missed.
#[derive(Default)]
struct Missed {
    /// By student, and then by question.
    practice: BTreeMap<u32, BTreeMap<String, Practice>>,
    /// Each as it was last asked.
    questions: BTreeMap<String, (Question, Reveal)>,
}

impl Missed {
    /// Takes in a game, after those before it. `student` tells who a player was.
    fn note(
        &mut self,
        at: Timestamp,
        game: &Results,
        student: impl Fn(&PlayerResults) -> Option<u32>,
    ) {
        let ids =
            Vec::from_iter(game.quiz.questions().iter().take(game.rounds.len()).map(question_id));
        for (player, student) in game.players.iter().filter_map(|it| Some((it, student(it)?))) {
            let own = self.practice.entry(student).or_default();
            for (id, mark) in
                ids.iter().zip(&player.answers).filter_map(|(id, it)| Some((id, it.mark?)))
            {
                own.entry(id.clone()).or_default().note(at, mark == Mark::FULL);
            }
        }
        let asked = game.quiz.questions().iter().cloned().zip(game.rounds.iter().cloned());
        self.questions.extend(ids.into_iter().zip(asked).filter(|(_, (_, round))| !round.void));
    }
}

impl Store {
    /// A quiz, not yet in the library, of up to `most` questions that a class should see again.
    pub fn review(&self, id: &str, most: usize) -> Result<LibraryQuiz, LibraryError> {
        let name = self.class(id)?.name;
        let (mut quiz, mut games) = (LibraryQuiz::new(&format!("Review: {name}")), BTreeMap::new());
        for hard in self.difficulty(id)?.for_review(usize::MAX, Timestamp::now()) {
            if quiz.questions.len() >= most {
                break;
            }
            let results = match games.entry(hard.game) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let row = self.look_up(hard.game)?.0;
                    new.insert(self.unless_secret(row)?)
                }
            };
            let Some(results) = results else { continue };
            let played =
                results.quiz.questions().get(hard.place).zip(results.rounds.get(hard.place));
            let Some((played, reveal)) = played else { continue };
            self.ask_again(&mut quiz, played, reveal)?;
        }
        self.with_pictures(quiz, wording!("nothing-to-review", name))
    }

    /// For each student of a class, up to `most` of the questions that they have missed and are due to see again.
    pub fn personal_review(&self, id: &str, most: usize) -> Result<Assignment, LibraryError> {
        let read =
            |_, started, row: &Row| Ok((started, GameId(row.number(2)?), row.json::<Seats>(3)?));
        let (class, games) = self.read_work(id, ("id, seats", "1 = 1"), read)?;
        let (mut missed, roster) = (Missed::default(), class.roster()?);
        let present = BTreeSet::from_iter(roster.iter().filter_map(|entry| entry.student));
        for (started, game, seats) in games {
            let student = |it: &PlayerResults| {
                (*seats.get(&it.row.seat.0)?).filter(|it| present.contains(it))
            };
            self.unless_secret(game)?.inspect(|game| missed.note(started, game, student));
        }
        let (quiz, own_questions) =
            self.due(&missed, most, &format!("Practice: {}", class.name))?;
        let quiz = self.with_pictures(quiz, wording!("nothing-to-practise"))?;
        Ok(Assignment { quiz, class: class.id, roster, make_up: None, own_questions })
    }

    /// The same for the player of that name, from this computer's games that have that label.
    pub fn own_review(
        &self,
        label: &str,
        name: &str,
        most: usize,
    ) -> Result<LibraryQuiz, LibraryError> {
        let (mut missed, name) = (Missed::default(), identity(name));
        for game in
            self.games(u32::MAX)?.iter().rev().filter(|it| it.label.as_deref() == Some(label))
        {
            let is_them = |it: &PlayerResults| (identity(&it.row.name) == name).then_some(0);
            missed.note(game.started, &self.replayed(game.id)?.1.results(), is_them);
        }
        self.with_pictures(self.due(&missed, most, "Practice")?.0, wording!("nothing-to-practise"))
    }

    /// The questions that are due for anyone, and the places among them of each student's own, those that have waited longest.
    #[expect(clippy::type_complexity, reason = "it is the type of `own_questions`")]
    fn due(
        &self,
        missed: &Missed,
        most: usize,
        title: &str,
    ) -> Result<(LibraryQuiz, Vec<(u32, Vec<u32>)>), LibraryError> {
        let (mut quiz, mut places, mut all) =
            (LibraryQuiz::new(title), BTreeMap::new(), Vec::new());
        for (&student, practice) in &missed.practice {
            let due = practice
                .iter()
                .filter_map(|(id, it)| Some((it.due.filter(|due| *due <= Timestamp::now())?, id)));
            let mut own = Vec::new();
            for (_, id) in BTreeSet::from_iter(due).into_iter().take(most) {
                if let (Entry::Vacant(new), Some((played, reveal))) =
                    (places.entry(id), missed.questions.get(id))
                {
                    new.insert(self.ask_again(&mut quiz, played, reveal)?);
                }
                own.extend(places.get(id).copied().flatten());
            }
            all.push((student, own));
        }
        Ok((quiz, all))
    }

    /// A game's results, unless it is work whose key some students may not yet have.
    fn unless_secret(&self, row: GameId) -> Result<Option<Results>, LibraryError> {
        let room = self.replayed(row)?.1;
        let waits = room.quiz().own_pace().is_some_and(|terms| terms.feedback != Feedback::Each);
        Ok((!waits || room.progress().finished).then(|| room.results()))
    }

    /// Adds a question that has been played, as the library now has it, and gives its place unless it no longer plays.
    fn ask_again(
        &self,
        quiz: &mut LibraryQuiz,
        played: &Question,
        reveal: &Reveal,
    ) -> Result<Option<u32>, LibraryError> {
        // A correction says more of the key than a quiz that may not have had it.
        match self.in_library(&question_id(played))?.filter(|_| !reveal.rekeyed) {
            Some(edited) => quiz.add(&edited, Editable::of(&edited)),
            None => quiz.add(played, corrected(played, reveal)),
        }
        let pictures = quiz.known_pictures();
        let is_unfit = quiz.questions.pop_if(|added| added.question(&pictures).is_err()).is_some();
        Ok((!is_unfit).then(|| quiz.questions.len() as u32 - 1))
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
