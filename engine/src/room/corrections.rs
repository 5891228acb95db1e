//! The host's commands that put a game right.

use quizcast_locales::wording;
use quizcast_protocol::{Choice, CommandKind, Refusal, Seat};
use quizcast_questions::Kind;

use super::Room;
use crate::own_pace::Attempts;
use crate::refusals::not_now;
use crate::{Audience, Event, fitting, typed};

impl Room {
    pub(super) fn void(&mut self, round: u32) -> Result<(), Refusal> {
        let place = self.closed(round)?;
        if self.game.rounds[place].void {
            return Err(not_now(wording!("already-void")));
        }
        self.record_for_all(Event::Voided { round });
        self.announce_history(Some(wording!("now-void", number = place + 1)));
        Ok(())
    }

    pub(super) fn rekey(&mut self, round: u32, mut correct: Vec<Choice>) -> Result<(), Refusal> {
        let place = self.closed(round)?;
        let (question, number) = (&self.quiz().questions()[place], place + 1);
        match question.kind() {
            Kind::Single | Kind::Multi => {
                correct.sort_unstable();
                correct.dedup();
                fitting::on_offer(question, correct.last().copied())?;
            }
            Kind::Order | Kind::Match => fitting::check_key(question, &correct)?,
            _ => return Err(not_now(wording!("no-choices-to-rekey", number))),
        }
        let change = match question.kind() {
            Kind::Single => wording!("now-rekeyed", number, letters = &correct[..]),
            _ => wording!("now-has-new-key", number),
        };
        self.record_for_all(Event::Rekeyed { round, correct });
        self.announce_history(Some(change));
        Ok(())
    }

    pub(super) fn accept(&mut self, round: u32, text: String, right: bool) -> Result<(), Refusal> {
        let place = self.closed(round)?;
        let (question, number) = (&self.quiz().questions()[place], place + 1);
        if !matches!(question.kind(), Kind::Text | Kind::Number) {
            return Err(not_now(wording!("nothing-to-accept", number)));
        }
        fitting::check_text(question, &text)?;
        let answer = typed::shown(&text);
        let change = match right {
            true => wording!("now-accepted", number, answer),
            // It may be rude, and the console may be on the projector.
            false => wording!("now-not-accepted", number),
        };
        self.record_for_responses(place, Event::Ruled { round, text, right });
        self.announce_history(Some(change));
        Ok(())
    }

    pub(super) fn show(&mut self, round: u32, text: String, shown: bool) -> Result<(), Refusal> {
        let place = self.typed(round)?;
        fitting::check_text(&self.quiz().questions()[place], &text)?;
        self.record_for_responses(place, Event::Screened { round, text, shown });
        Ok(())
    }

    pub(super) fn list_responses(&mut self, round: u32) -> Result<(), Refusal> {
        let place = self.typed(round)?;
        self.announce_responses(place);
        Ok(())
    }

    fn record_for_responses(&mut self, place: usize, event: Event) {
        self.record_for_all(event);
        // Those of the round on show have just gone out with its scoreboard.
        if self.game.on_show() != Some(place) {
            self.announce_responses(place);
        }
    }

    pub(super) fn announce_responses(&mut self, place: usize) {
        if let Some(responses) = self.played(Attempts::UnderWayToo).responses(place) {
            self.send(Audience::Hosts, responses);
        }
    }

    fn typed(&self, round: u32) -> Result<usize, Refusal> {
        let place = self.closed(round)?;
        match self.quiz().questions()[place].kind() {
            Kind::Text | Kind::Number | Kind::Open => Ok(place),
            _ => Err(not_now(wording!("nothing-was-typed", number = place + 1))),
        }
    }

    fn closed(&self, round: u32) -> Result<usize, Refusal> {
        self.must_allow(CommandKind::Rekey)?;
        self.game.place_of(round).ok_or_else(|| not_now(wording!("round-not-closed", round)))
    }

    pub(super) fn revive(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.must_allow(CommandKind::Revive)?;
        let player = self.player(seat)?;
        if player.sheet.strikes == 0 {
            return Err(not_now(wording!("has-no-strikes", name = player.shown_name(seat))));
        }
        self.record_for_all(Event::Revived { seats: vec![seat] });
        Ok(())
    }

    pub(super) fn revive_all(&mut self) -> Result<(), Refusal> {
        self.must_allow(CommandKind::ReviveAll)?;
        let out = self.game.seating.iter().filter(|(_, player)| player.sheet.out);
        let seats = out.map(|(seat, _)| seat).collect();
        self.record_for_all(Event::Revived { seats });
        Ok(())
    }
}
