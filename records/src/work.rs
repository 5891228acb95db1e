//! What a markbook needs of one game, so that it need not replay it.

use std::cell::LazyCell;
use std::collections::{BTreeMap, HashSet};

use quizcast_engine::{PlayerResults, Results};
use serde::{Deserialize, Serialize};

use crate::Class;
use crate::library::question_id;

const PROMPT_CHARS: usize = 300;

/// The student in each seat, where that is settled. `None` is nobody of the class.
pub(crate) type Seats = BTreeMap<u32, Option<u32>>;

/// A game, summed up.
#[derive(Clone, Debug)]
pub(crate) struct GameMarks {
    players: Vec<PlayerMark>,
    pub(crate) questions: Vec<AskedQuestion>,
}

#[derive(Clone, Debug)]
struct PlayerMark {
    seat: u32,
    name: String,
    id: Option<String>,
    student: Option<u32>,
    /// Their percent, in hundredths.
    hundredths: Option<u32>,
}

/// How a game went on one question that counts. It is stored as JSON.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct AskedQuestion {
    pub(crate) id: String,
    /// Its place in the game.
    pub(crate) place: usize,
    pub(crate) prompt: String,
    pub(crate) category: Option<String>,
    /// How many were there to answer it.
    pub(crate) answers: u32,
    /// The sum of their marks.
    pub(crate) earned: f64,
}

impl GameMarks {
    pub(crate) fn of(results: &Results) -> Self {
        let player = |player: &PlayerResults| {
            let entry = player.profile.entry.and_then(|place| results.quiz.roster().get(place));
            // One who joined after the last round was absent.
            let was_there = player.tally.attended() + player.tally.missed > 0;
            let percent = player.tally.percent().filter(|_| was_there);
            PlayerMark {
                seat: player.row.seat.0,
                name: entry.map_or(&player.row.name, |entry| &entry.name).clone(),
                id: player.id.clone(),
                student: entry.and_then(|entry| entry.student),
                hundredths: percent.map(|percent| (percent * 100.0).round() as u32),
            }
        };
        let asked = results.quiz.questions().iter().take(results.rounds.len()).enumerate();
        let asked = asked.filter_map(|(place, question)| {
            let marks = || results.players.iter().filter_map(|it| it.answers[place].mark);
            marks().next().map(|_| AskedQuestion {
                id: question_id(question),
                place,
                prompt: question.prompt().chars().take(PROMPT_CHARS).collect(),
                category: question.category().map(Into::into),
                answers: marks().count() as u32,
                earned: marks().map(|mark| mark.to_f64()).sum(),
            })
        });
        Self { players: results.players.iter().map(player).collect(), questions: asked.collect() }
    }

    /// Adds to `seats` those that can be told, and gives each student's percent in hundredths.
    /// A student who had two seats gets the better one's.
    pub(crate) fn for_class(&self, class: &Class, seats: &mut Seats) -> Vec<(u32, u32)> {
        let known: HashSet<u32> = class.students.iter().map(|it| it.student).collect();
        let (find, mut marks) = (LazyCell::new(|| class.finder()), BTreeMap::new());
        for PlayerMark { seat, name, id, student, hundredths } in &self.players {
            let found =
                || student.filter(|it| known.contains(it)).or_else(|| find(name, id.as_deref()));
            let Some(student) = seats.get(seat).copied().unwrap_or_else(found) else { continue };
            seats.insert(*seat, Some(student));
            if let Some(hundredths) = *hundredths {
                let best = marks.entry(student).or_default();
                *best = hundredths.max(*best);
            }
        }
        marks.into_iter().collect()
    }
}
