//! What the host can do, and the commands that steer a game.

use std::sync::Arc;

use quizcast_locales::wording;
use quizcast_protocol::{Command, CommandKind, Configure, ErrorCode, Millis, Refusal};

use super::Room;
use crate::game::Phase;
use crate::quiz::check_settings;
use crate::refusals::{bad_quiz, not_now};
use crate::round::OpenRound;
use crate::{Event, Quiz, teams};

const MAX_ADDED_SECONDS: u32 = 3_600;

impl Room {
    /// Carries out a host's command. A refused one changes nothing.
    pub fn command(&mut self, now: Millis, command: Command) -> Result<(), Refusal> {
        self.input(now, |room| match command {
            Command::Next { .. } if room.game.work.is_some() => {
                Err(not_now(wording!("not-at-own-pace")))
            }
            Command::Next { round } => room.next(round),
            Command::Close { round } => room.close(round),
            Command::Reveal { round } => room.reveal(round),
            Command::VoteAgain { round } => room.vote_again(round),
            Command::Skip { round } => room.skip(round),
            Command::Pause => room.set_paused(true),
            Command::Unpause => room.set_paused(false),
            Command::AddTime { round, seconds } => room.add_time(round, seconds),
            Command::Configure(changes) => room.configure(changes),
            Command::End => room.end(),
            Command::NewGame(quiz) => room.new_game(quiz.try_into()?),

            Command::SetDue { row, due } => room.set_due(row, due),
            Command::AllowAttempt { seat } => room.allow_attempt(seat),

            Command::Lock { locked } => room.lock(locked),
            Command::Admit { request } => room.enrol(request, None),
            Command::AdmitListed { request } => room.admit_listed(request),
            Command::TurnAway { request } => room.turn_away(request),
            Command::Remove { seats } => room.remove(seats),
            Command::Erase { seats } => room.erase(seats),
            Command::RemoveAfter { seat } => room.remove_after(seat),
            Command::Rename { seat, name } => room.rename(seat, &name),
            Command::AllowName { seat } => room.allow_name(seat),
            Command::ExtraTime { seat, factor } => room.give_time(seat, factor),

            Command::Void { round } => room.void(round),
            Command::Rekey { round, correct } => room.rekey(round, correct),
            Command::Accept { round, text, right } => room.accept(round, text, right),
            Command::Show { round, text, shown } => room.show(round, text, shown),
            Command::ListResponses { round } => room.list_responses(round),
            Command::Revive { seat } => room.revive(seat),
            Command::ReviveAll => room.revive_all(),
            Command::History => {
                room.announce_history(None);
                Ok(())
            }
            _ => Err(Refusal::new(ErrorCode::BadMessage, "A room does not take that command.")),
        })
    }

    fn next(&mut self, round: u32) -> Result<(), Refusal> {
        if round == self.game.last_round
            && matches!(self.game.phase, Phase::Lobby | Phase::Scoreboard)
        {
            self.move_on();
        }
        Ok(())
    }

    fn unrevealed(&self, round: u32) -> Result<&OpenRound, Refusal> {
        let open = self.game.open_round().filter(|_| round == self.game.last_round);
        open.ok_or_else(|| not_now(wording!("round-not-open", round)))
    }

    fn close(&mut self, round: u32) -> Result<(), Refusal> {
        if self.unrevealed(round)?.held.is_some() {
            return Err(not_now(wording!("reveal-or-vote-again")));
        }
        if self.closed_at.is_none() {
            self.closed_at = Some(self.elapsed());
            if self.is_closing() {
                self.announce_phase();
            }
        }
        Ok(())
    }

    fn reveal(&mut self, round: u32) -> Result<(), Refusal> {
        let held = self.unrevealed(round)?.held.clone();
        let timed_out = held.ok_or_else(|| not_now(wording!("still-voting")))?;
        self.enter_phase(Event::RoundClosed { timed_out });
        Ok(())
    }

    fn vote_again(&mut self, round: u32) -> Result<(), Refusal> {
        self.unrevealed(round)?;
        self.must_allow(CommandKind::VoteAgain)?;
        self.open_round(Event::VotingAgain);
        Ok(())
    }

    fn skip(&mut self, round: u32) -> Result<(), Refusal> {
        self.unrevealed(round)?;
        self.must_allow(CommandKind::Skip)?;
        self.record(Event::Skipped);
        self.move_on();
        Ok(())
    }

    fn set_paused(&mut self, paused: bool) -> Result<(), Refusal> {
        self.must_allow(CommandKind::Pause)?;
        if paused != self.game.paused {
            let after = self.elapsed();
            self.record(if paused { Event::Paused { after } } else { Event::Unpaused });
            self.set_stopwatch();
            self.announce_phase();
        }
        Ok(())
    }

    fn add_time(&mut self, round: u32, seconds: u32) -> Result<(), Refusal> {
        self.unrevealed(round)?;
        self.must_allow(CommandKind::AddTime)?;
        if !(1..=MAX_ADDED_SECONDS).contains(&seconds) {
            return Err(Refusal::new(ErrorCode::BadMessage, "Add from 1 to 3,600 seconds."));
        }
        self.record(Event::TimeAdded { time: Millis::from_secs(seconds) });
        self.check.reset();
        self.announce_phase();
        Ok(())
    }

    fn configure(&mut self, changes: Configure) -> Result<(), Refusal> {
        self.must_allow(CommandKind::Configure)?;
        let teams_before = self.game.settings.teams;
        check_settings(changes.applied_to(self.game.settings), &self.quiz().roster)?;
        self.record(Event::Configured(changes));
        if self.game.settings.teams != teams_before {
            self.announce_phase();
        }
        self.announce_class();
        Ok(())
    }

    fn end(&mut self) -> Result<(), Refusal> {
        self.must_allow(CommandKind::End)?;
        match self.game.work {
            Some(_) => self.end_work(),
            None => self.enter_phase(Event::Ended),
        }
        Ok(())
    }

    fn new_game(&mut self, mut quiz: Quiz) -> Result<(), Refusal> {
        self.must_allow(CommandKind::NewGame)?;
        let (game, teams) = (&self.game, quiz.settings().teams);
        if !quiz.roster().is_empty() && quiz.roster != game.quiz.roster {
            return Err(bad_quiz("A room keeps its roster. Open another room for another class."));
        } else if quiz.own_pace().is_some() {
            return Err(bad_quiz("Work at one's own pace needs a room of its own."));
        }
        quiz = quiz.with_codes(game.quiz.needs_codes());
        quiz.roster = game.quiz.roster.clone();
        teams::check(teams, &quiz.roster)?;
        // With as many teams as before, everyone stays in theirs.
        let mut turns = (teams != game.settings.teams).then(|| (0..teams).cycle());
        let began = Event::Began {
            quiz: Arc::new(quiz),
            last_round: game.last_round,
            last_seat: game.seating.last_seat(),
        };
        let joins = game.seating.iter_in_room().map(|(seat, player)| {
            let mut profile = player.profile.clone();
            if let Some(turns) = &mut turns {
                profile.team = turns.next().map(teams::name);
            }
            Event::Joined {
                seat,
                name: player.name.clone(),
                credential: player.credential,
                profile,
            }
        });
        let lock = game.locked.then_some(Event::Locked { locked: true });
        let events = Vec::from_iter([began].into_iter().chain(joins).chain(lock));
        // The last game's results cannot be made once the next has begun.
        while self.has_more_results() {
            self.send_more_results();
        }
        events.into_iter().for_each(|event| self.record(event));
        self.announce_phase();
        self.announce_headcount();
        Ok(())
    }
}
