//! Taking a player's answer.

use quizcast_locales::{Wording, refusal, wording};
use quizcast_protocol::{
    Accepted, Choice, ErrorCode, Millis, Received, Refusal, Response, Seat, ServerMessage, make,
};
use quizcast_questions::Question;

use super::Room;
use crate::game::Phase;
use crate::refusals::{not_now, too_late};
use crate::round::Answer;
use crate::{Audience, Event, fitting};

impl Room {
    /// Takes a player's answer to a `single` question, and queues its receipt. A refusal costs the player nothing.
    pub fn answer(
        &mut self,
        now: Millis,
        seat: Seat,
        round: u32,
        letter: &str,
    ) -> Result<(), Refusal> {
        let read =
            |question: &Question| Ok(Response::Choices(vec![fitting::choice(question, letter)?]));
        self.take(now, (seat, round), read, |room| room.take_choice(seat, letter))
    }

    /// The same for any other kind: the letters of `choices`, or a `text`, as `respond` has them.
    pub fn respond(
        &mut self,
        now: Millis,
        seat: Seat,
        round: u32,
        choices: Option<&[String]>,
        text: Option<&str>,
    ) -> Result<(), Refusal> {
        let read = |question: &Question| fitting::response(question, choices, text);
        self.take(now, (seat, round), read, |room| room.take_response(seat, choices, text))
    }

    /// `read` is for work at one's own pace, and `take` for a live game.
    fn take(
        &mut self,
        now: Millis,
        (seat, round): (Seat, u32),
        read: impl FnOnce(&Question) -> Result<Response, Refusal>,
        take: impl FnOnce(&mut Self) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.input(now, |room| {
            if room.game.work.is_some() {
                return room.take_own_answer(seat, round, read).map_err(|it| it.of_round(round));
            }
            room.note_heard(seat);
            let taken = room.player(seat).map(drop).and_then(|()| match round {
                _ if round == 0 || round > room.game.last_round => {
                    Err(not_now(wording!("round-not-begun")))
                }
                _ if round < room.game.last_round => Err(round_over()),
                _ => take(room),
            });
            taken.map_err(|refusal| refusal.of_round(round))?;
            if let Some(receipt) = room.receipt(seat) {
                room.send(Audience::Player(seat), receipt);
            }
            Ok(())
        })
    }

    fn take_choice(&mut self, seat: Seat, letter: &str) -> Result<(), Refusal> {
        let choice = letter.parse::<Choice>().ok();
        let standing = self.standing_answer(seat).and_then(|answer| answer.choice);
        if standing.is_some() && standing == choice {
            return Ok(());
        }
        self.may_answer(seat, standing.map(|choice| wording!("already-answered", choice)))?;
        let choice = fitting::choice(self.showing().ok_or_else(round_over)?, letter)?;
        self.record_answer(seat, Event::Answered { seat, choice, after: self.elapsed() });
        Ok(())
    }

    fn take_response(
        &mut self,
        seat: Seat,
        choices: Option<&[String]>,
        text: Option<&str>,
    ) -> Result<(), Refusal> {
        let question = self.showing().ok_or_else(round_over)?;
        let response = fitting::response(question, choices, text);
        let has_answered = self.standing_answer(seat).is_some();
        // Once a restart has forgotten whose an anonymous response is, any that fits is taken for it.
        let is_standing = |given| {
            self.standing_response(seat).is_none_or(|it| fitting::is_same(question, it, given))
        };
        if has_answered && response.as_ref().is_ok_and(is_standing) {
            return Ok(());
        }
        self.may_answer(seat, has_answered.then(|| wording!("already-responded")))?;
        let (mut response, after) = (Some(response?), self.elapsed());
        if let Some(response) = response.take_if(|_| question.is_anonymous()) {
            let withdrawn = self.unnamed.insert(seat, response.clone());
            self.record(Event::Pooled {
                round: self.game.last_round,
                added: vec![response],
                withdrawn,
            });
        }
        self.record_answer(seat, Event::Responded { seat, response, after });
        Ok(())
    }

    /// Whether the open round takes a new answer from a player. If they have given one, `answered` says so.
    fn may_answer(&self, seat: Seat, answered: Option<Wording>) -> Result<(), Refusal> {
        let open = self
            .game
            .voting()
            .filter(|_| self.time_played(seat).is_some())
            .ok_or_else(round_over)?;
        match answered.filter(|_| !open.change_answers) {
            Some(why) => Err(refusal(ErrorCode::AlreadyAnswered, why)),
            None if self.game.paused => Err(refusal(ErrorCode::Paused, wording!("round-paused"))),
            None => Ok(()),
        }
    }

    fn record_answer(&mut self, seat: Seat, event: Event) {
        self.record(event);
        self.attendance.answer(seat);
        self.class_changed();
    }

    /// The receipt for what a player answered in the round that is showing.
    pub(super) fn receipt(&self, seat: Seat) -> Option<ServerMessage> {
        let round = self.game.last_round;
        Some(match self.standing_answer(seat)?.choice {
            Some(choice) => ServerMessage::Accepted(make!(Accepted { round, choice })),
            None => ServerMessage::Received(Received::new(round, self.standing_response(seat))),
        })
    }

    /// The question of the round that is showing, open or just closed.
    fn showing(&self) -> Option<&Question> {
        match self.game.phase {
            Phase::Question(_) => self.game.current_question(),
            Phase::Scoreboard => self.quiz().questions().get(self.game.rounds.len() - 1),
            Phase::Lobby | Phase::Finished => None,
        }
    }

    fn standing_answer(&self, seat: Seat) -> Option<Answer> {
        match &self.game.phase {
            Phase::Question(round) => round.answers.get(&seat).copied(),
            Phase::Scoreboard => self.game.seating.get(seat)?.sheet.entries.last()?.turn.answer(),
            Phase::Lobby | Phase::Finished => None,
        }
    }

    fn standing_response(&self, seat: Seat) -> Option<&Response> {
        let closed = || Some(&self.game.rounds.last()?.responses);
        let named = self.game.open_round().map(|round| &round.responses).or_else(closed)?;
        named.get(&seat).or_else(|| self.unnamed.get(&seat))
    }
}

fn round_over() -> Refusal {
    too_late(wording!("round-over"))
}
