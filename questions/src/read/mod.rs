//! Turns a teacher's file into a bank, recognising its format by its content.

mod delimited;
mod error;
mod options;
mod reading;
mod table;
mod text;

use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use error::ReadError;
pub use options::{Answers, Reader};
use reading::Findings;
pub use reading::{Format, Note, Place, Reading};

const MAX_MEGABYTES: usize = 32;
const MAX_BYTES: usize = MAX_MEGABYTES << 20;
const MAX_ROWS: usize = 200_000;

/// Reads the bytes of a question file. Its `name` gives the bank a title and plays no other part.
///
/// A question that can't be played is listed in [`Reading::skipped`] and the rest are kept, so the
/// bank may be empty. An error means that the file as a whole made no sense.
pub fn read(name: &str, bytes: &[u8]) -> Result<Reading, ReadError> {
    Reader::default().read(name, bytes)
}

/// Reads the question file at `path`, as [`read`] does.
pub fn read_file(path: &Path) -> Result<Reading, ReadError> {
    Reader::default().read_file(path)
}

impl Reader {
    /// As [`read`], with these overrides.
    pub fn read(&self, name: &str, bytes: &[u8]) -> Result<Reading, ReadError> {
        if bytes.len() > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let mut findings = Findings::default();
        let text = text::decode(bytes, &mut findings)?;
        table::read(&delimited::rows(&text)?, self.answers, &mut findings)?;
        Ok(findings.into_reading(Format::Csv, title(name)))
    }

    /// As [`read_file`], with these overrides.
    pub fn read_file(&self, path: &Path) -> Result<Reading, ReadError> {
        if path.is_dir() {
            return Err(ReadError::Folder);
        }
        let mut bytes = Vec::new();
        // A pipe or a device has no size to ask for, so the limit is on what is read.
        File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        self.read(&path.to_string_lossy(), &bytes)
    }
}

fn title(name: &str) -> String {
    let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
    let words: Vec<_> = stem.split(['_', ' ']).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "Quiz".into() } else { words.join(" ") }
}
