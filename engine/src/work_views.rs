//! Work at one's own pace as the protocol shows it to hosts and projectors.

mod student;

use quizcast_protocol::{
    self as wire, Finished, Grid, GridRow, Lobby, Millis, Moment, Outcome, Seat, ServerMessage,
    Stage, make,
};

pub(crate) use self::student::StudentView;
use crate::game::{Game, Phase};
use crate::own_pace::{Attempts, Work, row_of};

/// The work's own clock, and the time of day if the room has been told it.
#[derive(Clone, Copy)]
pub(crate) struct Clocks {
    pub(crate) work: Millis,
    pub(crate) today: Option<Moment>,
}

impl Game {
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
            true => self.marked(work, Attempts::HandedIn).finished(),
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
            // One who has been renamed needs no id to tell them apart.
            let place = player
                .profile
                .entry
                .filter(|&it| self.quiz.roster().get(it).is_some_and(|it| it.name == player.name));
            let listed = place.and_then(|place| self.quiz.roster.distinct_name(place));
            line.name = listed.unwrap_or_else(|| player.name.clone());
            line.extra_time = player.profile.extra_time;
            rows.push(line);
        }
        for (place, entry) in self.quiz.roster().iter().enumerate() {
            if !self.seating.has_entry(place) {
                let mut line = line(place as u32 + 1, Some(place), None);
                line.name = self.quiz.roster.distinct_name(place).unwrap_or_default();
                line.extra_time = entry.extra_time;
                rows.push(line);
            }
        }
        rows.sort_by_key(|line| line.row);
        make!(Grid { rows })
    }
}
