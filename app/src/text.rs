//! Text for people to read, made safe to print.

use std::collections::BTreeSet;
use std::fmt::Display;

use jiff::tz::TimeZone;
use quizcast_records::GameSummary;

/// Shows a message to whoever ran the command.
pub type Tell = fn(&str);

/// A message about a source, safe to print.
pub fn about(source: &str, message: &str) -> String {
    printable(&format!("{source}: {message}"))
}

/// The text on one line, with whatever a terminal would act on spelled out.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\n' | '\t' => safe.push(' '),
            c if is_unprintable(c) => safe.extend(c.escape_unicode()),
            c => safe.push(c),
        }
    }
    safe
}

/// An error that may quote a teacher's file, made safe to print.
pub(crate) fn printable_error(why: impl ToString) -> anyhow::Error {
    anyhow::Error::msg(printable(&why.to_string()))
}

/// Whether it is a control character, or one that breaks the line or changes its direction.
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A line of JSON in which whatever a terminal would act on is escaped, and so still reads back the same.
pub fn json(value: &impl serde::Serialize) -> serde_json::Result<String> {
    // serde_json escapes only the controls below U+0020.
    let mut json = serde_json::to_string(value)?;
    for live in BTreeSet::from_iter(json.chars().filter(|&c| is_unprintable(c))) {
        json = json.replace(live, &format!("\\u{:04x}", u32::from(live)));
    }
    Ok(json + "\n")
}

/// Such as "1 question" or "2 questions".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// One line that tells a game from the others.
pub fn describe(game: &GameSummary) -> String {
    let label = game.label.as_ref().map_or(String::new(), |label| format!(" ({label})"));
    let (id, title, started, players) =
        (game.id, &game.title, game.started_here(), counted(game.players, "player"));
    let (rounds, questions) = (game.rounds, counted(game.questions, "question"));
    printable(&format!("Game {id}: {title}{label}, {started}, {players}, {rounds} of {questions}"))
}

/// The date on this computer's calendar.
pub fn day(at: jiff::Timestamp) -> String {
    at.to_zoned_datetime(TimeZone::system()).date().to_string()
}
