//! Work at one's own pace as a student is shown it: a game of their own answers alone, in their own
//! order and letters, and nothing that depends on the key until feedback is due.

use quizcast_protocol::{
    Accepted, Asked, Choice, Feedback, FinalResult, Finished, GameInfo, Kind, Lobby, Millis,
    Question, Received, Response, Reveal, Row, Scoreboard, Seat, ServerMessage, Stage, make,
};

use super::Clocks;
use crate::game::{Game, Phase};
use crate::own_pace::{Item, Work, row_of};
use crate::seating::Player;
use crate::views::Detail;

const DAY: Millis = Millis::from_secs(86_400);

/// One student's side of the work.
pub(crate) struct StudentView<'a> {
    game: &'a Game,
    work: &'a Work,
    seat: Seat,
    player: &'a Player,
    clocks: Clocks,
}

impl Game {
    pub(crate) fn student_view(&self, seat: Seat, clocks: Clocks) -> Option<StudentView<'_>> {
        let (work, player) = (self.work.as_deref()?, self.seating.in_room(seat)?);
        Some(StudentView { game: self, work, seat, player, clocks })
    }
}

impl StudentView<'_> {
    pub(crate) fn stage(&self) -> Stage {
        let who = (Some(row_of(self.seat, self.player)), Some(self.seat));
        self.game.stage(self.work, who, self.clocks.today)
    }

    /// The message of their phase, and any receipt that goes with it.
    pub(crate) fn phase(&self) -> Vec<ServerMessage> {
        match self.work.working(self.seat).map(|attempt| attempt.showing.0) {
            Some(place) if let Some(result) = self.scoreboard(place) => vec![result],
            Some(place) => self.question(place).into_iter().chain(self.receipt(place)).collect(),
            None if self.work.begun(self.seat) > 0 => {
                vec![ServerMessage::Finished(self.finished())]
            }
            None => {
                let (game, you) = (self.info(), Some(self.row()));
                vec![ServerMessage::Lobby(make!(Lobby { game, you, players: 1 }))]
            }
        }
    }

    pub(crate) fn question(&self, place: usize) -> Option<ServerMessage> {
        let item = self.item(place)?;
        let mut asked = self.game.asked(place, place as u32 + 1, self.game.quiz.unrevealed(place));
        arrange(&mut asked, item);
        let limit_ms = match item.first_shown.filter(|_| item.closed.is_none()) {
            // An open question keeps the time that it began with.
            Some(began) => item.ends.map(|ends| ends - began),
            None => self.player.profile.extra_time.stretch(self.game.rounds[place].limits.room),
        };
        let left = item.ends.map_or(Millis(0), |ends| ends - self.clocks.work);
        Some(ServerMessage::Question(make!(Question {
            game: self.info(),
            change_answers: !self.work.answers_stand() && item.closed.is_none() && !asked.anonymous,
            asked,
            limit_ms,
            remaining_ms: limit_ms.map(|_| left),
            you: Some(self.row()),
        })))
    }

    pub(crate) fn receipt(&self, place: usize) -> Option<ServerMessage> {
        let (item, round) = (self.item(place)?, place as u32 + 1);
        let mut response = item.given.as_ref()?.response.clone();
        reletter_response(&mut response, item);
        Some(match response.as_ref().and_then(|response| response.choices().first()) {
            Some(&choice) if self.game.is_single(place) => {
                ServerMessage::Accepted(make!(Accepted { round, choice }))
            }
            _ => ServerMessage::Received(Received::new(round, response.as_ref())),
        })
    }

    /// How a question went, once it is closed, where they learn that at once.
    pub(crate) fn scoreboard(&self, place: usize) -> Option<ServerMessage> {
        let item =
            self.item(place).filter(|it| self.work.answers_stand() && it.closed.is_some())?;
        let attempt = self.work.working(self.seat)?;
        let own = self.game.made_of(&[(self.seat, attempt)], false, Some(place));
        let player = own.seating.get(self.seat)?;
        let mut you = own.round_result(own.row(self.seat, player), player, place);
        (you.choice, you.row.previous_rank) = (you.choice.map(|it| item.shown(it)), None);
        reletter_response(&mut you.response, item);
        Some(ServerMessage::Scoreboard(make!(Scoreboard {
            game: self.info(),
            reveal: reveal(&own, place, item),
            players: 1,
            still_in: u32::from(!you.row.out),
            last: attempt.items.values().all(|item| item.closed.is_some()),
            you: Some(you),
        })))
    }

    fn finished(&self) -> Finished {
        let (mut finished, seat) = (make!(Finished { game: self.info(), players: 1 }), self.seat);
        finished.you = Some(make!(FinalResult { row: self.row() }));
        let latest = self.work.latest(seat);
        let attempt = match self.work.terms.feedback {
            Feedback::Due => self.game.counted(self.work, seat),
            _ => latest,
        };
        let Some(attempt) = attempt.filter(|_| self.knows_marks()) else { return finished };
        let own = self.game.made_of(&[(seat, attempt)], false, None);
        let Some(player) = own.seating.get(seat) else { return finished };
        let mut you = own.final_result(own.row(seat, player), player);
        let all = std::mem::take(&mut you.review);
        // Which answers were right would give the key away too.
        let may_try_again =
            self.work.terms.feedback == Feedback::End && self.stage() == Stage::Open;
        for &place in attempt.order.iter().filter(|_| !may_try_again) {
            let (item, mut review) = (&attempt.items[&place], all[place].clone());
            let round = reveal(&own, place, item);
            (review.choice, review.correct) =
                (review.choice.map(|it| item.shown(it)), round.correct.clone());
            reletter_response(&mut review.response, item);
            you.review.push(review);
            finished.rounds.push(round);
        }
        (you.row.previous_rank, you.row.just_out) = (None, false);
        finished.you = Some(you);
        finished
    }

    fn knows_marks(&self) -> bool {
        matches!(self.work.terms.feedback, Feedback::Each | Feedback::End)
            || self.game.phase == Phase::Finished
    }

    fn item(&self, place: usize) -> Option<&Item> {
        self.work.working(self.seat)?.items.get(&place)
    }

    /// Their name, and no score.
    fn row(&self) -> Row {
        make!(Row { seat: self.seat, rank: 1, name: self.player.name.clone() })
    }

    fn info(&self) -> GameInfo {
        let Self { game, work, seat, player, clocks } = *self;
        let (mut info, mut own) = (game.info(), game.terms(work, self.stage()));
        own.due = work.due(row_of(seat, player));
        own.limit_ms = player.profile.extra_time.stretch(own.limit_ms);
        (own.attempts, own.attempt) = (work.attempts(seat), work.begun(seat));
        let counted = game.counted(work, seat).filter(|_| self.knows_marks());
        own.percent = counted.and_then(|attempt| game.tally(attempt).percent());
        let latest = work.latest(seat);
        let asked = latest.map(|attempt| attempt.order.len());
        info.of = asked.unwrap_or_else(|| game.set_for(work, player.profile.entry).len()) as u32;
        let answered = latest.into_iter().flat_map(|attempt| attempt.items.values());
        own.answered = answered.filter(|it| it.given.is_some()).map(|it| it.number).collect();
        own.answered.sort_unstable();
        if let Some(attempt) = work.working(seat) {
            let until_due = clocks.today.zip(own.due).map(|(today, due)| today.until(due));
            let left = attempt.ends.map(|ends| ends - clocks.work).into_iter().chain(until_due);
            own.remaining_ms = left.min().filter(|left| *left <= DAY);
            let next = attempt.order.get(attempt.items[&attempt.showing.0].number as usize);
            info.next_pictures = next.map_or(Vec::new(), |&place| game.quiz.picture_hashes(place));
        }
        info.work = Some(own.into());
        info
    }
}

fn arrange(asked: &mut Asked, item: &Item) {
    asked.number = item.number;
    item.arrange(&mut asked.choices);
    asked.rich.iter_mut().for_each(|rich| item.arrange(&mut rich.choices));
}

fn reletter_response(response: &mut Option<Response>, item: &Item) {
    if let Some(Response::Choices(choices)) = response {
        reletter(choices, item);
    }
}

/// Changes written letters to those that the student sees.
fn reletter(choices: &mut [Choice], item: &Item) {
    choices.iter_mut().for_each(|choice| *choice = item.shown(*choice));
}

/// A question and its key as the student had it, with nothing of how it was answered.
fn reveal(own: &Game, place: usize, item: &Item) -> Reveal {
    let Reveal {
        mut asked,
        mut correct,
        mut counts,
        explanation,
        void,
        rekeyed,
        accept,
        totals,
        attended,
        ..
    } = own.reveal(place, Detail::Brief);
    arrange(&mut asked, item);
    reletter(&mut correct, item);
    if matches!(asked.kind, Kind::Single | Kind::Multi) {
        correct.sort_unstable();
    }
    item.arrange(&mut counts);
    make!(Reveal { asked, correct, counts, explanation, void, rekeyed, accept, totals, attended })
}
