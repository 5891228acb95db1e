//! Work at one's own pace as plain lines. A line is read only once the last has had its effect, so none is lost.

use tokio::time::Instant;

use super::words;
use crate::form::Stop;
use crate::net::Fault;
use crate::phase::Phase;
use crate::plain::Plain;
use crate::student::Session;
use crate::student::plain::{Heard, Narrator, SCRIPT_PATIENCE, obey, wait};
use crate::student::player::Player;

#[derive(Default)]
struct Lines {
    /// Whether the last line was an answer, so that the next question follows it.
    moves_on: bool,
    /// Whether they have been asked about handing in with blanks.
    is_asking: bool,
}

pub(in crate::student) async fn lines(plain: &mut Plain, session: &mut Session) -> Stop {
    let (mut narrator, mut lines, mut gives_up_at) = (Narrator::default(), Lines::default(), None);
    // A script makes one attempt.
    let mut may_begin = plain.is_scripted() && session.player.showing().is_none();
    loop {
        let (player, now) = (&mut session.player, Instant::now());
        narrator.tell(plain, player).await;
        if may_begin && player.can_begin() {
            may_begin = false;
            player.go(1, now);
        }
        if !player.is_sending() {
            lines.move_on(plain, player, now);
        }
        let is_busy = player.is_sending() || lines.moves_on;
        let patience = player.status.trouble().filter(|_| plain.is_scripted());
        gives_up_at = patience.map(|_| gives_up_at.unwrap_or(now + SCRIPT_PATIENCE));
        if plain.is_scripted() && !is_busy && player.showing().is_none() {
            return Stop::Quit;
        } else if gives_up_at.is_some_and(|at| at <= now) {
            return Stop::Unreached(Fault::Silent);
        } else if let Some(stop) = session.act() {
            return stop;
        }
        match wait(
            plain,
            session,
            !is_busy,
            narrator.deadline().into_iter().chain(gives_up_at).min(),
        )
        .await
        {
            Heard::End => return Stop::Quit,
            Heard::Line(line) => lines.obey(&line, plain, &mut session.player),
            Heard::Other => {}
        }
    }
}

impl Lines {
    fn move_on(&mut self, plain: &mut Plain, player: &mut Player, now: Instant) {
        let is_answered = player.showing().is_some_and(|(number, _)| player.has_answered(number));
        let awaits_result =
            player.answers_stand() && matches!(player.phase, Some(Phase::Question(..)));
        if is_answered && awaits_result {
            return;
        }
        if std::mem::take(&mut self.moves_on) && is_answered {
            next(plain, player, now);
        }
    }

    fn obey(&mut self, line: &str, plain: &mut Plain, player: &mut Player) {
        let (now, lower, is_working) =
            (Instant::now(), line.to_lowercase(), player.showing().is_some());
        let number = lower.strip_prefix('/').and_then(|number| number.parse().ok());
        match (lower.as_str(), number) {
            _ if std::mem::take(&mut self.is_asking) => {
                match lower.starts_with(&t!("locale-yes-key")) || lower.starts_with('y') {
                    true => player.hand_in(now),
                    false => plain.say(&t!("plain-work-keys")),
                }
            }
            ("", _) if player.can_begin() => player.go(1, now),
            ("", _) if is_working => next(plain, player, now),
            ("/h", _) if is_working => match words::warning(player) {
                Some(warning) => {
                    self.is_asking = true;
                    plain.say(&t!("plain-work-confirm", warning));
                }
                None => player.hand_in(now),
            },
            ("/l", _) if is_working => {
                plain.say(&left(player));
                words::time_left(player, now).inspect(|left| plain.say(left));
            }
            (_, Some(number)) if is_working => player.go(number, now),
            ("?" | "/?", _) if line != "?" || !player.is_typing() => {
                let terms = player.work().map(|work| words::terms(player, work));
                plain.paragraph(&[terms.unwrap_or_default(), vec![t!("plain-work-keys")]].concat());
            }
            _ => self.moves_on = obey(line, plain, player) && player.is_sending(),
        }
    }
}

/// Goes to the next blank. After the last it hands in, unless a person may want to change something.
fn next(plain: &mut Plain, player: &mut Player, now: Instant) {
    match player.next_blank() {
        Some(number) => player.go(number, now),
        None if player.blanks().is_empty() && (player.answers_stand() || plain.is_scripted()) => {
            player.hand_in(now)
        }
        None => plain.say(&format!("{} {}", left(player), t!("plain-work-keys"))),
    }
}

fn left(player: &Player) -> String {
    match Vec::from_iter(player.blanks().iter().map(u32::to_string)).join(", ") {
        numbers if numbers.is_empty() => t!("work-all-answered"),
        numbers => t!("plain-work-blanks", numbers),
    }
}
