//! A student's side of a game, with no screen and no socket: events and answers in, effects out.

use std::time::Duration;

use quizcast_protocol::{
    Choice, ErrorCode, Hello, Join, Level, PlayerMessage, Question, Refusal, Resume, Secret,
    ServerMessage, make,
};
use tokio::time::Instant;

use crate::form::Stop;
use crate::net::{CallCount, LineState, NetEvent};
use crate::phase::Phase;
use crate::ui::theme;

/// An answer with no receipt after this long is on a dead line, and the round will not wait.
const RECEIPT_WAIT: Duration = Duration::from_secs(3);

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
    Stop(Stop),
}

/// The latest answer given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Answer {
    pub round: u32,
    pub choice: Choice,
    pub delivery: Delivery,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Delivery {
    /// It goes as soon as the room says that its round is open.
    Waiting,
    Sent(Instant),
    Confirmed,
    TooLate,
}

pub(super) struct Player {
    /// As typed, and then as the room writes it.
    pub name: String,
    pub line: LineState,
    /// The last phase heard of, which stays through a dropped line.
    pub phase: Option<Phase>,
    /// Why the last thing tried did not work.
    pub hint: Option<String>,
    /// Why the host has stopped the game, while it cannot store it.
    pub trouble: Option<String>,
    /// Whether the room is theirs alone, and moves on when they do.
    pub alone: bool,
    /// The hardest level that this game has asked, and the round that climbed to it, if any did.
    summit: Option<(Level, Option<u32>)>,
    answer: Option<Answer>,
    token: Secret,
    /// Whether the token is thought to have a seat already.
    returning: bool,
    calls: CallCount,
    effects: Vec<Effect>,
}

impl Player {
    pub(super) fn new(name: &str, remembered: Option<Secret>) -> Self {
        Self {
            name: name.into(),
            line: LineState::Calling,
            phase: None,
            hint: None,
            trouble: None,
            alone: false,
            summit: None,
            answer: None,
            returning: remembered.is_some(),
            token: remembered.unwrap_or_else(new_token),
            calls: CallCount::default(),
            effects: Vec::new(),
        }
    }

    pub(super) fn effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub(super) fn stop(&mut self, stop: Stop) {
        self.effects.push(Effect::Stop(stop));
    }

    /// Their answer to a round.
    pub(super) fn answer_to(&self, round: u32) -> Option<Answer> {
        self.answer.filter(|answer| answer.round == round)
    }

    /// The question that is waiting for their answer.
    pub(super) fn open_question(&self) -> Option<&Question> {
        let Some(Phase::Question(question, _)) = &self.phase else { return None };
        (!question.paused && self.answer_to(question.asked.round).is_none()).then_some(question)
    }

    /// The level that the open question has just climbed to.
    pub(super) fn new_level(&self) -> Option<Level> {
        let (level, round) = self.summit?;
        (self.phase.as_ref()?.id() == ("question", round?)).then_some(level)
    }

    /// Leaves the lobby or a round's result, when playing alone.
    pub(super) fn move_on(&mut self) {
        if let Some(phase @ (Phase::Lobby(_) | Phase::Scoreboard(..))) = &self.phase {
            self.effects.push(Effect::Next(phase.id().1));
        }
    }

    /// Answers the open round with a letter, or leaves a hint on why not.
    pub(super) fn answer(&mut self, letter: Option<char>, now: Instant) {
        let Some(Phase::Question(question, _)) = &self.phase else { return };
        let (round, offered) = (question.asked.round, question.asked.choices.len());
        let choice = letter.and_then(Choice::from_letter).filter(|choice| choice.index() < offered);
        self.hint = match (self.answer_to(round), choice) {
            (Some(given), _) if Some(given.choice) == choice => None,
            (Some(given), _) => Some(format!("Your first answer stands: {}", given.choice)),
            _ if question.paused => Some("Paused. Answer when the game goes on.".into()),
            (None, None) => Some(format!("Press {}", letters(offered))),
            (None, Some(choice)) => {
                self.answer = Some(Answer { round, choice, delivery: Delivery::Waiting });
                None
            }
        };
        self.deliver(now);
    }

    /// When [`Self::tick`] next has something to do.
    pub(super) fn deadline(&self) -> Option<Instant> {
        let Delivery::Sent(at) = self.answer?.delivery else { return None };
        // In trouble the line is fine, and the receipt is waiting for the disk.
        self.trouble.is_none().then(|| at + RECEIPT_WAIT)
    }

    pub(super) fn tick(&mut self, now: Instant) {
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.lose_line();
            self.effects.push(Effect::Redial);
        }
    }

    pub(super) fn hear(&mut self, event: NetEvent, now: Instant) {
        match event {
            NetEvent::Opened => self.say_hello(),
            NetEvent::Message(message) => self.read(*message, now),
            NetEvent::Lost(fault) if self.line == LineState::Calling => {
                if self.calls.is_hopeless(&fault) {
                    self.stop(Stop::Unreached(fault));
                }
            }
            NetEvent::Lost(_) => self.lose_line(),
        }
    }

    fn say_hello(&mut self) {
        let token = self.token.clone();
        let hello = if self.returning {
            Hello::Resume(make!(Resume { token }))
        } else {
            self.effects.push(Effect::Remember(token.clone()));
            Hello::Join(make!(Join { name: self.name.clone(), new_token: Some(token) }))
        };
        self.effects.push(Effect::Hello(hello));
    }

    fn lose_line(&mut self) {
        (self.line, self.trouble) = (self.line.lost(), None);
        if let Some(Answer { delivery: delivery @ Delivery::Sent(_), .. }) = &mut self.answer {
            *delivery = Delivery::Waiting;
        }
    }

    fn read(&mut self, message: ServerMessage, now: Instant) {
        match message {
            ServerMessage::Welcome(welcome) => {
                (self.line, self.returning) = (LineState::Up, true);
                if let Some(name) = welcome.name {
                    self.name = name;
                }
                if let Some(token) = welcome.token.filter(|token| *token != self.token) {
                    self.token = token.clone();
                    self.effects.push(Effect::Remember(token));
                }
            }
            ServerMessage::Accepted(receipt) => {
                let (round, choice) = (receipt.round, receipt.choice);
                if self.answer.is_none_or(|answer| answer.round <= round) {
                    self.answer = Some(Answer { round, choice, delivery: Delivery::Confirmed });
                }
            }
            ServerMessage::Trouble(trouble) => self.trouble = trouble.message,
            ServerMessage::Error(refusal) => self.refused(refusal),
            other => {
                if let Some(phase) = Phase::of(other, now) {
                    self.enter(phase, now);
                }
            }
        }
    }

    fn enter(&mut self, phase: Phase, now: Instant) {
        // Once its round is over an answer needs no receipt: the scoreboard says what counted.
        if let Some(answer) = &mut self.answer
            && answer.delivery != Delivery::Confirmed
            && phase.id() != ("question", answer.round)
        {
            answer.delivery = Delivery::TooLate;
        }
        self.climb(&phase);
        (self.phase, self.hint) = (Some(phase), None);
        match self.phase {
            Some(Phase::Lobby(_)) if self.alone => self.move_on(),
            Some(Phase::Finished(_)) if self.alone => self.stop(Stop::Back),
            _ => {}
        }
        self.deliver(now);
    }

    fn climb(&mut self, phase: &Phase) {
        match phase {
            Phase::Question(Question { asked, .. }, _) => match self.summit {
                Some((level, _)) if theme::rung(asked.level) <= theme::rung(level) => {}
                below => self.summit = Some((asked.level, below.map(|_| asked.round))),
            },
            Phase::Scoreboard(..) => {}
            Phase::Lobby(_) | Phase::Finished(_) => self.summit = None,
        }
    }

    fn deliver(&mut self, now: Instant) {
        if let Some(answer) = &mut self.answer
            && answer.delivery == Delivery::Waiting
            && self.line == LineState::Up
            && !self.phase.as_ref().is_some_and(Phase::is_paused)
        {
            answer.delivery = Delivery::Sent(now);
            let (round, choice) = (answer.round, answer.choice.to_string());
            self.effects.push(Effect::Send(PlayerMessage::Answer { round, choice }));
        }
    }

    fn refused(&mut self, refusal: Refusal) {
        let calling = self.line == LineState::Calling;
        match refusal.code {
            ErrorCode::BadToken if calling && self.returning => {
                (self.token, self.returning) = (new_token(), false);
                self.effects.push(Effect::Redial);
            }
            ErrorCode::BadToken | ErrorCode::Removed | ErrorCode::Replaced => {
                self.stop(Stop::Refused(refusal));
            }
            _ if calling => self.stop(Stop::Refused(refusal)),
            ErrorCode::NoSuchRoom => self.line = LineState::RoomGone,
            // The socket closes next, and the line comes back by itself.
            ErrorCode::OverLimit => {}
            code => {
                let about = |answer: &Answer| Some(answer.round) == refusal.round;
                match self.answer.filter(about) {
                    Some(Answer { delivery: Delivery::Confirmed | Delivery::TooLate, .. }) => {
                        return;
                    }
                    Some(answer) if code == ErrorCode::TooLate => {
                        self.answer = Some(Answer { delivery: Delivery::TooLate, ..answer });
                    }
                    Some(_) => self.answer = None,
                    None if refusal.round.is_some() => return,
                    None => {}
                }
                self.hint = Some(refusal.message);
            }
        }
    }
}

fn new_token() -> Secret {
    Secret::from_random(rand::random())
}

/// "A, B, C or D".
pub(super) fn letters(offered: usize) -> String {
    let letters: Vec<_> = Choice::all().take(offered).map(|choice| choice.to_string()).collect();
    match letters.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} or {last}", rest.join(", ")),
        _ => letters.concat(),
    }
}
