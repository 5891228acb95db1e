//! A game's report: each student, each question, and the formats that they are written in.

mod breakdown;
mod html;
mod question;
mod rich;
mod sheet;
mod spread;
mod stats;
mod student;
mod tables;
mod xlsx;

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::tz::TimeZone;
use quizcast_engine::Results;
use quizcast_protocol::{Kind, RosterEntry, Scoring, TeamRow};
use serde::{Deserialize, Serialize};

use crate::GameSummary;
pub use breakdown::{Given, Line};
pub use question::QuestionStats;
pub use sheet::{Sheet, Value};
pub use spread::Spread;
pub(crate) use stats::{mean, to_hundredths};
pub use student::{Answer, Student};

/// Everything about one game. It serializes to what `results --format json` prints.
#[derive(Debug, Serialize, Deserialize)]
pub struct Report {
    /// Which game.
    pub game: GameSummary,
    /// How it was scored.
    pub scoring: Scoring,
    /// The students, in scoreboard order.
    pub players: Vec<Student>,
    /// The students on the roster who were not in the game.
    pub never_came: Vec<RosterEntry>,
    /// The teams, best first.
    pub teams: Vec<TeamRow>,
    /// The questions, in the order asked.
    pub questions: Vec<QuestionStats>,
    /// The file of each picture, by its hash, for the page.
    #[serde(skip)]
    files: BTreeMap<String, Arc<[u8]>>,
    /// Whose clock its files go by.
    #[serde(skip, default = "TimeZone::system")]
    zone: TimeZone,
}

impl Report {
    pub(crate) fn new(game: GameSummary, results: &Results) -> Self {
        let questions = stats::Item::all(results).enumerate();
        Self {
            game,
            scoring: results.quiz.settings().scoring,
            players: results.players.iter().map(|it| Student::new(it, &results.rounds)).collect(),
            never_came: results.never_came.clone(),
            teams: results.teams.clone(),
            questions: questions.map(|(at, item)| QuestionStats::new(results, at, &item)).collect(),
            files: BTreeMap::new(),
            zone: TimeZone::system(),
        }
    }

    /// Has its files give the times of that zone, in place of this computer's.
    pub fn set_zone(&mut self, zone: TimeZone) {
        self.zone = zone;
    }

    /// Gets the files of the pictures that it lacks, by their hashes. Its page describes any that have none.
    pub fn load_pictures<E>(
        &mut self,
        mut load: impl FnMut(&str) -> Result<Option<Arc<[u8]>>, E>,
    ) -> Result<(), E> {
        for picture in self.questions.iter().flat_map(|question| &question.pictures) {
            if !self.files.contains_key(&picture.hash) {
                self.files.extend(load(&picture.hash)?.map(|file| (picture.hash.clone(), file)));
            }
        }
        Ok(())
    }

    /// The mean of the students' percents.
    pub fn mean_percent(&self) -> Option<f64> {
        stats::mean(self.players.iter().filter_map(|student| student.percent))
    }

    /// Whether it has a question of any kind but `single`.
    pub fn has_other_kinds(&self) -> bool {
        self.questions.iter().any(|question| question.kind != Kind::Single)
    }
}
