//! The same games on quizcast and on the baselines, which take turns so that all share any noise.

use std::time::Duration;

use anyhow::Result;

use crate::crowd::Frames;
use crate::game::{Game, Round, Span};
use crate::subject::{Kind, Rig};
use crate::table::{self, figure, mean, median};

/// How many rounds of a game are measured. One more goes first, to warm up.
const ROUNDS: u32 = 6;
const LONGEST_THOUGHT: Duration = Duration::from_secs(8);

struct Played {
    join: Span,
    rounds: Vec<Round>,
    peak_kib: f64,
}

/// Each server's games, in the rig's order.
struct Comparison(Vec<Vec<Played>>);

impl Comparison {
    fn play(
        rig: &Rig,
        players: usize,
        games: u32,
        play: impl Fn(&mut Game) -> Result<Vec<Round>>,
    ) -> Result<Self> {
        let mut played: Vec<_> = rig.kinds.iter().map(|_| Vec::new()).collect();
        let mut frames = Frames::default();
        for _ in 0..games {
            for (&kind, played) in rig.kinds.iter().zip(&mut played) {
                let mut game = Game::new(rig.start(kind, 1 + ROUNDS, &frames)?)?;
                let join = game.join(players)?;
                game.round()?;
                let rounds = play(&mut game)?;
                frames = game.crowd.tally.frames.clone();
                if kind == Kind::Quizcast && rounds.len() == ROUNDS as usize {
                    game.finish()?;
                }
                played.push(Played { join, rounds, peak_kib: game.peak_kib_a_player()? });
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
    let play = |game: &mut Game| (0..ROUNDS).map(|_| game.round()).collect();
    let all = Comparison::play(rig, players, rig.games, play)?;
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
    let think = |place| LONGEST_THOUGHT.mul_f64(place as f64 / players as f64);
    let all = Comparison::play(rig, players, 1, |game| Ok(vec![game.round_with(think)?]))?;
    let seconds = LONGEST_THOUGHT.as_secs();
    Comparison::head(rig, &format!("{players} players, answering over {seconds} s"));
    all.round_row("Server CPU a round", "ms", Round::cpu);
    all.round_row("Pings to a player", "", |round| round.pings);
    Ok(())
}
