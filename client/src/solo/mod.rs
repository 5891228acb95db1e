//! Playing alone: from the categories to "Play again?". The game between is the student's own.

mod ending;
mod ready;
mod setup;
#[cfg(test)]
mod tests;

use std::io;

use quizcast_protocol::{Finished, Outcome, Quiz};

use self::ending::{Ending, Next, Record};
use self::setup::{Categories, Setup};
use crate::form::Stop;
use crate::home::{Computer, welcome};
use crate::language::reason;
use crate::student::finished::answers;
use crate::student::{Session, run_game};
use crate::terminal::Terminal;
use crate::ui::text::clean;

/// Plays alone until the player leaves, starting with `source` if there is one.
/// Returns their name, if they gave it.
///
/// # Errors
/// When the terminal fails, or `source` cannot be played.
pub async fn play(
    terminal: &mut Terminal,
    computer: &dyn Computer,
    name: Option<&str>,
    source: Option<&str>,
) -> io::Result<Option<String>> {
    // With a name and a source given, plain lines start without asking "Ready?".
    let at_once = name.is_some() && matches!(terminal, Terminal::Plain(_));
    let Some(name) = welcome(terminal, computer, name).await? else { return Ok(None) };
    if let Some(source) = source {
        play_source(terminal, computer, (&name, source), at_once).await?.map_err(failure)?;
    }
    run(terminal, computer, &name).await?;
    Ok(Some(name))
}

/// Plays one quiz of the library, or says why it cannot be played.
pub(crate) async fn play_source(
    terminal: &mut Terminal,
    computer: &dyn Computer,
    (name, source): (&str, &str),
    at_once: bool,
) -> io::Result<Result<(), String>> {
    let (setup, quiz) =
        match Setup::open(computer.library(), source).and_then(|it| Ok((it.draw()?, it))) {
            Ok((quiz, setup)) => (setup, quiz),
            Err(why) => return Ok(Err(why)),
        };
    if ready::ask(terminal, &setup.intro(&quiz, name), at_once).await? {
        play_through(terminal, computer, name, quiz).await?;
    }
    Ok(Ok(()))
}

/// Plays one game after another, until the player quits or backs out of the categories.
pub(crate) async fn run(
    terminal: &mut Terminal,
    computer: &dyn Computer,
    name: &str,
) -> io::Result<()> {
    if terminal.has_quit() {
        return Ok(());
    }
    let mut categories = Categories::new(computer.library(), name);
    while let Some(quiz) = categories.choose(terminal).await? {
        play_through(terminal, computer, name, quiz).await?;
    }
    Ok(())
}

/// Plays a quiz, and then the questions that were missed for as long as the player likes.
async fn play_through(
    terminal: &mut Terminal,
    computer: &dyn Computer,
    name: &str,
    mut quiz: Quiz,
) -> io::Result<()> {
    let mut is_practice = false;
    loop {
        let room = computer.open_room(quiz.clone()).map_err(failure)?;
        let mut session = Session::alone(name, room.dialer(), room.host_key());
        match run_game(terminal, &mut session).await? {
            Stop::Quit => terminal.quit(),
            Stop::Back => {}
            Stop::Unreached(fault) => return Err(failure(fault.to_string())),
            Stop::Refused(refusal) => return Err(failure(reason(&refusal))),
        }
        let Some(finished) = session.results().await else {
            if let Terminal::Plain(plain) = terminal {
                plain.say(&t!("plain-left-early"));
            }
            return Ok(());
        };
        let record = match is_practice {
            true => Record::Practice,
            false => room.save().await.map_or_else(Record::Lost, Record::Saved),
        };
        drop(room);

        quiz = missed(quiz, &finished);
        let ending = Ending { finished, record, missed: quiz.questions.len() };
        match ending.ask(terminal).await? {
            Next::Retry => is_practice = true,
            Next::Again => return Ok(()),
            Next::Goodbye => {
                terminal.quit();
                return Ok(());
            }
        }
    }
}

/// The questions that were asked, have a right answer and did not get it, with no strikes to cut the practice short.
fn missed(mut quiz: Quiz, finished: &Finished) -> Quiz {
    let missed = answers(finished)
        .filter(|(answer, _)| !matches!(answer.outcome, Outcome::Correct | Outcome::Unscored))
        .filter_map(|(_, round)| quiz.questions.get(round.asked.number.checked_sub(1)? as usize));
    quiz.questions = missed.cloned().collect();
    quiz.settings.strikes = 0;
    quiz
}

fn failure(message: String) -> io::Error {
    io::Error::other(clean(&message))
}
