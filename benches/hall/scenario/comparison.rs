//! The same games on quizcast and on the baselines, which take turns so that all share any noise.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::crowd::Frames;
use crate::game::{Game, Round, Span, millis};
use crate::subject::{Kind, Rig};
use crate::table::{self, figure, mean, median};

/// How many rounds of a game are measured. One more goes first, to warm up.
const ROUNDS: u32 = 6;
const LONGEST_THOUGHT: Duration = Duration::from_secs(8);
/// One player in so many never answers.
const SILENT: usize = 20;
const JOINING_AT_ONCE: usize = 64;
const CLASS: usize = 30;
/// The time between a class's answers, in which the server falls idle.
const BETWEEN_ANSWERS: Duration = Duration::from_millis(20);

struct Played {
    join: Span,
    rounds: Vec<Round>,
    peak_kib: f64,
    /// What the server had resident when empty, and after the game.
    resident_kib: [f64; 2],
}

/// Each server's games, in the rig's order.
struct Comparison(Vec<Vec<Played>>);

impl Comparison {
    fn play(
        rig: &Rig,
        (players, joining_at_once): (usize, usize),
        mut play: impl FnMut(&mut Game, Kind) -> Result<Vec<Round>>,
    ) -> Result<Self> {
        let mut played: Vec<_> = rig.kinds.iter().map(|_| Vec::new()).collect();
        let mut frames = Frames::default();
        for _ in 0..rig.games {
            for (&kind, played) in rig.kinds.iter().zip(&mut played) {
                let mut game = Game::new(rig.start(kind, 1 + ROUNDS, &frames)?)?;
                game.crowd.joining_at_once = joining_at_once;
                let join = game.join(players)?;
                game.round()?;
                let rounds = play(&mut game, kind)?;
                frames = game.crowd.tally.frames.clone();
                if kind == Kind::Quizcast && rounds.len() == ROUNDS as usize {
                    game.finish()?;
                }
                let resident_kib = [game.empty_kib, game.server.meter.resident_kib()?];
                played.push(Played {
                    join,
                    rounds,
                    peak_kib: game.peak_kib_a_player()?,
                    resident_kib,
                });
            }
        }
        Ok(Self(played))
    }

    fn head(rig: &Rig, title: &str) {
        let names = rig.kinds.iter().map(|kind| match kind {
            Kind::Quizcast => "quizcast",
            Kind::Floor => "Floor",
            Kind::Node => "Node `ws`",
        });
        table::head(title, names.chain(["To the floor"]));
    }

    /// A row of each server's median. Times are also given as a ratio.
    fn row<I>(&self, name: &str, unit: &str, figures: impl Fn(&Played) -> I)
    where
        I: IntoIterator<Item = f64>,
    {
        let medians: Vec<_> =
            self.0.iter().map(|games| median(games.iter().flat_map(&figures))).collect();
        let ratio =
            if unit == "ms" { figure(medians[0] / medians[1], "×") } else { String::new() };
        table::row(name, medians.iter().map(|&value| figure(value, unit)).chain([ratio]));
    }

    fn round_row(&self, name: &str, unit: &str, of: impl Fn(&Round) -> f64) {
        self.row(name, unit, |game| game.rounds.iter().map(&of).collect::<Vec<_>>());
    }
}

pub(super) fn rounds(rig: &Rig, players: usize) -> Result<()> {
    let play = |game: &mut Game, _| (0..ROUNDS).map(|_| game.round()).collect();
    let all = Comparison::play(rig, (players, players), play)?;
    Comparison::head(rig, &format!("{players} players"));
    all.round_row("Question reaches the last player", "ms", |round| round.question.wall);
    all.round_row("First answer to the last scoreboard", "ms", |round| round.answers.wall);
    // A mean, so that what is sent only now and then is counted.
    all.row("Server CPU a round", "ms", |game| [mean(game.rounds.iter().map(Round::cpu))]);
    all.row("Everyone joins", "ms", |game| [game.join.wall]);
    all.row("Server CPU for the joins", "ms", |game| [game.join.cpu]);
    all.row("Peak memory a player", "KiB", |game| [game.peak_kib]);
    all.round_row("Bytes to a player a round", "", |round| round.bytes);
    let busy = |span: Span| 100.0 * span.load / span.wall;
    all.round_row("Load busy: question", "%", |round| busy(round.question));
    all.round_row("Load busy: answers", "%", |round| busy(round.answers));
    all.row("Load busy: joins", "%", |game| [busy(game.join)]);
    Ok(())
}

pub(super) fn thinking(rig: &Rig, players: usize) -> Result<()> {
    let think = |place: usize| {
        let time = LONGEST_THOUGHT.mul_f64(rand::random());
        (!place.is_multiple_of(SILENT)).then_some(time)
    };
    let play =
        |game: &mut Game, kind| Ok(vec![game.round_to_the_limit(think, kind == Kind::Quizcast)?]);
    let all = Comparison::play(rig, (players, players), play)?;
    let seconds = LONGEST_THOUGHT.as_secs();
    Comparison::head(rig, &format!("{players} players, answering over {seconds} s"));
    all.round_row("Server CPU a round", "ms", Round::cpu);
    all.round_row("Pings to a player", "", |round| round.pings);
    all.row("Receipt", "ms", receipts);
    Ok(())
}

pub(super) fn joins(rig: &Rig, players: usize) -> Result<()> {
    let all = Comparison::play(rig, (players, JOINING_AT_ONCE), |_, _| Ok(Vec::new()))?;
    Comparison::head(rig, &format!("{players} players, {JOINING_AT_ONCE} at a time"));
    all.row("Everyone joins", "ms", |game| [game.join.wall]);
    all.row("Server CPU for the joins", "ms", |game| [game.join.cpu]);
    all.row("Peak memory a player", "KiB", |game| [game.peak_kib]);
    Ok(())
}

pub(super) fn class(rig: &Rig) -> Result<()> {
    let mut commits = Vec::new();
    let all = Comparison::play(rig, (CLASS, CLASS), |game, _| {
        commits.extend(bare_commits()?);
        (0..3).map(|_| game.round_with(|place| BETWEEN_ANSWERS * (1 + place as u32))).collect()
    })?;
    Comparison::head(rig, &format!("A class of {CLASS}"));
    all.row("Receipt", "ms", receipts);
    all.row("Resident, empty", "MB", |game| [game.resident_kib[0] * 1.024e-3]);
    all.row("Resident, with the class", "MB", |game| [game.resident_kib[1] * 1.024e-3]);
    let (commit, receipt) = (median(commits), median(all.0[0].iter().flat_map(receipts)));
    let ratio = figure(receipt / commit, "×");
    println!("\nA bare synced commit takes {}, and a receipt {ratio} that.", figure(commit, "ms"));
    Ok(())
}

fn receipts(game: &Played) -> Vec<f64> {
    game.rounds.iter().flat_map(|round| &round.receipts).copied().collect()
}

/// How long SQLite takes to store one short row durably, on the server's disk and as far apart as a class's answers.
fn bare_commits() -> Result<Vec<f64>> {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let database = rusqlite::Connection::open(folder.path().join("bare.db"))?;
    database.pragma_update(None, "journal_mode", "WAL")?;
    database.execute_batch("PRAGMA synchronous = FULL; CREATE TABLE answers (choice)")?;
    let mut insert = database.prepare("INSERT INTO answers VALUES ('A')")?;
    let commit = |_| {
        std::thread::sleep(BETWEEN_ANSWERS);
        let start = Instant::now();
        insert.execute([])?;
        Ok(millis(start.elapsed()))
    };
    (0..CLASS).map(commit).collect()
}
