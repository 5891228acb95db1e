//! A student's side of a game, with no screen and no socket: events and answers in, effects out.

use std::time::Duration;

use quizcast_protocol::{
    ErrorCode, Hello, Join, Kind, Level, PlayerMessage, Question, Refusal, Response, Resume,
    Secret, ServerMessage, Trouble, make,
};
use tokio::time::Instant;

use super::answers::{Answer, Answers, Delivery};
use super::news::News;
use super::pace::Pace;
use super::pass::Pass;
use crate::draft::Draft;
use crate::form::Stop;
use crate::language::{language, reason};
use crate::letters::{choice_of, letters, starts_another};
use crate::net::{FailedCalls, NetEvent, Status};
use crate::phase::Phase;
use crate::ui::{question, theme};

/// With no receipt after this long, the connection is taken for dead and dialled again.
const RECEIPT_WAIT: Duration = Duration::from_secs(3);

/// A draft goes this long before the countdown ends, so that it arrives in time.
const LAST_MOMENT: Duration = Duration::from_millis(500);

/// What the player wants done.
#[derive(Debug, PartialEq)]
pub(super) enum Effect {
    Hello(Hello),
    Send(PlayerMessage),
    Redial,
    /// Have the room move on from this round, which only a player alone can.
    Next(u32),
    /// Keep this token for a restart. It comes before the hello that first uses it.
    Remember(Secret),
    /// Let a restart find the seat under this name too, which is not what they typed.
    Named(String),
    /// Keep no token for a restart, since it stands for their private code.
    Forget,
    Stop(Stop),
}

#[derive(Default)]
pub(super) struct Player {
    /// As typed, and then as the room writes it.
    pub name: String,
    pub status: Status,
    /// The last phase heard of, which stays through a dropped connection.
    pub phase: Option<Phase>,
    /// Why the last thing tried did not work.
    pub hint: Option<String>,
    /// What the host has lately done to them.
    pub news: Option<News>,
    /// Why the host has stopped the game, while it cannot store it.
    pub trouble: Option<String>,
    /// Whether the room is theirs alone, and moves on when they do.
    pub alone: bool,
    /// Whether they ask to be let in, if their name is not on the roster.
    pub asks: bool,
    /// Whether the host has yet to answer that.
    pub is_waiting: bool,
    /// The hardest level that this game has asked, and the round that climbed to it, if any did.
    hardest: Option<(Level, Option<u32>)>,
    pub answers: Answers,
    pub pace: Pace,
    /// The answer that they are making, in a round that takes more than one key.
    pub draft: Option<Draft>,
    /// When it goes as it stands. Offline it never does, since time may have been added.
    draft_due: Option<Instant>,
    /// The round in which a digit may have been meant as a number, and the last digit pressed in it.
    doubted: Option<(u32, char)>,
    token: Secret,
    /// Whether the token is thought to have a seat already.
    returning: bool,
    /// For a guest, where their token came from. They never make up another.
    pass: Option<Pass>,
    /// On this connection.
    has_heard_phase: bool,
    calls: FailedCalls,
    pub effects: Vec<Effect>,
}

impl Player {
    pub(super) fn new(name: &str, remembered: Option<Secret>) -> Self {
        let (returning, token) = (remembered.is_some(), remembered.unwrap_or_else(new_token));
        Self { name: name.into(), returning, token, ..Self::default() }
    }

    /// Makes them a guest, whose pass may be for a seat that they have already.
    pub(super) fn use_pass(&mut self, pass: Pass, returning: bool) {
        (self.token, self.returning) = (pass.token.clone(), returning);
        self.pass = Some(pass);
    }

    /// What they must type to get their seat back, if anything.
    pub(super) fn return_code(&self) -> Option<&str> {
        self.pass.as_ref()?.code.as_deref()
    }

    /// How they get their seat back after leaving.
    pub(super) fn way_back(&self) -> String {
        match (&self.pass, self.return_code()) {
            _ if let Some(way) = self.pace.way_back() => way,
            (None, _) => t!("way-back-name", name = &self.name),
            (_, None) => t!("way-back-computer"),
            (_, Some(code)) => t!("way-back-code", code),
        }
    }

    pub(super) fn effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(super) fn stop(&mut self, stop: Stop) {
        self.effects.push(Effect::Stop(stop));
    }

    /// Their answer to a round.
    pub(super) fn answer_to(&self, round: u32) -> Option<&Answer> {
        self.answers.to(round)
    }

    /// The question that is waiting for their answer.
    pub(super) fn open_question(&self) -> Option<&Question> {
        let Some(Phase::Question(question, _)) = &self.phase else { return None };
        (!question.paused && !question.held && self.answer_to(question.asked.round).is_none())
            .then_some(question)
    }

    /// Whether a question is showing whose answer is still theirs to make or to change.
    pub(super) fn can_edit(&self) -> bool {
        let Some(Phase::Question(question, _)) = &self.phase else { return false };
        let answer = self.answer_to(question.asked.round);
        !question.held
            && answer.is_none_or(|it| question.change_answers && it.delivery != Delivery::TooLate)
    }

    /// Whether every character is part of an answer, so that none is a command.
    pub(super) fn is_typing(&self) -> bool {
        self.can_edit() && self.draft.as_ref().is_some_and(|draft| draft.asked.kind.is_typed())
    }

    /// What they have made of their draft and not yet given.
    pub(super) fn unsent(&self) -> Option<Response> {
        let draft = self.draft.as_ref().filter(|draft| draft.is_touched && self.can_edit())?;
        draft.response().filter(|response| !self.answers.has(draft.asked.round, response))
    }

    /// The level that the open question has just climbed to.
    pub(super) fn new_level(&self) -> Option<Level> {
        let (level, round) = self.hardest?;
        (self.phase.as_ref()?.id() == ("question", round?)).then_some(level)
    }

    /// Leaves the lobby or a round's result, when playing alone.
    pub(super) fn move_on(&mut self) {
        if let Some(phase @ (Phase::Lobby(_) | Phase::Scoreboard(..))) = &self.phase {
            self.effects.push(Effect::Next(phase.id().1));
        }
    }

    /// Answers the open round with a letter or its digit, or leaves a hint on why not.
    pub(super) fn answer(&mut self, letter: Option<char>, now: Instant) {
        let Some(Phase::Question(question, _)) = &self.phase else { return };
        let (round, offered) = (question.asked.round, question.asked.choices.len());
        let choice = letter.and_then(choice_of).filter(|choice| choice.index() < offered);
        let digit = letter.filter(char::is_ascii_digit).filter(|&digit| match self.doubted {
            Some((doubted, last)) if doubted == round => digit != last,
            _ => starts_another(&question.asked, digit, choice),
        });
        self.doubted = digit.map(|digit| (round, digit)).or(self.doubted);
        let response = match (choice, digit) {
            (None, _) => Err(t!("press-letters", letters = letters(offered))),
            (Some(choice), Some(digit))
                if !self.answers.has(round, &Response::Choices(vec![choice])) =>
            {
                Err(t!("digit-doubted", digit = digit.to_string(), choice))
            }
            (Some(choice), _) => Ok(Response::Choices(vec![choice])),
        };
        self.give(response, now);
    }

    /// Answers the open round with their draft, or leaves a hint on why not.
    pub(super) fn send_draft(&mut self, now: Instant) {
        let Some(draft) = &self.draft else { return };
        self.give(draft.to_send(), now);
    }

    /// Gives a response, or says what is wrong with it, unless the round takes none just now.
    fn give(&mut self, response: Result<Response, String>, now: Instant) {
        let Some(Phase::Question(question, _)) = &self.phase else { return };
        let round = question.asked.round;
        self.hint = match (self.answer_to(round), response) {
            (_, Ok(response)) if self.answers.has(round, &response) => None,
            _ if question.held => Some(t!("voting-over")),
            (Some(given), _) if !question.change_answers => Some(given.stands()),
            _ if question::is_talk(question) => Some(t!("talk-first")),
            _ if question.paused => Some(t!("paused-answer-later")),
            (_, Err(why)) => Some(why),
            (_, Ok(response)) => {
                self.answers.give(round, question.asked.kind, response);
                None
            }
        };
        self.deliver(now);
    }

    /// When [`Self::tick`] next has something to do.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.receipt_due().into_iter().chain(self.draft_due).min()
    }

    fn receipt_due(&self) -> Option<Instant> {
        let at = match self.answers.latest.as_ref().map(|answer| answer.delivery) {
            Some(Delivery::Sent(at)) => at,
            _ => self.pace.sent_at?,
        };
        // While the server reports trouble, the receipt is only waiting for the disk.
        self.trouble.is_none().then(|| at + RECEIPT_WAIT)
    }

    pub(super) fn tick(&mut self, now: Instant) {
        if self.receipt_due().is_some_and(|due| due <= now) {
            self.lose_connection();
            self.effects.push(Effect::Redial);
        }
        self.send_if_due(now);
    }

    fn send_if_due(&mut self, now: Instant) {
        if self.draft_due.take_if(|due| *due <= now).is_some() && self.unsent().is_some() {
            self.send_draft(now);
        }
    }

    pub(super) fn hear(&mut self, event: NetEvent, now: Instant) {
        match event {
            NetEvent::Opened => self.say_hello(),
            NetEvent::Message(message) => {
                self.read(*message, now);
                // What the room is showing comes first, since it may be what they wanted.
                if self.has_heard_phase {
                    self.send_wanted(now);
                }
            }
            NetEvent::Lost(fault) if self.status == Status::Calling => {
                if self.calls.is_hopeless(&fault) {
                    self.stop(Stop::Unreached(fault));
                }
            }
            NetEvent::Lost(_) => self.lose_connection(),
        }
    }

    fn say_hello(&mut self) {
        let (token, kinds) = (self.token.clone(), Kind::ALL.to_vec());
        let hello = if self.returning {
            Hello::Resume(make!(Resume { token, kinds, own_pace: true }))
        } else {
            self.effects.push(Effect::Remember(token.clone()));
            let join = make!(Join {
                name: self.name.clone(),
                new_token: Some(token),
                kinds,
                own_pace: true
            });
            if self.asks { Hello::Ask(join) } else { Hello::Join(join) }
        };
        self.effects.push(Effect::Hello(hello));
    }

    fn lose_connection(&mut self) {
        (self.status, self.trouble, self.draft_due) = (self.status.lost(), None, None);
        (self.pace.sent_at, self.has_heard_phase) = (None, false);
        self.answers.lose_connection();
    }

    fn read(&mut self, message: ServerMessage, now: Instant) {
        match message {
            ServerMessage::Welcome(welcome) => {
                (self.status, self.returning) = (Status::Up, true);
                (self.pace.is_private, self.pace.return_code) =
                    (welcome.private, welcome.return_code);
                if welcome.private {
                    self.pass = None;
                    self.effects.push(Effect::Forget);
                }
                if let Some(token) = welcome.token.filter(|token| *token != self.token) {
                    self.token = token.clone();
                    self.effects.push(Effect::Remember(token));
                }
                welcome.name.iter().for_each(|name| self.be_called(name));
            }
            ServerMessage::Waiting => self.is_waiting = true,
            ServerMessage::Accepted(receipt) => {
                self.receipt(receipt.round, Some(Response::Choices(vec![receipt.choice])));
            }
            ServerMessage::Received(receipt) => self.receipt(receipt.round, receipt.response()),
            ServerMessage::Trouble(Trouble { message, wording, .. }) => {
                self.trouble =
                    message.map(|message| language().translate(&message, wording.as_ref()));
            }
            ServerMessage::Closed if self.status == Status::Up => self.status = Status::RoomGone,
            ServerMessage::Error(refusal) => self.refused(refusal),
            other => {
                if let Some(phase) = Phase::of(other, now) {
                    self.enter(phase, now);
                }
            }
        }
    }

    fn receipt(&mut self, round: u32, response: Option<Response>) {
        let (kind, can_change) = match &self.phase {
            Some(Phase::Question(question, _)) => (question.asked.kind, question.change_answers),
            Some(Phase::Scoreboard(board, _)) => (board.reveal.asked.kind, false),
            _ => (Kind::Single, false),
        };
        self.answers.receipt(round, kind, response, can_change);
        // What stands may have been sent before a restart, or from another window.
        if let (Some(draft), Some(answer)) = (&mut self.draft, self.answers.to(round))
            && draft.asked.round == round
            && !(can_change && draft.is_touched)
        {
            draft.set(&answer.response);
        }
    }

    fn be_called(&mut self, name: &str) {
        if name != self.name {
            self.name = name.into();
            self.effects.push(Effect::Named(name.into()));
        }
    }

    fn enter(&mut self, phase: Phase, now: Instant) {
        self.has_heard_phase = true;
        self.follow_work(&phase, now);
        self.follow_with_draft(&phase, now);
        self.answers.expire(matches!(phase, Phase::Question(..)).then_some(phase.id().1));
        phase.you().into_iter().for_each(|you| self.be_called(&you.name));
        if let Some(old) = &self.phase {
            // The final screen stays, and so would anything carried onto it.
            let carried = |news: &News| news.is_fresh(now) && phase.is_playing();
            let kept = self.news.take().filter(|news| old.id() == phase.id() || carried(news));
            self.news = News::unseen(old, &phase, now).or(kept);
        }
        if phase.game().work.is_none() {
            self.climb(&phase);
        }
        (self.phase, self.hint) = (Some(phase), None);
        match self.phase {
            Some(Phase::Lobby(_)) if self.alone => self.move_on(),
            Some(Phase::Finished(_)) if self.alone => self.stop(Stop::Back),
            _ => {}
        }
        self.deliver(now);
        self.send_if_due(now);
    }

    /// Keeps their draft for as long as its question is asked, and notes when it must go.
    fn follow_with_draft(&mut self, phase: &Phase, now: Instant) {
        let Phase::Question(question, countdown) = phase else {
            // It is too late to send, but the result can then say that it did not count.
            if let (Some(response), Some(draft)) = (self.unsent(), self.draft.take()) {
                self.answers.give(draft.asked.round, draft.asked.kind, response);
            }
            self.draft_due = None;
            return;
        };
        self.draft = Draft::of(question, self.draft.take());
        self.draft_due = match countdown {
            _ if self.draft.is_none() || question.paused || question.held => None,
            _ if question.closing => Some(now),
            _ => {
                let left = countdown
                    .map(|it| it.left(now))
                    .into_iter()
                    .chain(self.pace.ends_at.map(|at| at - now));
                left.min().and_then(|left| now.checked_add(left.saturating_sub(LAST_MOMENT)))
            }
        };
    }

    fn climb(&mut self, phase: &Phase) {
        match phase {
            Phase::Question(Question { asked, .. }, _) => match self.hardest {
                _ if asked.number == 1 => self.hardest = Some((asked.level, None)),
                _ if !asked.kind.is_scored() => {}
                Some((level, _)) if theme::rung(asked.level) <= theme::rung(level) => {}
                below => self.hardest = Some((asked.level, below.map(|_| asked.round))),
            },
            Phase::Scoreboard(..) => {}
            Phase::Lobby(_) | Phase::Finished(_) => self.hardest = None,
        }
    }

    fn deliver(&mut self, now: Instant) {
        // Once voting is over it goes, paused or not, so that the room says whether it counted.
        let must_wait =
            matches!(&self.phase, Some(Phase::Question(it, _)) if it.paused && !it.held);
        if self.status == Status::Up
            && !must_wait
            && let Some(message) = self.answers.send(now)
        {
            self.effects.push(Effect::Send(message));
        }
    }

    fn refused(&mut self, refusal: Refusal) {
        let calling = self.status == Status::Calling;
        match refusal.code {
            ErrorCode::BadToken if calling && self.returning && self.pass.is_none() => {
                (self.token, self.returning) = (new_token(), false);
                self.effects.push(Effect::Redial);
            }
            ErrorCode::BadToken | ErrorCode::Removed | ErrorCode::Replaced => {
                self.stop(Stop::Refused(refusal));
            }
            _ if calling => self.stop(Stop::Refused(refusal)),
            ErrorCode::NoSuchRoom => self.status = Status::RoomGone,
            // The socket closes next, and the connection comes back by itself.
            ErrorCode::OverLimit => {}
            code => {
                (self.pace.wanted, self.pace.sent_at) = (None, None);
                if let Some(round) = refusal.round {
                    let too_late = code == ErrorCode::TooLate;
                    let Some(response) = self.answers.refusal(round, too_late) else { return };
                    // After a pause the same response is welcome.
                    if let Some(draft) = self.draft.as_mut().filter(|_| code != ErrorCode::Paused) {
                        draft.refuse(&response, &refusal.readings);
                    }
                }
                self.hint = Some(reason(&refusal));
            }
        }
    }
}

fn new_token() -> Secret {
    Secret::from_random(rand::random())
}
