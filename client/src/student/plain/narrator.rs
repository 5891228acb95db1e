//! Says each thing that happens in a game once.

use std::time::Duration;

use quizcast_protocol::Response;
use tokio::time::Instant;

use super::kinds::sentence;
use super::words;
use crate::phase::Phase;
use crate::plain::Plain;
use crate::student::answers::Delivery;
use crate::student::news::News;
use crate::student::player::Player;

/// With no bar to watch, a player is told when this much time is left.
const LAST_CALL: Duration = Duration::from_secs(5);

/// What has been said so far.
#[derive(Default)]
pub(in crate::student) struct Narrator {
    phase: Option<(&'static str, u32)>,
    /// What matters of that phase. The room sends it again for much that doesn't.
    gist: String,
    /// When the open round's last call is due.
    last_call: Option<Instant>,
    receipt: Option<(u32, Response)>,
    news: Option<News>,
    trouble: Option<String>,
    is_waiting: bool,
    has_told_of_wait: bool,
}

impl Narrator {
    pub(in crate::student) async fn tell(&mut self, plain: &mut Plain, player: &mut Player) {
        if let Some(hint) = player.hint.take() {
            plain.say(&hint);
            if let Some([one, other]) = player.draft.as_ref().map(|draft| &draft.readings[..]) {
                plain.say(&t!("plain-readings", one, other));
            }
        }
        if player.is_waiting && !std::mem::replace(&mut self.is_waiting, true) {
            plain.say(&t!("waiting-to-be-let-in"));
        }
        let Some(phase) = &player.phase else { return };
        let is_waiting =
            player.work().is_some() && player.is_sending() && player.status.trouble().is_some();
        if is_waiting && !self.has_told_of_wait {
            plain.say(&t!("work-will-be-sent"));
        }
        self.has_told_of_wait = is_waiting;
        if self.phase.is_none() && player.return_code().is_some() {
            plain.say(&player.way_back());
        }
        let now = Instant::now();
        let trouble = player.trouble.clone().or(player.status.trouble());
        if trouble != self.trouble && !player.alone {
            plain.say(trouble.as_ref().unwrap_or(&t!("plain-all-well")));
        }
        self.trouble = trouble;

        if let Some(news) = player.news.as_ref().filter(|news| self.news.as_ref() != Some(news)) {
            plain.say(&news.words);
            self.news = Some(news.clone());
        }

        let is_new = self.phase.replace(phase.id()) != Some(phase.id());
        let gist = gist(player, phase);
        if is_new || gist != self.gist {
            self.gist = gist;
            self.last_call = None;
            match phase {
                Phase::Lobby(_) if player.alone => {}
                Phase::Question(question, countdown) => {
                    let left = countdown.map(|countdown| countdown.left(now));
                    let left = left.filter(|left| *left > LAST_CALL * 3 / 2 && !question.paused);
                    self.last_call = left.and_then(|left| now.checked_add(left - LAST_CALL));
                    if is_new {
                        // Alone and untimed, nothing but an answer brings the next question.
                        if !player.is_by_themself() || countdown.is_some() {
                            plain.forget_typing().await;
                        }
                        plain.paragraph(&words::phase(player, now));
                    } else {
                        plain.say(&words::prompt(player, question, countdown.as_ref(), now));
                    }
                }
                Phase::Scoreboard(..) if is_new => plain.say(&words::phase(player, now).join("\n")),
                _ => plain.paragraph(&words::phase(player, now)),
            }
        }

        if let Phase::Question(question, _) = phase
            && let Some(answer) = player.answer_to(question.asked.round)
            && answer.delivery == Delivery::Confirmed
            && let receipt = (answer.round, answer.response.clone())
            && self.receipt.replace(receipt.clone()) != Some(receipt)
            && !player.alone
            && !player.answers_stand()
        {
            plain.say(&match (answer.choice(), question.change_answers && !question.held) {
                // The next question follows at once, so another letter would answer that.
                _ if player.work().is_some() => t!("work-saved-changeable"),
                (Some(choice), true) => t!("plain-in-changeable", choice),
                (Some(choice), false) => t!("plain-locked-in", choice),
                (None, true) => t!("response-in-changeable"),
                (None, false) => t!("response-in"),
            });
        }
        if self.last_call.take_if(|at| *at <= now).is_some() && player.open_question().is_some() {
            plain.say(&sentence(&t!("seconds-left", seconds = LAST_CALL.as_secs())));
        }
    }

    /// When it next has something to say unasked.
    pub(in crate::student) fn deadline(&self) -> Option<Instant> {
        self.last_call
    }
}

fn gist(player: &Player, phase: &Phase) -> String {
    match phase {
        Phase::Lobby(lobby) => {
            format!("{:?} {:?}", lobby.game, lobby.you.as_ref().map(|you| &you.team))
        }
        Phase::Question(question, _) => {
            format!("{} {} {:?}", question.paused, question.held, question.limit_ms)
        }
        Phase::Scoreboard(board, _) => {
            let you = board.you.as_ref().map(|you| (you.outcome, you.row.score, you.row.out));
            let round = &board.reveal;
            format!("{:?} {:?} {} {you:?}", round.correct, round.accept, round.void)
        }
        Phase::Finished(_) => words::phase(player, Instant::now()).concat(),
    }
}
