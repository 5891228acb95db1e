//! Picking a quiz in plain lines, with the options of the command line.

use quizcast_protocol::{Quiz, RosterEntry};

use super::{ClassLibrary, Library};
use crate::plain::Plain;

/// Asks until a quiz can be played. None if the teacher goes back.
#[doc(hidden)]
pub async fn pick_plainly(
    plain: &mut Plain,
    library: &dyn ClassLibrary,
    students: &[RosterEntry],
) -> Option<Quiz> {
    plain.paragraph(&numbered(library));
    loop {
        plain.say("Type one of those numbers, or the path of a file. Enter alone goes back.");
        let typed = plain.read().await.filter(|line| !line.is_empty())?;
        let drawn = open(library, &typed).and_then(|(source, notes)| {
            notes.iter().for_each(|note| plain.say(note));
            library.draw_for(students.into(), &source, &library.defaults())
        });
        match drawn {
            Ok(quiz) => return Some(quiz),
            Err(why) => plain.say(&why),
        }
    }
}

pub(crate) fn numbered(library: &dyn Library) -> Vec<String> {
    library
        .entries()
        .iter()
        .zip(1..)
        .map(|(it, number)| format!("{number}. {}.", it.title))
        .collect()
}

/// Reads the source that one of those numbers or a path means, and gives it with its warnings.
/// A library draws from what it last read, so this comes before a draw.
pub(crate) fn open(library: &dyn Library, typed: &str) -> Result<(String, Vec<String>), String> {
    let place = typed.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let listed = place.and_then(|place| library.entries().into_iter().nth(place));
    let source = listed.map_or_else(|| library.locate(typed), |entry| entry.source);
    library.open(&source).map(|bank| (source, bank.notes))
}
