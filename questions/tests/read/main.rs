//! Question files read right however they were saved, and say so when they can't be.
#![allow(clippy::unwrap_used)]

mod columns;
mod files;
mod keys;
mod properties;

use quizcast_questions::{Note, Question, Reading};

fn read(text: &str) -> Reading {
    quizcast_questions::read("quiz.csv", text.as_bytes()).unwrap()
}

/// The questions of a file that must give no cause for a note.
#[track_caller]
fn clean(text: &str) -> Vec<Question> {
    let reading = read(text);
    assert_eq!((reading.skipped, reading.warnings), (vec![], vec![]), "{text}");
    reading.bank.questions().to_vec()
}

/// The text of each right answer.
fn answers(questions: &[Question]) -> Vec<&str> {
    questions.iter().map(|question| question.choices()[question.correct()].as_str()).collect()
}

/// There is a note at each of these lines, and at no other, and it has these words.
#[track_caller]
fn assert_notes(notes: &[Note], expected: &[(usize, &str)]) {
    assert_eq!(notes.len(), expected.len(), "{notes:#?}");
    for (note, (line, words)) in notes.iter().zip(expected) {
        assert_eq!(note.at.to_string(), format!("line {line}"), "{note:?}");
        assert!(note.reason.contains(words), "{note:?}");
    }
}
