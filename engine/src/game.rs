//! The state that a game's events add up to. It knows no clock and no connection.

use std::collections::BTreeSet;
use std::sync::Arc;

use quizcast_protocol::Seat;
use quizcast_questions::Question;

use crate::quiz::key;
use crate::ranking::Ranking;
use crate::roster::{Player, Roster};
use crate::round::{Answer, ClosedRound, OpenRound, Response, Vote};
use crate::sheet::Sheet;
use crate::{Event, Quiz};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Phase {
    Lobby,
    Question(OpenRound),
    Scoreboard,
    Finished,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    pub(crate) quiz: Arc<Quiz>,
    pub(crate) phase: Phase,
    pub(crate) roster: Roster,
    pub(crate) ranking: Ranking,
    /// The closed rounds. Each has the place of its question in the quiz.
    pub(crate) rounds: Vec<ClosedRound>,
    /// The last round that the room opened, in this game or an earlier one.
    pub(crate) last_round: u32,
    rounds_before: u32,
    pub(crate) locked: bool,
    pub(crate) paused: bool,
}

impl Game {
    pub(crate) fn new(quiz: Arc<Quiz>, last_round: u32, last_seat: Seat) -> Self {
        Self {
            quiz,
            phase: Phase::Lobby,
            roster: Roster::after(last_seat),
            ranking: Ranking::default(),
            rounds: Vec::new(),
            last_round,
            rounds_before: last_round,
            locked: false,
            paused: false,
        }
    }

    pub(crate) fn open_round(&self) -> Option<&OpenRound> {
        if let Phase::Question(round) = &self.phase { Some(round) } else { None }
    }

    fn open_round_mut(&mut self) -> Option<&mut OpenRound> {
        if let Phase::Question(round) = &mut self.phase { Some(round) } else { None }
    }

    /// The question of the open round, or of the next.
    pub(crate) fn current_question(&self) -> Option<&Question> {
        self.quiz.questions().get(self.rounds.len())
    }

    /// The room's number for the round at this place in the game.
    pub(crate) fn round_at(&self, place: usize) -> u32 {
        self.rounds_before.saturating_add(place as u32 + 1)
    }

    pub(crate) fn everyone_is_out(&self) -> bool {
        self.ranking.len() > 0 && self.ranking.still_in == 0
    }

    /// Takes in one event, or returns `None` if it could not have happened in this state.
    pub(crate) fn apply(&mut self, event: &Event) -> Option<()> {
        match event {
            Event::Began { quiz, last_round, last_seat } => {
                *self = Self::new(quiz.clone(), *last_round, *last_seat)
            }
            Event::Joined { seat, name, credential } => {
                self.roster.get(*seat).is_none().then_some(())?;
                let (sheet, in_game) =
                    (Sheet::after(self.rounds.len()), self.phase != Phase::Finished);
                self.roster.add(
                    *seat,
                    Player { name: name.clone(), credential: *credential, sheet, in_game },
                );
                if in_game {
                    self.ranking.add(*seat);
                }
            }
            Event::Removed { seats } => self.remove(seats)?,
            Event::Locked { locked } => self.locked = *locked,
            Event::RoundOpened => {
                matches!(self.phase, Phase::Lobby | Phase::Scoreboard).then_some(())?;
                let limit = self.quiz.limit(self.current_question()?);
                self.phase = Phase::Question(OpenRound { limit, ..OpenRound::default() });
                (self.last_round, self.paused) = (self.round_at(self.rounds.len()), false);
            }
            Event::Answered { seat, choice, after } => {
                self.roster.get(*seat)?;
                self.current_question()?.choices().get(choice.index())?;
                let round = self.open_round_mut()?;
                round.answers.insert(*seat, Answer { choice: *choice, after: *after });
                round.recorded = round.recorded.max(*after);
            }
            Event::TimeAdded { time } => *self.open_round_mut()?.limit.as_mut()? += *time,
            Event::Paused { after } => {
                self.paused = true;
                if let Some(round) = self.open_round_mut() {
                    round.recorded = *after;
                }
            }
            Event::Unpaused => self.paused = false,
            Event::RoundClosed { timed_out } => {
                self.close_round(&timed_out.iter().copied().collect())?
            }
            Event::Revived { seats } => match self.open_round_mut() {
                Some(round) => round.revived.extend(seats),
                None => self.revive(seats),
            },
            Event::Ended => (self.phase, self.paused) = (Phase::Finished, false),
        }
        Some(())
    }

    fn close_round(&mut self, timed_out: &BTreeSet<Seat>) -> Option<()> {
        let open = std::mem::take(self.open_round_mut()?);
        let question = self.current_question()?;
        let mut round = ClosedRound {
            limit: open.limit,
            points: question.points(),
            key: key(question),
            vote: Vote::default(),
        };
        for (seat, player) in self.roster.iter_mut() {
            let silence =
                if timed_out.contains(&seat) { Response::TimedOut } else { Response::Missed };
            let response =
                open.answers.get(&seat).map_or(silence, |&answer| Response::Answered(answer));
            let mark = player.sheet.mark(&round, response, self.quiz.settings());
            round.vote.count(&mark, 1);
        }
        self.rounds.push(round);
        self.phase = Phase::Scoreboard;
        self.revive(&open.revived);
        Some(())
    }

    fn revive(&mut self, seats: &[Seat]) {
        for &seat in seats {
            if let Some(player) = self.roster.get_mut(seat) {
                player.sheet.revive();
            }
        }
        self.ranking = Ranking::of(&self.roster);
    }

    fn remove(&mut self, seats: &[Seat]) -> Option<()> {
        for &seat in seats {
            for (place, mark) in self.roster.remove(seat)?.sheet.marks() {
                self.rounds.get_mut(place)?.vote.count(mark, -1);
            }
            if let Some(round) = self.open_round_mut() {
                round.answers.remove(&seat);
            }
        }
        self.ranking = Ranking::of(&self.roster);
        Some(())
    }
}
