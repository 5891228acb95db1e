//! Work at a student's own pace: where they want to go next, and what they have been told of it.

pub(super) mod plain;
pub(super) mod screens;
pub(super) mod words;

use std::time::Duration;

use quizcast_protocol::{Feedback, PlayerMessage, Stage, Work};
use tokio::time::Instant;

use super::answers::{Answers, Delivery};
use super::player::{Effect, Player};
use crate::net::Status;
use crate::phase::Phase;

impl Player {
    pub(super) fn work(&self) -> Option<&Work> {
        self.phase.as_ref()?.game().work.as_deref()
    }

    /// Whether no other player is part of what they are shown.
    pub(super) fn is_by_themself(&self) -> bool {
        self.alone || self.work().is_some()
    }

    /// The question that is showing: its number, and its round.
    pub(super) fn showing(&self) -> Option<(u32, u32)> {
        let asked = match self.phase.as_ref()? {
            Phase::Question(question, _) => &question.asked,
            Phase::Scoreboard(board, _) => &board.reveal.asked,
            Phase::Lobby(_) | Phase::Finished(_) => return None,
        };
        Some((asked.number, asked.round))
    }

    pub(super) fn has_answered(&self, number: u32) -> bool {
        let is_given = |(shown, round)| {
            let answer = self.answer_to(round).filter(|it| it.delivery != Delivery::TooLate);
            shown == number
                && (answer.is_some() || !self.answers_stand() && self.unsent().is_some())
        };
        self.work().is_some_and(|work| work.answered.binary_search(&number).is_ok())
            || self.showing().is_some_and(is_given)
    }

    /// The numbers of the questions that have no answer.
    pub(super) fn blanks(&self) -> Vec<u32> {
        let of = self.phase.as_ref().map_or(0, |phase| phase.game().of);
        (1..=of).filter(|&number| !self.has_answered(number)).collect()
    }

    /// The first of those after the one that is showing.
    pub(super) fn next_blank(&self) -> Option<u32> {
        let (shown, _) = self.showing()?;
        self.blanks().into_iter().find(|&number| number > shown)
    }

    pub(super) fn answers_stand(&self) -> bool {
        self.work().is_some_and(|work| work.feedback == Feedback::Each)
    }

    pub(super) fn can_begin(&self) -> bool {
        self.work().is_some_and(|work| work.stage == Stage::Open)
            && self.phase.as_ref().is_some_and(|phase| phase.game().of > 0)
    }

    /// Goes to a question, which begins an attempt if none is under way.
    pub(super) fn go(&mut self, number: u32, now: Instant) {
        let attempt = self.work().map(|it| it.attempt + u32::from(it.stage != Stage::Working));
        if self.showing().is_none_or(|(shown, _)| shown != number) {
            self.want(PlayerMessage::Go { number, attempt }, now);
        }
    }

    pub(super) fn hand_in(&mut self, now: Instant) {
        self.want(PlayerMessage::HandIn, now);
    }

    /// What they have made of an answer goes first, unless it could not then be changed.
    fn want(&mut self, message: PlayerMessage, now: Instant) {
        let can_change = matches!(&self.phase, Some(Phase::Question(it, _)) if it.change_answers);
        if self.unsent().is_some() && (can_change || message == PlayerMessage::HandIn) {
            self.send_draft(now);
        }
        (self.pace.wanted, self.pace.sent_at) = (Some(message), None);
        self.send_wanted(now);
    }

    /// Whether something that they have done has yet to reach the room.
    pub(super) fn is_sending(&self) -> bool {
        self.pace.wanted.is_some() || self.answers.is_on_its_way()
    }

    pub(super) fn send_wanted(&mut self, now: Instant) {
        let is_free = self.status == Status::Up
            && self.pace.sent_at.is_none()
            && !self.answers.is_on_its_way();
        if let Some(message) = self.pace.wanted.clone().filter(|_| is_free) {
            self.pace.sent_at = Some(now);
            self.effects.push(Effect::Send(message));
        }
    }

    /// Gets ready for a phase of such work, before it is entered.
    pub(super) fn follow_work(&mut self, phase: &Phase, now: Instant) {
        let Some(work) = &phase.game().work else { return };
        self.pace.ends_at = work.remaining_ms.and_then(|left| now.checked_add(left.into()));
        let (was, round) = (self.showing(), phase.is_playing().then_some(phase.id().1));
        let has_arrived = match (&self.pace.wanted, phase) {
            (Some(PlayerMessage::Go { number, .. }), Phase::Question(it, _)) => {
                it.asked.number == *number
            }
            (Some(PlayerMessage::Go { number, .. }), Phase::Scoreboard(it, _)) => {
                it.reveal.asked.number == *number
            }
            _ => round.is_none() && (was.is_some() || work.stage != Stage::Open),
        };
        if has_arrived {
            (self.pace.wanted, self.pace.sent_at) = (None, None);
        }
        if was.map(|(_, round)| round) != round {
            let is_unsent = self.unsent().is_some();
            self.pace
                .drafts
                .extend(self.draft.take().filter(|_| is_unsent).map(|it| (it.asked.round, it)));
            self.draft = round.and_then(|round| self.pace.drafts.remove(&round));
            self.answers = Answers::default();
        }
        if round.is_none() {
            self.pace.drafts.clear();
        }
    }

    /// When the time that is left next shows another second.
    pub(super) fn next_second(&self, now: Instant) -> Option<Instant> {
        let left = self.pace.ends_at?.checked_duration_since(now)?;
        Some(now + Duration::from_nanos(u64::from(left.subsec_nanos()) + 1))
    }
}
