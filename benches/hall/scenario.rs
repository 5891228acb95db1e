//! What is measured. Each scenario prints a table.

mod comparison;
mod long;
mod pictures;
mod returns;
mod school;
mod stalled;
mod typed;

use anyhow::Result;

use crate::subject::Rig;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Scenario {
    /// Joining, and rounds in which everyone answers at once, against the baselines
    Rounds,
    /// A round in which the answers take eight seconds to come and some never do, against the baselines
    Thinking,
    /// Joining 64 at a time, against the baselines
    Joins,
    /// A receipt in a class of 30 against a bare commit, and that room's memory
    Class,
    /// Rounds in which everyone types a different answer, against single-choice ones
    Typed,
    /// 300 players who are still fetching a picture in every round, against the same game without
    Pictures,
    /// Everyone drops and returns; the server is killed and resumed
    Returns,
    /// A game of 100 rounds, and who hears each question first
    Long,
    /// One player in twenty stops reading
    Stalled,
    /// 300 rooms of 30 on `quizcast serve`, on each database
    School,
    /// The server that has those rooms is killed, and another takes them
    Failover,
}

impl Scenario {
    pub(crate) fn run(self, rig: &Rig, sizes: &[usize]) -> Result<()> {
        let largest = sizes.iter().copied().max().unwrap_or_default();
        match self {
            Self::Rounds => sizes.iter().try_for_each(|&players| comparison::rounds(rig, players)),
            Self::Thinking => comparison::thinking(rig, largest),
            Self::Joins => comparison::joins(rig, largest),
            Self::Class => comparison::class(rig),
            Self::Typed => sizes.iter().try_for_each(|&players| typed::run(rig, players)),
            Self::Pictures => pictures::run(rig),
            Self::Returns => returns::run(rig, largest),
            Self::Long => long::run(rig, largest),
            Self::Stalled => stalled::run(rig, largest),
            Self::School => school::rooms(rig),
            Self::Failover => school::failover(rig),
        }
    }
}
