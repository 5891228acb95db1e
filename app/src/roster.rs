//! Reading the file of the students who may play.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use quizcast_questions::{Bank, Question};
use quizcast_records::{ClassList, Plan};

use crate::text::about;

/// More than the table reader takes, so that it is the one to refuse.
const MOST_BYTES: u64 = 64 << 20;

/// Its errors name the file and the line.
pub fn load(path: &Path) -> Result<ClassList, String> {
    load_with_file(path).map(|(list, _)| list)
}

/// The same, with the bytes that it was read from.
pub fn load_with_file(path: &Path) -> Result<(ClassList, Vec<u8>), String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
        .map_err(|error| format!("the roster cannot be opened: {error}"))
        .and_then(|_| ClassList::read(&bytes))
        .map(|list| (list, bytes))
        .map_err(|why| about(&path.display().to_string(), &why))
}

/// Why a room would refuse these students, if it would.
pub fn check(class: ClassList) -> Result<(), String> {
    let question = Question::new("?", ["A", "B"], 0).map_err(|why| why.to_string())?;
    let plan = Plan { roster: class.roster(), ..Plan::default() };
    plan.quiz(&Bank::new("Quiz", vec![question])).map(drop).map_err(|why| why.message)
}
