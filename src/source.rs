//! Turns the QUESTIONS arguments, files or names of packs, into one bank.

use std::path::Path;

use anyhow::{anyhow, bail};
use quizcast_questions::{Bank, Note, ReadError, Reading, pack, packs};

use crate::read_flags::ReadFlags;

/// How many notes of one kind are shown for a file before the rest are left to `check`.
const NOTES_SHOWN: usize = 8;

/// The questions to play, and what their author should know first.
pub(crate) struct Loaded {
    /// It has at least one question.
    pub(crate) bank: Bank,
    /// A line for each warning and each skipped question, safe to print.
    pub(crate) notes: Vec<String>,
}

/// Reads and merges the sources. It fails if any of them has nothing to play.
pub(crate) fn load(sources: &[String], flags: &ReadFlags) -> anyhow::Result<Loaded> {
    if sources.is_empty() {
        bail!("name a question file or a built-in pack: {}", pack_names());
    }
    let (mut banks, mut notes) = (Vec::new(), Vec::new());
    for source in sources {
        let reading = open(source, flags).map_err(|reason| anyhow!(about(source, &reason)))?;
        let skipped = lines(source, "skipped", &reading.skipped);
        if reading.bank.questions().is_empty() {
            bail!("{}\n{}", about(source, NOTHING_PLAYS), skipped.join("\n"));
        }
        notes.extend(lines(source, "warning", &reading.warnings));
        notes.extend(skipped);
        banks.push(reading.bank);
    }
    Ok(Loaded { bank: Bank::merge(banks), notes })
}

pub(crate) const NOTHING_PLAYS: &str = "none of its questions can be played";

/// Reads one source, or says why not. A file wins over a pack of the same name; a folder doesn't.
pub(crate) fn open(source: &str, flags: &ReadFlags) -> Result<Reading, String> {
    let reading = match (flags.reader().read_file(Path::new(source)), pack(source)) {
        (Err(ReadError::Missing | ReadError::Folder), Some(pack)) => pack.read(),
        (reading, _) => reading,
    };
    reading.map_err(|error| match error {
        ReadError::Missing => format!("{error}, or name a built-in pack: {}", pack_names()),
        _ => error.to_string(),
    })
}

fn pack_names() -> String {
    packs().iter().map(|pack| pack.name()).collect::<Vec<_>>().join(", ")
}

fn lines(source: &str, kind: &str, notes: &[Note]) -> Vec<String> {
    let line = |note: &Note| about(source, &format!("{}: {kind}: {}", note.at, note.reason));
    let mut lines: Vec<_> = notes.iter().take(NOTES_SHOWN).map(line).collect();
    if let more @ 1.. = notes.len() - lines.len() {
        lines.push(about(source, &format!("{kind}: {more} more, which `quizcast check` lists")));
    }
    lines
}

/// A message about a source, safe to print.
pub(crate) fn about(source: &str, message: &str) -> String {
    printable(&format!("{source}: {message}"))
}

/// The text on one line, with whatever a terminal would act on spelled out.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\n' | '\t' => safe.push(' '),
            c if is_live(c) => safe.extend(c.escape_unicode()),
            c => safe.push(c),
        }
    }
    safe
}

/// Whether it is a control character, or one that breaks the line or changes its direction.
pub(crate) fn is_live(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
