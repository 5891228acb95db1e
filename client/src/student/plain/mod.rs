//! A game as plain lines: which line is an answer, and when the end of input leaves.

pub(crate) mod kinds;
mod narrator;
mod reply;
pub(crate) mod words;

use std::collections::VecDeque;
use std::time::Duration;

use quizcast_protocol::Response;
use tokio::time::{Instant, sleep_until};

pub(super) use self::narrator::Narrator;
use self::reply::Request;
pub(crate) use self::reply::choice;
use super::answers::Delivery;
use super::player::Player;
use super::{Session, rules};
use crate::form::Stop;
use crate::letters::letters;
use crate::net::{Fault, Status};
use crate::phase::Phase;
use crate::plain::Plain;

/// Nobody is there to stop a script, so it waits only this long for a host who has gone.
pub(super) const SCRIPT_PATIENCE: Duration = Duration::from_secs(300);

/// A script that has given one question this many lines has none that fits it, and may have no end.
const SCRIPT_TRIES: u32 = 100;

/// Plays alone. A line is read only when one is due, so none is lost.
pub(super) async fn alone(plain: &mut Plain, session: &mut Session) -> Stop {
    let mut narrator = Narrator::default();
    let (mut timed, mut waited_at, mut tries) = (false, None, 0);
    loop {
        if let Some(stop) = session.act() {
            return stop;
        }
        narrator.tell(plain, &mut session.player).await;
        let mut waits = false;
        match &session.player.phase {
            Some(Phase::Question(question, _)) => timed = question.limit_ms.is_some(),
            Some(phase @ Phase::Scoreboard(board, countdown)) => {
                tries = 0;
                // Against a clock, a person hears the explanation out before the next one starts.
                waits = timed && !plain.is_scripted() && !board.last;
                if !waits {
                    session.player.move_on();
                } else if waited_at.replace(phase.id()) != Some(phase.id()) && countdown.is_none() {
                    plain.say(&t!("plain-press-enter"));
                }
            }
            _ => {}
        }
        if let Some(stop) = session.act() {
            return stop;
        }
        let reads = waits || session.player.open_question().is_some();
        let deadline = narrator.deadline();
        match wait(plain, session, reads, deadline).await {
            Heard::End => return Stop::Quit,
            Heard::Line(line) if waits && line.is_empty() => session.player.move_on(),
            Heard::Line(_) if tries == SCRIPT_TRIES => return Stop::Quit,
            Heard::Line(line) => {
                tries += u32::from(plain.is_scripted() && session.player.draft.is_some());
                obey(&line, plain, &mut session.player);
            }
            Heard::Other => {}
        }
    }
}

/// Plays in a class. A person's line counts at once or not at all; a script's waits for its question.
/// `None` says that the room has work at their own pace instead.
pub(super) async fn in_class(plain: &mut Plain, session: &mut Session) -> Option<Stop> {
    let (mut narrator, mut script) = (Narrator::default(), Script::default());
    loop {
        if session.player.work().is_some() {
            return None;
        }
        narrator.tell(plain, &mut session.player).await;
        if plain.is_scripted() {
            script.advance(plain, &mut session.player);
        }
        if let Some(stop) = session.act() {
            return Some(stop);
        }
        let player = &session.player;
        // A host who leaves after the podium has simply finished the lesson.
        if matches!(player.phase, Some(Phase::Finished(_))) && player.status != Status::Up {
            return Some(Stop::Quit);
        }
        let reads = player.phase.is_some() && script.wants_line();
        let deadline = narrator.deadline().into_iter().chain(script.gives_up_at).min();
        match wait(plain, session, reads, deadline).await {
            Heard::End if plain.is_scripted() => script.end(&session.player),
            Heard::End => return Some(Stop::Quit),
            Heard::Line(line) if !plain.is_scripted() => {
                _ = obey(&line, plain, &mut session.player)
            }
            Heard::Line(line) if ends_script(&line, &session.player) => script.end(&session.player),
            Heard::Line(line) => script.lines.push_back(line),
            Heard::Other => {}
        }
    }
}

/// Whether a line that is read ahead quits. In a game with typed answers, "q" waits to see its question.
fn ends_script(line: &str, player: &Player) -> bool {
    let kinds = player.phase.as_ref().map_or(&[][..], |phase| &phase.game().other_kinds);
    reply::request(line, kinds.iter().any(|kind| kind.is_typed())) == Some(Request::Quit)
}

/// Piped answers in a live game. It reads one line ahead, to notice the end of input in any phase.
#[derive(Default)]
struct Script {
    lines: VecDeque<String>,
    /// The round of the last line used, and that line if it was an answer.
    used: Option<(u32, Option<String>)>,
    ended: bool,
    /// The round whose result it stays for, having ended before the answer was even in.
    stays_for: Option<u32>,
    gives_up_at: Option<Instant>,
}

impl Script {
    fn wants_line(&self) -> bool {
        self.lines.is_empty() && !self.ended
    }

    fn end(&mut self, player: &Player) {
        let answer = self.used.as_ref().and_then(|(round, _)| player.answer_to(*round));
        let on_its_way = answer.filter(|answer| answer.delivery != Delivery::Confirmed);
        (self.ended, self.stays_for) = (true, on_its_way.map(|answer| answer.round));
    }

    /// Answers if a question is open, and stops the player once the script has had its say.
    fn advance(&mut self, plain: &mut Plain, player: &mut Player) {
        if let Some(round) = player.open_question().map(|question| question.asked.round) {
            if let Some(line) = self.lines.pop_front() {
                self.used = Some((round, obey(&line, plain, player).then_some(line)));
            }
        } else if let Some(Phase::Question(question, _)) = &player.phase
            && player.answer_to(question.asked.round).is_none()
        {
            // An answer that crossed with a pause was refused, and goes again afterwards.
            let refused = self.used.take_if(|(round, _)| *round == question.asked.round);
            refused.into_iter().flat_map(|it| it.1).for_each(|line| self.lines.push_front(line));
        }

        let owed = |round| self.stays_for == Some(round);
        let done = match &player.phase {
            // Answers left over belong to this game, and must not spill into the next.
            Some(Phase::Finished(_)) => !self.wants_line(),
            Some(Phase::Question(question, _)) => self.ended && !owed(question.asked.round),
            Some(Phase::Scoreboard(board, _)) => {
                self.ended && !(owed(board.reveal.asked.round) && board.last)
            }
            Some(Phase::Lobby(_)) | None => self.ended,
        };
        let now = Instant::now();
        self.gives_up_at =
            player.status.trouble().map(|_| self.gives_up_at.unwrap_or(now + SCRIPT_PATIENCE));
        if done {
            player.stop(Stop::Quit);
        } else if self.gives_up_at.is_some_and(|at| at <= now) {
            player.stop(Stop::Unreached(Fault::Silent));
        }
    }
}

pub(super) enum Heard {
    Line(String),
    End,
    /// News from the room, or the passing of time. The player already knows.
    Other,
}

pub(super) async fn wait(
    plain: &mut Plain,
    session: &mut Session,
    reads: bool,
    deadline: Option<Instant>,
) -> Heard {
    let deadline = deadline.into_iter().chain(session.player.deadline()).min();
    tokio::select! {
        biased;
        line = plain.read(), if reads => return line.map_or(Heard::End, Heard::Line),
        event = session.connection.next() => session.player.hear(event, Instant::now()),
        () = sleep_until(deadline.unwrap_or_else(Instant::now)), if deadline.is_some() => {
            session.player.tick(Instant::now());
        }
    }
    Heard::Other
}

/// Does what a line says, and says whether it was taken for an answer.
pub(super) fn obey(line: &str, plain: &mut Plain, player: &mut Player) -> bool {
    let Some(phase) = &player.phase else { return false };
    let is_typed = reply::is_typed_round(phase);
    match (reply::request(line, is_typed), phase) {
        (Some(Request::Quit), _) => player.stop(Stop::Quit),
        (Some(Request::Rules), _) => {
            plain.paragraph(&rules::all(phase.game(), &t!("rule-type"), player.alone))
        }
        (Some(Request::Repeat), _) => plain.paragraph(&words::phase(player, Instant::now())),
        (None, Phase::Question(..)) => return answer(line, plain, player),
        _ if player.alone => plain.say(&t!("plain-round-over")),
        _ if is_typed => plain.say(&t!("plain-no-typed-question")),
        _ => plain.say(&t!("plain-no-question")),
    }
    false
}

/// Answers the question with a line, and says whether it fits.
fn answer(line: &str, plain: &mut Plain, player: &mut Player) -> bool {
    let Some(Phase::Question(question, _)) = &player.phase else { return false };
    let (asked, now) = (&question.asked, Instant::now());
    let can_change = question.change_answers && !question.held && !question.paused;
    let is_wanted = can_change || player.open_question().is_some();
    let Some(draft) = &mut player.draft else {
        let offered = asked.choices.len();
        let fits = choice(line).is_some_and(|choice| choice.index() < offered);
        match !fits && is_wanted {
            true => plain.say(&t!("plain-type-letters", letters = letters(offered))),
            false => player.answer(reply::key(line), now),
        }
        return fits;
    };
    let response = match asked.kind.is_typed() {
        true => Some(Response::Text(line.into())),
        false => reply::choices(asked, line).map(Response::Choices),
    };
    match &response {
        Some(response) => {
            if !draft.take_reading(line) {
                draft.set(response);
            }
            player.send_draft(now);
        }
        None if is_wanted => plain.say(&format!("{} {}", kinds::how_to(asked), t!("plain-keys"))),
        None => player.answer(None, now),
    }
    response.is_some()
}
