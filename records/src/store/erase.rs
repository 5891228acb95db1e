//! Erasing a student for good: from their class, and from the journal of every game.

use std::collections::BTreeSet;
use std::sync::Arc;

use quizcast_engine::{Event, Profile, Quiz, Step, identity};
use quizcast_protocol::{Command, Millis, RosterEntry, Seat};

use super::entry::{Entry, Record};
use super::error::{Fault, LibraryError};
use super::journal::Journal;
use super::sql::{OWN, Purpose, Sql, SqlValue, unreadable, values};
use super::{Store, format};
use crate::work::Seats;
use crate::{Class, ClassStudent, GameId};

impl Store {
    /// Removes a student from a class, and their name and answers from every game that knew them as
    /// that student, or by that name with that id. A room that has such a game comes back without them.
    pub fn erase_student(&self, class: &str, student: u32) -> Result<(), LibraryError> {
        let candidates = format!(
            "SELECT id, seats FROM games LEFT JOIN work ON game = id AND class = ?2 WHERE {OWN} AND (seats IS NOT NULL
             OR EXISTS (SELECT 1 FROM journal WHERE journal.game = id AND sequence = 0 AND events LIKE '%\"roster\":[{{%'))"
        );
        let (erased, games) = self.with_library(Purpose::Read, |sql| {
            let (row, class) = self.find_class(sql, class)?;
            let erased = class.students.into_iter().find(|it| it.student == student);
            let mut games = Vec::<(GameId, Option<Seats>)>::new();
            for row in sql.rows(&candidates, values![self.teacher, row])? {
                games.push((GameId(row.number(0)?), row.has(1).then(|| row.json(1)).transpose()?));
            }
            Ok((erased.ok_or(LibraryError::NoSuchStudent)?, games))
        })?;
        for (game, seats) in games {
            // Most games have nothing of them, and their rooms are left alone.
            let erasure = || Erasure::new(&erased, seats.as_ref());
            let journal = self.with(Purpose::Read, |sql| Journal::read(sql, game))?;
            if !erasure().rewrite(&journal).map_err(|fault| self.database.error(fault))?.is_empty()
            {
                self.with(Purpose::Write, |sql| self.erase_from(sql, game, erasure()))?;
                self.sum_up(game)?;
            }
        }
        let remove = |class: &mut Class| {
            class.students.retain(|it| it.student != student);
            Ok(())
        };
        self.change_class(class, remove).map(drop)
    }

    fn erase_from(
        &self,
        sql: &mut dyn Sql,
        game: GameId,
        mut erasure: Erasure,
    ) -> Result<(), Fault> {
        let _lock = self.database.lock(game)?;
        sql.execute(
            "UPDATE rooms SET owner = NULL, epoch = epoch + 1 WHERE game = ?1",
            values![game],
        )?;
        let rows = erasure.rewrite(&Journal::read(sql, game)?)?;
        let rows = rows.into_iter().map(|(sequence, events)| values![game, sequence, events]);
        sql.each(
            "UPDATE journal SET events = ?3 WHERE game = ?1 AND sequence = ?2",
            rows.collect(),
        )?;
        let journal = Journal::read(sql, game)?;
        let (mut cursor, mut room) = (journal.cursor(), journal.replay()?);
        for seat in erasure.seats {
            // It is refused if the host had already removed them.
            let _ = room.command(Millis(0), Command::Erase { seats: vec![seat] });
        }
        let events = room.take_events();
        let entry = (!events.is_empty()).then(|| Entry::new(events, &room));
        Record::all(entry.as_slice())?.iter().try_for_each(|record| cursor.write(sql, record))
    }
}

/// Takes one student out of one game's events. Their seat stays, with no name, since the teams that
/// others were dealt depend on it.
struct Erasure<'a> {
    student: &'a ClassStudent,
    is_in_class: bool,
    seats: BTreeSet<Seat>,
    /// For each entry of the roster so far, whether it is theirs.
    entries: Vec<bool>,
}

impl<'a> Erasure<'a> {
    fn new(student: &'a ClassStudent, settled: Option<&Seats>) -> Self {
        let theirs = settled.into_iter().flatten().filter(|(_, it)| **it == Some(student.student));
        let seats = theirs.map(|(&seat, _)| Seat(seat)).collect();
        Self { student, is_in_class: settled.is_some(), seats, entries: Vec::new() }
    }

    /// The rows of a journal that change, each with its number.
    fn rewrite(&mut self, journal: &Journal) -> Result<Vec<(u32, SqlValue)>, Fault> {
        let mut changed = Vec::new();
        for (events, sequence) in journal.entries().zip(0..) {
            let events = events?;
            let kept = Vec::from_iter(events.iter().cloned().filter_map(|event| self.keep(event)));
            if kept != events {
                changed.push((
                    sequence,
                    format::encode(kept).map_err(|_| unreadable())?.as_str().into(),
                ));
            }
        }
        Ok(changed)
    }

    fn keep(&mut self, mut event: Event) -> Option<Event> {
        match &mut event {
            Event::Began { quiz, .. } => {
                let roster =
                    quiz.roster().iter().filter(|entry| !self.note(entry)).cloned().collect();
                let (title, questions) = (quiz.title().into(), quiz.questions().into());
                let mut terms = quiz.own_pace().cloned();
                for (student, places) in terms.iter_mut().flat_map(|it| &mut it.own_questions) {
                    places.retain(|_| *student != self.student.student);
                }
                let without =
                    Quiz::restore(title, questions, quiz.settings(), roster, quiz.rules())?;
                *quiz = Arc::new(without.restore_terms(terms).with_codes(quiz.needs_codes()));
            }
            Event::Worked { step: Step::DueMoved { row: Some(row), .. }, .. }
                if !self.entries.is_empty() =>
            {
                let place = (*row as usize).checked_sub(1)?;
                self.entries.get(place).filter(|is_theirs| !**is_theirs)?;
                *row = self.others_before(place) as u32 + 1;
            }
            Event::Enrolled { entry } if self.note(entry) => return None,
            Event::Joined { seat, name, profile, .. } => {
                let is_theirs = profile.entry.and_then(|at| self.entries.get(at)) == Some(&true);
                self.seats.extend(is_theirs.then_some(*seat));
                profile.entry = profile.entry.map(|at| self.others_before(at));
                if self.seats.contains(seat) {
                    let team = profile.team.take();
                    (*name, *profile) = (String::new(), Profile::default());
                    profile.team = team;
                }
            }
            Event::Named { seat, .. }
            | Event::GivenTime { seat, .. }
            | Event::Answered { seat, .. }
            | Event::Responded { seat, .. }
            | Event::Worked { step: Step::Gave { seat, .. }, .. }
                if self.seats.contains(seat) =>
            {
                return None;
            }
            _ => {}
        }
        Some(event)
    }

    fn others_before(&self, place: usize) -> usize {
        self.entries.iter().take(place).filter(|is_theirs| !**is_theirs).count()
    }

    /// Takes note of the roster's next entry, and says whether it is theirs.
    fn note(&mut self, entry: &RosterEntry) -> bool {
        let ClassStudent { student, name, listed_as, id, .. } = self.student;
        let has_name = [name, listed_as].iter().any(|name| identity(name) == identity(&entry.name));
        let is_alike = match (&entry.id, id) {
            (Some(listed), Some(id)) => listed == id && (has_name || self.is_in_class),
            (listed, _) => listed.is_none() && has_name && self.is_in_class,
        };
        self.entries.push(entry.student == Some(*student) || is_alike);
        self.entries.ends_with(&[true])
    }
}
