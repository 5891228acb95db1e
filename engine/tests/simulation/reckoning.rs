//! The rules again, as naively as they can be put: everything is written down, and worked out from
//! the start each time that it is asked for. It shares no code with the engine.

use quizcast_engine::protocol::{Outcome, Scoring, Settings};

/// Time passes in steps of the grace period.
pub(crate) const STEP: u64 = 250;

#[derive(Clone)]
pub(crate) struct Item {
    pub(crate) choices: usize,
    pub(crate) key: usize,
    pub(crate) points: u64,
}

#[derive(Clone, Default)]
pub(crate) struct Student {
    pub(crate) here: bool,
    pub(crate) removed: bool,
    /// When they last dropped, by the wall clock.
    dropped_at: Option<u64>,
    after_the_end: bool,
}

/// One student in one round.
#[derive(Clone, Default)]
struct Entry {
    began: bool,
    /// The steps of the round for which they were here.
    steps_here: Vec<u64>,
    awaited_until: u64,
    answer: Option<(usize, u64)>,
    timed_out: bool,
    revived_after: bool,
}

#[derive(Default)]
struct Round {
    entries: Vec<Entry>,
    limit: Option<u64>,
    closed_at: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Stage {
    Lobby,
    Open,
    Scoreboard,
    Finished,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Standing {
    pub(crate) score: u64,
    pub(crate) strikes: u32,
    pub(crate) out: bool,
    pub(crate) time_right: u64,
    pub(crate) outcomes: Vec<Outcome>,
}

pub(crate) struct Reckoning {
    pub(crate) items: Vec<Item>,
    settings: Settings,
    pub(crate) students: Vec<Student>,
    pub(crate) stage: Stage,
    closed: Vec<Round>,
    open: Round,
    paused: bool,
    pub(crate) wall: u64,
    /// Time in this stage, less pauses.
    clock: u64,
}

impl Reckoning {
    pub(crate) fn new(items: Vec<Item>, settings: Settings) -> Self {
        let (students, closed, open) = Default::default();
        Self {
            items,
            settings,
            students,
            stage: Stage::Lobby,
            closed,
            open,
            paused: false,
            wall: 0,
            clock: 0,
        }
    }

    pub(crate) fn rounds_closed(&self) -> usize {
        self.closed.len()
    }

    pub(crate) fn round(&self) -> u32 {
        self.closed.len() as u32 + u32::from(self.stage == Stage::Open)
    }

    pub(crate) fn playing(&self) -> impl Iterator<Item = usize> {
        (0..self.students.len())
            .filter(|&who| !self.students[who].removed && !self.students[who].after_the_end)
    }

    pub(crate) fn join(&mut self) {
        self.students.push(Student {
            here: true,
            after_the_end: self.stage == Stage::Finished,
            ..Student::default()
        });
        self.open.entries.push(Entry::default());
    }

    pub(crate) fn set_here(&mut self, who: usize, here: bool) {
        if self.students[who].here && !here {
            self.students[who].dropped_at = Some(self.wall);
            self.open.entries[who].awaited_until = self.clock + 5_000;
        }
        self.students[who].here = here;
    }

    /// Whether the answer should get a receipt.
    pub(crate) fn answer(&mut self, who: usize, round: u32, choice: usize) -> bool {
        let showing = match self.stage {
            Stage::Open => Some(&self.open),
            Stage::Scoreboard => self.closed.last(),
            _ => None,
        };
        if round != self.round() || self.students[who].removed {
            return false;
        }
        if let Some((first, _)) = showing.and_then(|round| round.entries.get(who)?.answer) {
            return first == choice;
        }
        let taken = self.stage == Stage::Open
            && !self.paused
            && choice < self.items[self.closed.len()].choices;
        if taken {
            self.open.entries[who].answer = Some((choice, self.clock));
        }
        taken
    }

    pub(crate) fn next(&mut self, round: u32) {
        if round != self.round() || !matches!(self.stage, Stage::Lobby | Stage::Scoreboard) {
            return;
        }
        let all_out =
            self.playing().count() > 0 && self.playing().all(|who| self.standing(who).out);
        if all_out || self.closed.len() == self.items.len() {
            return self.end();
        }
        let entry = |student: &mut Student| Entry {
            began: student.here,
            awaited_until: student
                .dropped_at
                .take()
                .map_or(0, |at| (at + 5_000).saturating_sub(self.wall)),
            ..Entry::default()
        };
        let limit =
            Some(u64::from(self.settings.seconds.unwrap_or(20)) * 1_000).filter(|&limit| limit > 0);
        self.open = Round {
            entries: self.students.iter_mut().map(entry).collect(),
            limit,
            closed_at: None,
        };
        (self.stage, self.paused, self.clock) = (Stage::Open, false, 0);
    }

    pub(crate) fn close(&mut self) {
        self.open.closed_at.get_or_insert(self.clock);
    }

    pub(crate) fn set_paused(&mut self, paused: bool) {
        self.paused = paused && matches!(self.stage, Stage::Open | Stage::Scoreboard);
    }

    pub(crate) fn add_time(&mut self, seconds: u64) {
        if let Some(limit) = &mut self.open.limit
            && self.open.closed_at.is_none()
            && self.clock <= *limit
        {
            *limit += seconds * 1_000;
        }
    }

    pub(crate) fn revive_all(&mut self) {
        for who in self.playing().filter(|&who| self.standing(who).out).collect::<Vec<_>>() {
            match (self.stage, self.closed.last_mut()) {
                (Stage::Open, _) => self.open.entries[who].revived_after = true,
                (Stage::Scoreboard, Some(round)) => round.entries[who].revived_after = true,
                _ => {}
            }
        }
    }

    pub(crate) fn end(&mut self) {
        self.stage = Stage::Finished;
    }

    pub(crate) fn step(&mut self) {
        self.wall += STEP;
        if self.paused || (self.stage == Stage::Scoreboard && !self.anyone_here()) {
            return;
        }
        for who in (0..self.students.len()).filter(|&who| self.students[who].here) {
            self.open.entries[who].steps_here.push(self.clock);
        }
        self.clock += STEP;
    }

    /// Does whatever the rules say happens unasked.
    pub(crate) fn settle(&mut self) {
        if self.stage == Stage::Open && self.is_over() {
            let end = self.end_of_round().min(self.clock);
            let fair = self.open.limit.map_or(10_000, |limit| limit / 2);
            for (entry, student) in self.open.entries.iter_mut().zip(&self.students) {
                let time_here =
                    entry.steps_here.iter().filter(|&&step| step < end).count() as u64 * STEP;
                entry.timed_out = student.here && time_here >= fair;
            }
            let fresh =
                Round { entries: vec![Entry::default(); self.students.len()], ..Round::default() };
            self.closed.push(std::mem::replace(&mut self.open, fresh));
            (self.stage, self.clock) = (Stage::Scoreboard, 0);
        }
        let due = self.settings.auto.is_some_and(|auto| self.clock >= u64::from(auto) * 1_000);
        if self.stage == Stage::Scoreboard && due && !self.paused && self.anyone_here() {
            self.next(self.round());
        }
    }

    fn anyone_here(&self) -> bool {
        self.playing().any(|who| self.students[who].here)
    }

    fn end_of_round(&self) -> u64 {
        self.open.limit.unwrap_or(u64::MAX).min(self.open.closed_at.unwrap_or(u64::MAX))
    }

    fn is_over(&self) -> bool {
        if self.paused {
            return self.clock >= self.end_of_round();
        }
        let room = || self.playing().map(|who| (self.students[who].here, &self.open.entries[who]));
        let waited_for = room().any(|(here, entry)| {
            entry.answer.is_none() && (here || self.clock < entry.awaited_until)
        });
        let began = || room().filter(|(_, entry)| entry.began);
        let most_away = 2 * began().filter(|(here, _)| !here).count() > began().count();
        let any_answer = room().any(|(_, entry)| entry.answer.is_some());
        self.clock > self.end_of_round().saturating_add(250)
            || (any_answer && !waited_for && !most_away)
    }

    pub(crate) fn standing(&self, who: usize) -> Standing {
        let mut standing = Standing::default();
        for (round, item) in self.closed.iter().zip(&self.items) {
            let Some(entry) = round.entries.get(who) else { continue };
            let outcome = match entry.answer {
                Some((choice, _)) if choice == item.key => Outcome::Correct,
                Some(_) => Outcome::Wrong,
                None if entry.timed_out => Outcome::Timeout,
                None => Outcome::Missed,
            };
            standing.outcomes.push(outcome);
            if let (false, Outcome::Correct, Some((_, after))) =
                (standing.out, outcome, entry.answer)
            {
                standing.score += self.worth(item, after, round.limit);
                standing.time_right += after;
                standing.strikes = 0;
            } else if !standing.out && outcome != Outcome::Missed {
                standing.strikes += 1;
                standing.out =
                    self.settings.strikes > 0 && standing.strikes >= self.settings.strikes;
            }
            if entry.revived_after {
                (standing.out, standing.strikes) = (false, 0);
            }
        }
        standing
    }

    fn worth(&self, item: &Item, after: u64, limit: Option<u64>) -> u64 {
        let full = 100.0 * item.points as f64;
        match (self.settings.scoring, limit) {
            (Scoring::Speed, Some(limit)) => {
                (full - full * after.min(limit) as f64 / (2 * limit) as f64).round() as u64
            }
            (Scoring::Speed, None) => full as u64,
            _ => item.points,
        }
    }

    /// Everyone in the game with their rank, in scoreboard order.
    pub(crate) fn scoreboard(&self) -> Vec<(usize, u32, Standing)> {
        let all: Vec<_> = self.playing().map(|who| (who, self.standing(who))).collect();
        let rank = |score| 1 + all.iter().filter(|(_, other)| other.score > score).count() as u32;
        let mut rows: Vec<_> =
            all.iter().map(|(who, own)| (*who, rank(own.score), own.clone())).collect();
        rows.sort_by_key(|(who, rank, standing)| (*rank, standing.time_right, *who));
        rows
    }

    /// How the room voted in the last round.
    pub(crate) fn vote(&self) -> Vec<u32> {
        let (round, item) = self.closed.iter().zip(&self.items).next_back().unwrap();
        let choices = || self.playing().filter_map(|who| Some(round.entries.get(who)?.answer?.0));
        (0..item.choices)
            .map(|choice| choices().filter(|&chosen| chosen == choice).count() as u32)
            .collect()
    }
}
