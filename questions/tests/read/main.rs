//! Question files read right however they were saved, and say so when they can't be.
#![allow(clippy::unwrap_used)]

mod columns;
mod editing;
mod files;
mod formats;
mod keys;
mod kinds;
mod layouts;
mod limits;
mod markup;
mod misreadings;
mod pictures;
mod properties;
mod rich;
mod rich_writing;
mod typed;
mod workbooks;
mod writing;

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

/// Each question in brief, with a star on its right choice: `Red? Venus|*Mars`.
fn brief(questions: &[Question]) -> Vec<String> {
    let brief = |question: &Question| {
        let mut choices = question.choices().to_vec();
        choices[question.correct()].insert(0, '*');
        format!("{} {}", question.prompt(), choices.join("|"))
    };
    questions.iter().map(brief).collect()
}

/// The file gives these questions, in brief, and no cause for a note.
#[track_caller]
fn assert_reads(text: &str, expected: &[&str]) {
    assert_eq!(brief(&clean(text)), expected, "{text}");
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/samples/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The same three questions in each format that is text.
const SAMPLES: [(&str, &str); 8] = [
    ("sky.csv", "csv"),
    ("sky.fods", "ods"),
    ("sky.gift", "gift"),
    ("sky.json", "json"),
    ("sky.md", "markdown"),
    ("sky.trivia", "opentriviaqa"),
    ("sky.txt", "text"),
    ("sky.xml", "moodle-xml"),
];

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
