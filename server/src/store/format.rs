//! Events as they are stored. These types belong to the store, so that the wire and the engine can
//! change without touching anyone's games. Add to them; never change what an old one means.

use std::sync::Arc;

use quizcast_engine::{Credential, Event, Quiz};
use quizcast_protocol::{self as wire, Choice, Level, Millis, Names, Scoring, Seat, make};
use serde::{Deserialize, Serialize};

const LEVELS: [(Level, &str); 3] =
    [(Level::Easy, "easy"), (Level::Medium, "medium"), (Level::Hard, "hard")];
pub(super) const SCORINGS: [(Scoring, &str); 2] =
    [(Scoring::Points, "points"), (Scoring::Speed, "speed")];
const NAMES: [(Names, &str); 2] = [(Names::Letters, "letters"), (Names::Any, "any")];

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stored {
    Began {
        quiz: Box<StoredQuiz>,
        last_round: u32,
        last_seat: u32,
    },
    Joined {
        seat: u32,
        name: String,
        token_sha256: Hash,
    },
    Removed(Vec<u32>),
    Locked(bool),
    RoundOpened,
    /// The seat, the letter and the milliseconds: most of a journal is these.
    Answered(u32, char, u64),
    TimeAdded {
        ms: u64,
    },
    Paused {
        after_ms: u64,
    },
    Unpaused,
    RoundClosed {
        timed_out: Vec<u32>,
    },
    Revived(Vec<u32>),
    Ended,
}

#[derive(Serialize, Deserialize)]
struct Hash(#[serde(with = "hex")] [u8; 32]);

#[derive(Serialize, Deserialize)]
struct StoredQuiz {
    title: String,
    seconds: Option<u32>,
    strikes: u32,
    scoring: String,
    names: String,
    board: u32,
    auto: Option<u32>,
    questions: Vec<StoredQuestion>,
}

#[derive(Serialize, Deserialize)]
struct StoredQuestion {
    prompt: String,
    choices: Vec<String>,
    correct: String,
    points: Option<u32>,
    level: String,
    category: Option<String>,
    seconds: Option<u32>,
    explanation: Option<String>,
}

pub(super) fn encode(events: &[Event]) -> Option<String> {
    serde_json::to_string(&events.iter().map(store).collect::<Option<Vec<_>>>()?).ok()
}

pub(super) fn decode(json: &str) -> Option<Vec<Event>> {
    serde_json::from_str::<Vec<Stored>>(json).ok()?.into_iter().map(restore).collect()
}

fn store(event: &Event) -> Option<Stored> {
    let numbers = |seats: &[Seat]| seats.iter().map(|seat| seat.0).collect();
    Some(match event {
        Event::Began { quiz, last_round, last_seat } => Stored::Began {
            quiz: Box::new(store_quiz(quiz)?),
            last_round: *last_round,
            last_seat: last_seat.0,
        },
        Event::Joined { seat, name, credential } => {
            Stored::Joined { seat: seat.0, name: name.clone(), token_sha256: Hash(credential.0) }
        }
        Event::Removed { seats } => Stored::Removed(numbers(seats)),
        Event::Locked { locked } => Stored::Locked(*locked),
        Event::RoundOpened => Stored::RoundOpened,
        Event::Answered { seat, choice, after } => {
            Stored::Answered(seat.0, choice.letter(), after.0)
        }
        Event::TimeAdded { time } => Stored::TimeAdded { ms: time.0 },
        Event::Paused { after } => Stored::Paused { after_ms: after.0 },
        Event::Unpaused => Stored::Unpaused,
        Event::RoundClosed { timed_out } => Stored::RoundClosed { timed_out: numbers(timed_out) },
        Event::Revived { seats } => Stored::Revived(numbers(seats)),
        Event::Ended => Stored::Ended,
        _ => return None,
    })
}

fn restore(stored: Stored) -> Option<Event> {
    let seats = |numbers: Vec<u32>| numbers.into_iter().map(Seat).collect();
    Some(match stored {
        Stored::Began { quiz, last_round, last_seat } => Event::Began {
            quiz: Arc::new(restore_quiz(*quiz)?),
            last_round,
            last_seat: Seat(last_seat),
        },
        Stored::Joined { seat, name, token_sha256 } => {
            Event::Joined { seat: Seat(seat), name, credential: Credential(token_sha256.0) }
        }
        Stored::Removed(numbers) => Event::Removed { seats: seats(numbers) },
        Stored::Locked(locked) => Event::Locked { locked },
        Stored::RoundOpened => Event::RoundOpened,
        Stored::Answered(seat, letter, ms) => Event::Answered {
            seat: Seat(seat),
            choice: Choice::from_letter(letter)?,
            after: Millis(ms),
        },
        Stored::TimeAdded { ms } => Event::TimeAdded { time: Millis(ms) },
        Stored::Paused { after_ms } => Event::Paused { after: Millis(after_ms) },
        Stored::Unpaused => Event::Unpaused,
        Stored::RoundClosed { timed_out } => Event::RoundClosed { timed_out: seats(timed_out) },
        Stored::Revived(numbers) => Event::Revived { seats: seats(numbers) },
        Stored::Ended => Event::Ended,
    })
}

fn store_quiz(quiz: &Quiz) -> Option<StoredQuiz> {
    let wire::Quiz { title, settings, questions, .. } = quiz.into();
    let questions = questions.into_iter().map(|question| {
        Some(StoredQuestion {
            correct: question.correct.iter().map(|choice| choice.letter()).collect(),
            level: word(&LEVELS, question.level?)?.into(),
            prompt: question.prompt,
            choices: question.choices,
            points: question.points,
            category: question.category,
            seconds: question.seconds,
            explanation: question.explanation,
        })
    });
    Some(StoredQuiz {
        title,
        seconds: settings.seconds,
        strikes: settings.strikes,
        scoring: word(&SCORINGS, settings.scoring)?.into(),
        names: word(&NAMES, settings.names)?.into(),
        board: settings.board,
        auto: settings.auto,
        questions: questions.collect::<Option<_>>()?,
    })
}

fn restore_quiz(quiz: StoredQuiz) -> Option<Quiz> {
    let settings = make!(wire::Settings {
        seconds: quiz.seconds,
        strikes: quiz.strikes,
        scoring: meaning(&SCORINGS, &quiz.scoring)?,
        names: meaning(&NAMES, &quiz.names)?,
        board: quiz.board,
        auto: quiz.auto,
    });
    let questions = quiz.questions.into_iter().map(|question| {
        Some(make!(wire::QuizQuestion {
            correct: question.correct.chars().map(Choice::from_letter).collect::<Option<_>>()?,
            level: Some(meaning(&LEVELS, &question.level)?),
            prompt: question.prompt,
            choices: question.choices,
            points: question.points,
            category: question.category,
            seconds: question.seconds,
            explanation: question.explanation,
        }))
    });
    make!(wire::Quiz { title: quiz.title, settings, questions: questions.collect::<Option<_>>()? })
        .try_into()
        .ok()
}

pub(super) fn word<T: PartialEq>(words: &[(T, &'static str)], value: T) -> Option<&'static str> {
    words.iter().find(|(known, _)| *known == value).map(|&(_, word)| word)
}

pub(super) fn meaning<T: Copy>(words: &[(T, &str)], word: &str) -> Option<T> {
    words.iter().find(|(_, known)| *known == word).map(|&(value, _)| value)
}
