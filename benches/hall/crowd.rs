//! The load: every player and teacher, on one thread that does as little as it can.

mod member;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use mio::{Events, Poll};
use serde::{Deserialize, Serialize};

use crate::line::SCRATCH_BYTES;
pub(crate) use member::{Heard, Typist};
use member::{Member, Role, Tally};

/// The longest that any one wait may take.
const PATIENCE: Duration = Duration::from_secs(30);
/// How many dial or answer before the replies are looked at.
const STEPS_AT_ONCE: usize = 256;
/// An idle load naps, so that a server never pays to wake it, as it would not across a network.
const NAP_FOR_EACH_MEMBER: Duration = Duration::from_nanos(50);

/// The way in to a room.
#[derive(Clone)]
pub(crate) struct Door {
    pub(crate) address: SocketAddr,
    pub(crate) path: String,
    pub(crate) host_key: String,
}

impl Door {
    /// Reads the line that `host --headless` prints.
    pub(crate) fn from_ready_line(line: &str) -> Result<Self> {
        #[derive(Deserialize)]
        struct Ready {
            ws: String,
            host_key: String,
        }
        let Ready { ws, host_key } = serde_json::from_str(line)?;
        let (address, path) = ws.trim_start_matches("ws://").split_once('/').context("no path")?;
        Ok(Self { address: address.parse()?, path: format!("/{path}"), host_key })
    }
}

/// The last message of each type that one player in the middle of the crowd got.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Frames {
    pub(crate) welcome: String,
    pub(crate) lobby: String,
    pub(crate) question: String,
    pub(crate) accepted: String,
    pub(crate) scoreboard: String,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Dial,
    Answer,
}

pub(crate) struct Crowd {
    poll: Poll,
    events: Events,
    scratch: Vec<u8>,
    members: Vec<Member>,
    /// The members who play.
    players: Vec<usize>,
    steps: BinaryHeap<Reverse<(Instant, usize, Step)>>,
    /// The players who have yet to dial for the first time.
    outside: VecDeque<usize>,
    /// How many of them may be on their way in at once.
    pub(crate) joining_at_once: usize,
    round: u32,
    /// Whether a lost line is dialled again, or is a failure.
    pub(crate) redials: bool,
    /// What players type, in a round that is typed.
    pub(crate) typist: Option<Typist>,
    pub(crate) tally: Tally,
    /// How long the load has had nothing to do.
    pub(crate) idle: Duration,
}

impl Crowd {
    pub(crate) fn new() -> Result<Self> {
        Ok(Self {
            poll: Poll::new()?,
            events: Events::with_capacity(1024),
            scratch: vec![0; SCRATCH_BYTES],
            members: Vec::new(),
            players: Vec::new(),
            steps: BinaryHeap::new(),
            outside: VecDeque::new(),
            joining_at_once: usize::MAX,
            round: 0,
            redials: false,
            typist: None,
            tally: Tally::default(),
            idle: Duration::ZERO,
        })
    }

    pub(crate) fn players(&self) -> usize {
        self.players.len()
    }

    /// Adds a room's teacher and players, who dial from the next wait on.
    pub(crate) fn add_room(&mut self, door: &Door, players: usize) {
        self.add(door, Role::Teacher, 1);
        self.players.extend(self.members.len()..self.members.len() + players);
        self.add(door, Role::Player, players);
        self.tally.sampled = self.players[self.players.len() / 2];
    }

    /// Adds players who join, and then never read.
    pub(crate) fn add_stalled(&mut self, door: &Door, count: usize) {
        self.add(door, Role::Stalled, count);
    }

    fn add(&mut self, door: &Door, role: Role, count: usize) {
        let (door, now) = (Rc::new(door.clone()), Instant::now());
        for index in self.members.len()..self.members.len() + count {
            self.members.push(Member::new(index, role, door.clone()));
            match role {
                Role::Player => self.outside.push_back(index),
                _ => self.steps.push(Reverse((now, index, Step::Dial))),
            }
        }
    }

    /// Forgets what everyone has heard, so that it can be waited for again.
    pub(crate) fn forget(&mut self) {
        self.members.iter_mut().for_each(Member::forget);
        self.tally.forget();
    }

    /// Has every teacher move on.
    pub(crate) fn next(&mut self) -> Result<()> {
        let next = format!(r#"{{"type":"next","round":{}}}"#, self.round);
        self.round += 1;
        self.command(&next)
    }

    /// Has every teacher close the round.
    pub(crate) fn close(&self) -> Result<()> {
        self.command(&format!(r#"{{"type":"close","round":{}}}"#, self.round))
    }

    /// Has every teacher send a command.
    pub(crate) fn command(&self, command: &str) -> Result<()> {
        let mut teachers = self.members.iter().filter(|member| member.role == Role::Teacher);
        teachers.try_for_each(|teacher| teacher.say(command))
    }

    /// Has each player answer after a delay, or never, by their place in the crowd.
    pub(crate) fn answer(&mut self, delay: impl Fn(usize) -> Option<Duration>) {
        let now = Instant::now();
        let steps = self.players.iter().enumerate().filter_map(|(place, &index)| {
            Some(Reverse((now + delay(place)?, index, Step::Answer)))
        });
        self.steps.extend(steps);
    }

    /// Cuts every player's line, and has them all dial again at the next wait.
    pub(crate) fn drop_players(&mut self) {
        let now = Instant::now();
        for &index in &self.players {
            self.members[index].hang_up();
            self.steps.push(Reverse((now, index, Step::Dial)));
        }
    }

    /// Plays on until every player has heard that.
    pub(crate) fn until_all(&mut self, heard: Heard) -> Result<()> {
        self.until(heard, self.players.len())
    }

    /// Plays on until so many players have heard that.
    pub(crate) fn until(&mut self, heard: Heard, count: usize) -> Result<()> {
        let start = Instant::now();
        while self.tally.count(heard) < count {
            let so_far = self.tally.count(heard);
            ensure!(start.elapsed() < PATIENCE, "only {so_far} of {count} players got {heard:?}");
            self.turn()?;
        }
        Ok(())
    }

    /// Plays on for a while.
    pub(crate) fn linger(&mut self, time: Duration) -> Result<()> {
        let start = Instant::now();
        while start.elapsed() < time {
            self.turn()?;
        }
        Ok(())
    }

    /// Takes some of the steps that are due, and reads what has come.
    fn turn(&mut self) -> Result<()> {
        let (now, mut steps, mut lost) = (Instant::now(), 0, Vec::new());
        while self.players.len() - self.outside.len()
            < self.joining_at_once.saturating_add(self.tally.count(Heard::Lobby))
            && let Some(index) = self.outside.pop_front()
        {
            self.steps.push(Reverse((now, index, Step::Dial)));
        }
        while steps < STEPS_AT_ONCE
            && self.steps.peek().is_some_and(|Reverse((due, ..))| *due <= now)
            && let Some(Reverse((_, index, step))) = self.steps.pop()
        {
            steps += 1;
            let member = &mut self.members[index];
            match step {
                Step::Dial => lost.extend(member.dial(&self.poll).err().map(|why| (index, why))),
                Step::Answer => member.answer(self.round, self.typist)?,
            }
        }
        self.poll.poll(&mut self.events, Some(Duration::ZERO))?;
        for event in &self.events {
            let index = event.token().0;
            let read = self.members[index].read(event, &mut self.scratch, &mut self.tally);
            lost.extend(read.err().map(|why| (index, why)));
        }
        if let Some(refusal) = &self.tally.refusal {
            bail!("the server refused: {refusal}");
        }
        for (index, why) in lost {
            ensure!(self.redials, "line {index} was lost: {why}");
            self.steps.push(Reverse((now + self.members[index].back_off(), index, Step::Dial)));
        }
        if steps == 0 && self.events.is_empty() {
            std::thread::sleep(NAP_FOR_EACH_MEMBER * self.members.len() as u32);
            self.idle += now.elapsed();
        }
        Ok(())
    }
}
