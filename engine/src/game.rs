//! The state that a game's events add up to. It knows no clock and no connection.

mod marked;
mod marks;
mod steps;

use std::collections::BTreeMap;
use std::sync::Arc;

use quizcast_protocol::{Configure, Millis, Response, RosterEntry, Seat, Settings};
use quizcast_questions::{Kind, Question};

use crate::notices::{Change, Notices};
use crate::own_pace::Work;
use crate::ranking::Ranking;
use crate::round::{Answer, ClosedRound, Limits, OpenRound};
use crate::seating::{Arrival, Player, Seating};
use crate::sheet::Sheet;
use crate::summary::Pool;
use crate::{Credential, Event, Profile, Quiz, fitting, teams};

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "a game has only one")]
pub(crate) enum Phase {
    Lobby,
    Question(OpenRound),
    Scoreboard,
    Finished,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    pub(crate) quiz: Arc<Quiz>,
    /// The quiz's settings, with the host's changes.
    pub(crate) settings: Settings,
    pub(crate) phase: Phase,
    pub(crate) seating: Seating,
    pub(crate) ranking: Ranking,
    /// The closed rounds. Each has the place of its question in the quiz.
    pub(crate) rounds: Vec<ClosedRound>,
    /// The anonymous responses to each round that has any.
    pools: BTreeMap<u32, Pool>,
    /// The last round that the room opened, in this game or an earlier one.
    pub(crate) last_round: u32,
    pub(crate) locked: bool,
    pub(crate) paused: bool,
    /// If each student goes at their own pace. The phase is then the lobby until it is over for all.
    pub(crate) work: Option<Box<Work>>,
}

impl Game {
    pub(crate) fn new(quiz: Arc<Quiz>, last_round: u32, last_seat: Seat) -> Self {
        let work = quiz.own_pace().map(|terms| Work { terms: terms.clone(), ..Work::default() });
        let rounds = quiz.questions().iter().zip(1..).filter(|_| work.is_some());
        let rounds = rounds.map(|(question, round)| {
            ClosedRound::new(
                round,
                question,
                Limits { room: quiz.limit(question), ..Limits::default() },
            )
        });
        Self {
            rounds: rounds.collect(),
            work: work.map(Box::new),
            settings: quiz.settings(),
            quiz,
            phase: Phase::Lobby,
            seating: Seating::after(last_seat),
            ranking: Ranking::default(),
            pools: BTreeMap::new(),
            last_round,
            locked: false,
            paused: false,
        }
    }

    /// Whether it has begun, and is not over.
    pub(crate) fn is_playing(&self) -> bool {
        matches!(self.phase, Phase::Question(_) | Phase::Scoreboard)
    }

    /// The round that has not been revealed yet, held or not.
    pub(crate) fn open_round(&self) -> Option<&OpenRound> {
        if let Phase::Question(round) = &self.phase { Some(round) } else { None }
    }

    fn open_round_mut(&mut self) -> Option<&mut OpenRound> {
        if let Phase::Question(round) = &mut self.phase { Some(round) } else { None }
    }

    /// The round that is taking answers.
    pub(crate) fn voting(&self) -> Option<&OpenRound> {
        self.open_round().filter(|round| round.held.is_none())
    }

    /// The question of the open round, or of the next.
    pub(crate) fn current_question(&self) -> Option<&Question> {
        self.quiz.questions().get(self.rounds.len())
    }

    /// The place of the round whose scoreboard is showing.
    pub(crate) fn on_show(&self) -> Option<usize> {
        self.rounds.len().checked_sub(1).filter(|_| self.phase == Phase::Scoreboard)
    }

    /// The place in this game of a closed round.
    pub(crate) fn place_of(&self, round: u32) -> Option<usize> {
        self.rounds.binary_search_by_key(&round, |closed| closed.round).ok()
    }

    pub(crate) fn entry_of(&self, player: &Player) -> Option<&RosterEntry> {
        self.quiz.roster().get(player.profile.entry?)
    }

    /// Whether moving on ends the game: the questions have run out, or everyone is out.
    pub(crate) fn has_run_its_course(&self) -> bool {
        self.current_question().is_none() || self.ranking.len() > 0 && self.ranking.still_in == 0
    }

    /// Takes in one event, or returns `None` if it could not have happened in this state.
    pub(crate) fn apply(&mut self, event: &Event) -> Option<()> {
        match event {
            Event::Began { quiz, last_round, last_seat } => {
                *self = Self::new(quiz.clone(), *last_round, *last_seat)
            }
            Event::Joined { seat, name, credential, profile } => {
                self.seat(*seat, name, *credential, profile)?
            }
            Event::Enrolled { entry } => Arc::make_mut(&mut self.quiz).roster.add(entry.clone()),
            Event::Worked { at, step } => self.step(*at, step)?,
            Event::Named { seat, name } => self.seating.rename(*seat, name)?,
            Event::GivenTime { seat, extra_time } => {
                let player = self.seating.get_mut(*seat)?;
                player.profile.extra_time = *extra_time;
                self.work.iter_mut().for_each(|work| work.set_timer(*seat, player));
            }
            Event::Offered { seat, code } => self.seating.offer(*seat, *code),
            Event::HandedOver { seat, credential } => self.seating.hand_over(*seat, *credential)?,
            Event::Removed { seats } => self.remove(seats)?,
            Event::Dismissed { seats } => {
                (self.phase == Phase::Finished).then_some(())?;
                seats.iter().try_for_each(|&seat| self.seating.dismiss(seat))?
            }
            Event::Locked { locked } => self.locked = *locked,
            Event::Configured(changes) => self.configure(*changes),
            Event::RoundOpened => {
                matches!(self.phase, Phase::Lobby | Phase::Scoreboard).then_some(())?;
                self.open(OpenRound::default())?;
            }
            Event::VotingAgain => {
                let OpenRound { answers, responses, revived, .. } =
                    std::mem::take(self.open_round_mut()?);
                let (first_vote, first_responses) = (Some(answers), responses);
                self.open(OpenRound {
                    first_vote,
                    first_responses,
                    revived,
                    ..OpenRound::default()
                })?;
            }
            Event::Answered { seat, choice, after } => {
                let question = self.current_question().filter(|it| it.kind() == Kind::Single)?;
                question.choices().get(choice.index())?;
                self.answer(*seat, Answer { choice: Some(*choice), after: *after })?;
            }
            Event::Responded { seat, response, after } => {
                self.respond(*seat, response.as_ref(), *after)?
            }
            Event::Pooled { round, added, withdrawn } => {
                self.pool(*round, added, withdrawn.as_ref())
            }
            Event::Ruled { round, text, right } => self.rule(*round, text, *right)?,
            Event::Screened { round, text, shown } => self.screen(*round, text, *shown)?,
            Event::TimeAdded { time } => *self.open_round_mut()?.limits.room.as_mut()? += *time,
            Event::Paused { after } => {
                self.paused = true;
                if let Some(round) = self.open_round_mut() {
                    round.recorded = *after;
                }
            }
            Event::Unpaused => {
                self.paused = false;
                if let Some(round) = self.open_round_mut() {
                    round.was_unpaused = true;
                }
            }
            Event::Held { timed_out } => self.open_round_mut()?.held = Some(timed_out.clone()),
            Event::RoundClosed { timed_out } => self.close(timed_out, false)?,
            Event::Skipped => {
                self.close(&[], true)?;
                let skipped = Change::Skipped { number: self.rounds.len() };
                self.seating.iter_mut().for_each(|(_, player)| player.notices.add(skipped));
            }
            Event::Voided { round } => self.void(*round)?,
            Event::Rekeyed { round, correct } => self.rekey(*round, correct)?,
            Event::Revived { seats } => match self.open_round_mut() {
                Some(round) => round.revived.extend(seats),
                None => self.revive(seats),
            },
            Event::Ended => (self.phase, self.paused) = (Phase::Finished, false),
        }
        Some(())
    }

    fn seat(
        &mut self,
        seat: Seat,
        name: &str,
        credential: Credential,
        profile: &Profile,
    ) -> Option<()> {
        self.seating.get(seat).is_none().then_some(())?;
        let arrival = match &mut self.phase {
            Phase::Lobby => Arrival::InTime,
            Phase::Question(round) => {
                round.limits.grant(seat, profile.extra_time);
                Arrival::Late
            }
            Phase::Scoreboard => Arrival::Late,
            Phase::Finished => Arrival::AfterTheEnd,
        };
        let sheet = Sheet::after(&self.rounds);
        let (name, profile, notices) = (name.into(), profile.clone(), Notices::default());
        let player = Player { name, credential, profile, arrival, sheet, notices };
        if player.is_in_game() {
            self.ranking.add(seat, &player);
        }
        self.seating.add(seat, player);
        Some(())
    }

    fn configure(&mut self, changes: Configure) {
        let before = self.settings;
        self.settings = changes.applied_to(before);
        if self.settings.teams != before.teams {
            self.deal();
        }
    }

    fn deal(&mut self) {
        let mut turns = (0..self.settings.teams).cycle();
        for (_, player) in self.seating.iter_mut() {
            let team = turns.next().map(teams::name);
            // The lobby shows each player their team anyway.
            if team != player.profile.team && self.phase != Phase::Lobby {
                player.notices.add(Change::Team);
            }
            player.profile.team = team;
        }
        self.ranking = Ranking::of(&self.seating);
    }

    /// Opens a round. A second vote takes over the answers and the revivals of the first.
    fn open(&mut self, mut round: OpenRound) -> Option<()> {
        round.change_answers = self.settings.change_answers;
        round.limits.room = self.quiz.limit(self.current_question()?);
        for (seat, player) in self.seating.iter() {
            round.limits.grant(seat, player.profile.extra_time);
        }
        self.last_round = self.last_round.checked_add(1)?;
        self.paused = round.first_vote.is_some();
        self.phase = Phase::Question(round);
        Some(())
    }

    fn answer(&mut self, seat: Seat, answer: Answer) -> Option<&mut OpenRound> {
        self.seating.get_mut(seat)?.notices.clear();
        let round = self.open_round_mut()?;
        round.answers.insert(seat, answer);
        round.recorded = round.recorded.max(answer.after);
        Some(round)
    }

    fn respond(&mut self, seat: Seat, response: Option<&Response>, after: Millis) -> Option<()> {
        let question = self.current_question().filter(|it| it.kind() != Kind::Single)?;
        response.iter().try_for_each(|it| fitting::check_stored(question, it)).ok()?;
        let round = self.answer(seat, Answer { choice: None, after })?;
        round.responses.extend(response.map(|response| (seat, response.clone())));
        Some(())
    }

    fn revive(&mut self, seats: &[Seat]) {
        for &seat in seats {
            if let Some(player) = self.seating.get_mut(seat) {
                player.notices.watch(&mut player.sheet, Sheet::revive);
            }
        }
        self.ranking = Ranking::of(&self.seating);
    }

    fn remove(&mut self, seats: &[Seat]) -> Option<()> {
        for &seat in seats {
            self.seating.remove(seat)?;
            if let Some(work) = &mut self.work {
                work.remove(seat);
                // A roster's student keeps their row, and so their own due time.
                work.own_dues.retain(|&row, _| !self.quiz.roster().is_empty() || row != seat.0);
            }
            if let Some(round) = self.open_round_mut() {
                round.answers.remove(&seat);
                round.responses.remove(&seat);
                round.first_responses.remove(&seat);
            }
            for round in &mut self.rounds {
                round.responses.remove(&seat);
                round.first_responses.remove(&seat);
            }
        }
        (0..self.rounds.len()).for_each(|place| self.summarise(place));
        self.recount();
        Some(())
    }
}
