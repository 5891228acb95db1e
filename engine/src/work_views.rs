//! Work at one's own pace as the protocol shows it. A student is shown a game of their own answers alone,
//! in their own order and letters, and nothing that depends on the key until feedback is due.

use quizcast_protocol::{
    self as wire, Accepted, Asked, Choice, Feedback, FinalResult, Finished, GameInfo, Grid,
    GridRow, Kind, Lobby, Millis, Moment, Outcome, Question, Received, Response, Reveal, Row,
    Scoreboard, Seat, ServerMessage, Stage, make,
};

use crate::game::{Game, Phase};
use crate::own_pace::{Attempt, Item, Whose, Work, row_of};
use crate::seating::Player;
use crate::views::Detail;

const DAY: Millis = Millis::from_secs(86_400);

/// The work's own clock, and the time of day if the room has been told it.
#[derive(Clone, Copy)]
pub(crate) struct Clocks {
    pub(crate) work: Millis,
    pub(crate) today: Option<Moment>,
}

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

    fn terms(&self, work: &Work, stage: Stage) -> wire::Work {
        make!(wire::Work {
            stage,
            opens: work.terms.opens,
            due: work.terms.due,
            feedback: work.terms.feedback,
            attempts: work.terms.attempts,
            limit_ms: work.limit(),
            has_codes: self.quiz.needs_codes(),
        })
    }

    /// The phase for a host, or for a projector. Anyone can be one of those, so it gets no name, mark or key.
    pub(crate) fn work_message(&self, work: &Work, clocks: Clocks, is_host: bool) -> ServerMessage {
        let mut game = self.info();
        game.work = Some(self.terms(work, self.stage(work, (None, None), clocks.today)).into());
        if self.phase != Phase::Finished {
            return ServerMessage::Lobby(make!(Lobby { game, players: self.seating.len() }));
        }
        let mut finished = match is_host {
            true => self.marked(work, Whose::HandedIn).finished(),
            false => make!(Finished { players: work.handed_in }),
        };
        finished.game = game;
        ServerMessage::Finished(finished)
    }

    pub(crate) fn grid(&self, work: &Work, clocks: Clocks, is_here: impl Fn(Seat) -> bool) -> Grid {
        let line = |row: u32, entry: Option<usize>, seat: Option<Seat>| {
            let mut line = make!(GridRow {
                row,
                seat,
                here: seat.is_some_and(&is_here),
                stage: self.stage(work, (Some(row), seat), clocks.today),
                attempt: seat.map_or(0, |seat| work.begun(seat)),
                due: work.own_dues.get(&row).copied(),
                cells: vec![Some(Outcome::Void); self.rounds.len()],
            });
            let counted = seat.and_then(|seat| self.counted(work, seat));
            let working = seat.and_then(|seat| work.working(seat));
            line.percent = counted.and_then(|attempt| self.tally(attempt).percent());
            let Some(attempt) = working.or(counted) else {
                self.set_for(work, entry).into_iter().for_each(|place| line.cells[place] = None);
                return line;
            };
            for (&place, item) in &attempt.items {
                let mark = item.given.as_ref().map(|given| given.mark);
                let counts = mark.is_some() || self.rounds[place].void;
                line.cells[place] = self.rounds[place].outcome(mark).filter(|_| counts);
            }
            let (place, since) = attempt.showing;
            if working.is_some() && attempt.items[&place].given.is_none() {
                (line.round, line.for_ms) = (Some(place as u32 + 1), clocks.work - since);
            }
            line
        };
        let mut rows = Vec::new();
        for (seat, player) in self.seating.iter_in_room() {
            let mut line = line(row_of(seat, player), player.profile.entry, Some(seat));
            (line.name, line.extra_time) = (player.name.clone(), player.profile.extra_time);
            rows.push(line);
        }
        for (place, entry) in self.quiz.roster().iter().enumerate() {
            if !self.seating.has_entry(place) {
                let mut line = line(place as u32 + 1, Some(place), None);
                (line.name, line.extra_time) = (entry.name.clone(), entry.extra_time);
                rows.push(line);
            }
        }
        rows.sort_by_key(|line| line.row);
        make!(Grid { rows })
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
        let limit_ms = self.player.profile.extra_time.stretch(self.game.rounds[place].limits.room);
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
        response.iter_mut().for_each(|response| letter(response, item));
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
        you.response.iter_mut().for_each(|response| letter(response, item));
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
        let latest = self.work.students.get(&seat).and_then(|student| student.attempts.last());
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
            review.response.iter_mut().for_each(|response| letter(response, item));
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
        let latest = work.students.get(&seat).and_then(|student| student.attempts.last());
        let asked = latest.map(|attempt| attempt.order.len());
        info.of = asked.unwrap_or_else(|| game.set_for(work, player.profile.entry).len()) as u32;
        let answered = latest.into_iter().flat_map(|attempt| attempt.items.values());
        own.answered = answered.filter(|it| it.given.is_some()).map(|it| it.number).collect();
        own.answered.sort_unstable();
        if let Some(attempt) = work.working(seat) {
            let until_due = clocks.today.zip(own.due).map(|(today, due)| today.until(due));
            let left = attempt.ends.map(|ends| ends - clocks.work).into_iter().chain(until_due);
            own.remaining_ms = left.min().filter(|left| *left <= DAY);
            info.next_pictures = self.next_pictures(attempt);
        }
        info.work = Some(own.into());
        info
    }

    fn next_pictures(&self, attempt: &Attempt) -> Vec<String> {
        let next = attempt.order.get(attempt.items[&attempt.showing.0].number as usize);
        let rich = next.and_then(|&place| self.game.quiz.unrevealed(place));
        rich.iter().flat_map(|rich| rich.pictures()).map(|picture| picture.hash).collect()
    }
}

fn arrange(asked: &mut Asked, item: &Item) {
    asked.number = item.number;
    item.arrange(&mut asked.choices);
    asked.rich.iter_mut().for_each(|rich| item.arrange(&mut rich.choices));
}

fn letter(response: &mut Response, item: &Item) {
    if let Response::Choices(choices) = response {
        letters(choices, item);
    }
}

fn letters(choices: &mut [Choice], item: &Item) {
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
    letters(&mut correct, item);
    if matches!(asked.kind, Kind::Single | Kind::Multi) {
        correct.sort_unstable();
    }
    item.arrange(&mut counts);
    make!(Reveal { asked, correct, counts, explanation, void, rekeyed, accept, totals, attended })
}
