//! What a student can do at their own pace: go to a question, answer it, and hand in.

use quizcast_locales::{refusal, wording};
use quizcast_protocol::{
    ErrorCode, Millis, Received, Refusal, Response, Seat, ServerMessage, Stage,
};
use quizcast_questions::{Question, paper};

use super::Room;
use crate::own_pace::{Attempt, OwnAnswer, Work};
use crate::refusals::{not_now, too_late};
use crate::{Audience, Event, Step, fitting};

/// Work stays open for days, so this bounds what one student can have stored.
const MOST_STEPS: u32 = 100_000;

impl Room {
    /// Shows a student a question of their own order, from 1. With no attempt under way it begins one,
    /// unless it names an `attempt` that has been begun already.
    pub fn go(
        &mut self,
        now: Millis,
        seat: Seat,
        number: u32,
        attempt: Option<u32>,
    ) -> Result<(), Refusal> {
        self.input(now, |room| {
            let work = room.work_of(seat)?;
            let (begun, is_working) = (work.begun(seat), work.working(seat).is_some());
            if attempt.is_some_and(|named| named != begun + u32::from(!is_working)) {
                room.announce_to(seat);
                return Ok(());
            }
            room.check_steps(seat)?;
            let new = (!is_working).then(|| room.next_paper(seat)).transpose()?;
            let at = (number as usize).wrapping_sub(1);
            let place = match &new {
                Some(paper) => paper.get(at).map(|(place, _)| *place),
                None => room.attempt(seat)?.order.get(at).copied(),
            };
            let place = place.ok_or_else(|| not_now(wording!("no-such-question", number)))?;
            let has_moved = new.is_some() || room.attempt(seat)?.showing.0 != place;
            new.into_iter().for_each(|paper| room.record_step(Step::Began { seat, paper }));
            if has_moved {
                room.record_step(Step::Shown { seat, place });
            }
            let question = room.student_view(seat).and_then(|view| view.question(place));
            question.into_iter().for_each(|question| room.send(Audience::Player(seat), question));
            room.announce_answer(seat, place, None);
            Ok(())
        })
    }

    /// Ends a student's attempt. Sending it again is harmless.
    pub fn hand_in(&mut self, now: Millis, seat: Seat) -> Result<(), Refusal> {
        self.input(now, |room| {
            let work = room.work_of(seat)?;
            if work.working(seat).is_some() {
                room.record_step(Step::HandedIn { seat });
            } else if work.begun(seat) == 0 {
                return Err(not_now(wording!("work-not-begun")));
            }
            room.announce_to(seat);
            Ok(())
        })
    }

    fn next_paper(&self, seat: Seat) -> Result<Vec<(usize, Vec<usize>)>, Refusal> {
        let (work, player) = (self.work_of(seat)?, self.player(seat)?);
        let (terms, places) = (&work.terms, self.game.set_for(work, player.profile.entry));
        let seed = u64::from(terms.seed) << 32 | u64::from(seat.0);
        match self.student_view(seat).map(|view| view.stage()) {
            Some(Stage::Open) if places.is_empty() => Err(not_now(wording!("nothing-set-for-you"))),
            Some(Stage::Open) => {
                let shuffles = (terms.shuffle, terms.shuffle_choices);
                Ok(paper(self.quiz().questions(), places, shuffles, seed))
            }
            Some(Stage::Early) => Err(not_now(wording!("work-not-open"))),
            Some(Stage::Done) => Err(not_now(wording!("no-attempts-left"))),
            _ => Err(too_late(wording!("work-closed"))),
        }
    }

    /// Takes an answer, in the student's own letters, that `read` has found to fit its question.
    pub(super) fn take_own_answer(
        &mut self,
        seat: Seat,
        round: u32,
        read: impl FnOnce(&Question) -> Result<Response, Refusal>,
    ) -> Result<(), Refusal> {
        let (work, place) = (self.work_of(seat)?, (round as usize).wrapping_sub(1));
        let item = self.attempt(seat)?.items.get(&place);
        // One with a timer must have been seen, so that its timer has begun.
        let is_timed = self.game.rounds.get(place).is_some_and(|it| it.limits.room.is_some());
        let item =
            item.filter(|item| !is_timed || item.first_shown.is_some() || item.closed.is_some());
        let item = item.ok_or_else(|| not_now(wording!("round-not-begun")))?;
        let question = &self.quiz().questions()[place];
        let shown = read(question)?;
        let written = match &shown {
            Response::Choices(all) => {
                Response::Choices(all.iter().map(|&it| item.written(it)).collect())
            }
            _ => shown.clone(),
        };
        match &item.given {
            // Nobody knows whose an anonymous response is, so any that fits is taken for it.
            Some(OwnAnswer { response, .. })
                if response.as_ref().is_none_or(|it| fitting::is_same(question, it, &written)) =>
            {
                self.announce_answer(seat, place, None);
                return Ok(());
            }
            Some(_) if work.answers_stand() => {
                return Err(refusal(ErrorCode::AlreadyAnswered, wording!("already-responded")));
            }
            _ if item.closed.is_some() => return Err(too_late(wording!("round-over"))),
            _ => self.check_steps(seat)?,
        }
        let (mut response, mut receipt) = (Some(written), None);
        if let Some(response) = response.take_if(|_| question.is_anonymous()) {
            receipt = Some(ServerMessage::Received(Received::new(round, Some(&shown))));
            self.record(Event::Pooled { round, added: vec![response], withdrawn: None });
        }
        self.record_step(Step::Gave { seat, place, response });
        self.announce_answer(seat, place, receipt);
        Ok(())
    }

    /// Sends the receipt for a question, if it has an answer, and then how it went, if they learn that now.
    fn announce_answer(&mut self, seat: Seat, place: usize, receipt: Option<ServerMessage>) {
        let Some(view) = self.student_view(seat) else { return };
        for message in
            [receipt.or_else(|| view.receipt(place)), view.scoreboard(place)].into_iter().flatten()
        {
            self.send(Audience::Player(seat), message);
        }
    }

    fn work_of(&self, seat: Seat) -> Result<&Work, Refusal> {
        self.player(seat).and(self.work())
    }

    fn attempt(&self, seat: Seat) -> Result<&Attempt, Refusal> {
        let work = self.work_of(seat)?;
        work.working(seat).ok_or_else(|| match work.begun(seat) {
            0 => not_now(wording!("work-not-begun")),
            _ => too_late(wording!("already-handed-in")),
        })
    }

    fn check_steps(&self, seat: Seat) -> Result<(), Refusal> {
        let steps = self.work()?.students.get(&seat).map_or(0, |student| student.steps);
        if steps < MOST_STEPS { Ok(()) } else { Err(not_now(wording!("too-many-changes"))) }
    }
}
