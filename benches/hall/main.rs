//! Plays whole halls against the release binary and two baselines, on loopback, and prints tables.
//! `docs/reference/performance.md` has the method and the figures. `QUIZCAST` names another binary to measure.

mod crowd;
mod floor;
mod game;
mod line;
mod meter;
mod scenario;
mod subject;
mod table;

use anyhow::Result;
use clap::{Parser, ValueEnum};

use scenario::Scenario;
use subject::{Kind, Rig};

#[derive(Parser)]
#[command(bin_name = "cargo bench --bench hall --")]
struct Options {
    /// What to measure [default: all]
    scenarios: Vec<Scenario>,
    /// The sizes of room. Every scenario but `rounds` and `typed` takes the largest
    #[arg(long, value_delimiter = ',', default_value = "30,1000,10000")]
    #[arg(value_parser = clap::value_parser!(u32).range(20..=50_000))]
    players: Vec<u32>,
    /// How many games each server plays, taking turns
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..=20))]
    games: u32,
    /// Leave out the Node baseline
    #[arg(long)]
    no_node: bool,
    /// Be the floor, with these frames
    #[arg(long, hide = true)]
    floor: Option<String>,
    /// Cargo passes this to a benchmark, and not when it runs one as a test
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> Result<()> {
    let mut options = Options::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    if let Some(frames) = options.floor {
        return floor::serve(&serde_json::from_str(&frames)?);
    }
    if !options.bench {
        println!("This is a benchmark: run it with `cargo bench --bench hall`.");
        return Ok(());
    }
    if options.scenarios.is_empty() {
        options.scenarios = Scenario::value_variants().into();
    }
    let mut kinds = vec![Kind::Quizcast, Kind::Floor];
    kinds.extend((!options.no_node).then_some(Kind::Node));
    let rig = Rig::new(kinds, options.games)?;
    println!("{}", meter::hardware()?);
    let sizes: Vec<_> = options.players.iter().map(|&players| players as usize).collect();
    options.scenarios.iter().try_for_each(|scenario| scenario.run(&rig, &sizes))
}
