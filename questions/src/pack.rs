//! The built-in quizzes: ordinary question files, embedded in the program.

use crate::{Bank, ReadError, Reading, read};

static PACKS: &[Pack] = &[Pack {
    name: "science",
    title: "Science",
    description: "Biology, chemistry, physics, and Earth and space",
    file: include_bytes!("../packs/science.csv"),
}];

/// A built-in quiz.
#[derive(Debug)]
pub struct Pack {
    name: &'static str,
    title: &'static str,
    description: &'static str,
    file: &'static [u8],
}

impl Pack {
    /// What to call it on the command line.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What to call it on a screen.
    pub fn title(&self) -> &'static str {
        self.title
    }

    /// What it covers, in one line.
    pub fn description(&self) -> &'static str {
        self.description
    }

    /// Reads it, like any other file.
    pub fn read(&self) -> Result<Reading, ReadError> {
        let mut reading = read(self.name, self.file)?;
        reading.bank = Bank::new(self.title, reading.bank.questions().to_vec());
        Ok(reading)
    }
}

/// Every built-in pack.
pub fn packs() -> &'static [Pack] {
    PACKS
}

/// The built-in pack of that name, in any case.
pub fn pack(name: &str) -> Option<&'static Pack> {
    PACKS.iter().find(|pack| pack.name.eq_ignore_ascii_case(name))
}
