//! A crowd in a server's room, and the cost of each thing that they do.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::crowd::{Crowd, Heard};
use crate::subject::{Subject, TIME_LIMIT};

/// Lets a server finish what it is doing, and the kernel bring its CPU time up to date.
const BREATH: Duration = Duration::from_millis(5);

/// A stretch of a game, in milliseconds.
#[derive(Clone, Copy)]
pub(crate) struct Span {
    pub(crate) wall: f64,
    /// The server's CPU time.
    pub(crate) cpu: f64,
    /// How long the load was busy.
    pub(crate) load: f64,
}

pub(crate) struct Round {
    /// From the teacher's `next` until the last player has the question.
    pub(crate) question: Span,
    /// From then until the last player has the scoreboard.
    pub(crate) answers: Span,
    /// What a player got, on average.
    pub(crate) bytes: f64,
    pub(crate) pings: f64,
    /// How long each took, in milliseconds.
    pub(crate) receipts: Vec<f64>,
}

impl Round {
    pub(crate) fn cpu(&self) -> f64 {
        self.question.cpu + self.answers.cpu
    }
}

pub(crate) struct Game {
    /// It goes first, so that it never sees its players go.
    pub(crate) server: Subject,
    pub(crate) crowd: Crowd,
    pub(crate) empty_kib: f64,
}

impl Game {
    pub(crate) fn new(server: Subject) -> Result<Self> {
        Ok(Self { empty_kib: server.meter.resident_kib()?, server, crowd: Crowd::new()? })
    }

    pub(crate) fn join(&mut self, players: usize) -> Result<Span> {
        self.crowd.add_room(&self.server.door, players);
        self.time(|crowd| crowd.until_all(Heard::Lobby))
    }

    /// A round in which everyone answers in the same instant, once all have the question.
    pub(crate) fn round(&mut self) -> Result<Round> {
        self.round_with(|_| Duration::ZERO)
    }

    /// A round in which each player thinks for a time, by their place in the crowd.
    pub(crate) fn round_with(&mut self, think: impl Fn(usize) -> Duration) -> Result<Round> {
        self.play(|place| Some(think(place)), |crowd| crowd.until_all(Heard::Accepted))
    }

    /// The same where some never answer, so that time runs out. A server with no timer must be told so.
    pub(crate) fn round_to_the_limit(
        &mut self,
        think: impl Fn(usize) -> Option<Duration>,
        has_timer: bool,
    ) -> Result<Round> {
        self.play(think, |crowd| match has_timer {
            true => Ok(()),
            false => crowd.linger(TIME_LIMIT).and_then(|()| crowd.close()),
        })
    }

    fn play(
        &mut self,
        think: impl Fn(usize) -> Option<Duration>,
        wait: impl FnOnce(&mut Crowd) -> Result<()>,
    ) -> Result<Round> {
        self.crowd.forget();
        let question = self.time(|crowd| {
            crowd.next()?;
            crowd.until_all(Heard::Question)
        })?;
        self.crowd.answer(think);
        let answers = self.time(|crowd| {
            wait(crowd)?;
            crowd.until_all(Heard::Scoreboard)
        })?;
        let (tally, players) = (&self.crowd.tally, self.crowd.players() as f64);
        let (bytes, pings) = (tally.bytes as f64 / players, tally.pings as f64 / players);
        let receipts = tally.receipts.iter().copied().map(millis).collect();
        Ok(Round { question, answers, bytes, pings, receipts })
    }

    /// Moves on from the last scoreboard to the final results.
    pub(crate) fn finish(&mut self) -> Result<Span> {
        self.crowd.forget();
        self.time(|crowd| {
            crowd.next()?;
            crowd.until_all(Heard::Finished)
        })
    }

    pub(crate) fn time(&mut self, act: impl FnOnce(&mut Crowd) -> Result<()>) -> Result<Span> {
        let (cpu, idle, start) = (self.server.meter.cpu()?, self.crowd.idle, Instant::now());
        act(&mut self.crowd)?;
        let (wall, idle) = (start.elapsed(), self.crowd.idle - idle);
        self.crowd.linger(BREATH)?;
        let cpu = self.server.meter.cpu()? - cpu;
        Ok(Span { wall: millis(wall), cpu: millis(cpu), load: millis(wall - idle) })
    }

    /// The most memory that the server has held, beyond what it had when empty, for each player.
    pub(crate) fn peak_kib_a_player(&self) -> Result<f64> {
        Ok((self.server.meter.peak_kib()? - self.empty_kib) / self.crowd.players() as f64)
    }
}

pub(crate) fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}
