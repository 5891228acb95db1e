//! Correcting a stored game, whose questions are named by their numbers in its report.

use anyhow::Context;
use quizcast_protocol::{Choice, Command};
use quizcast_server::GameId;

use super::archive::Archive;
use crate::tell;

#[derive(clap::Args)]
#[group(requires = "game", conflicts_with = "delete")]
pub(super) struct Corrections {
    /// Make question N count nowhere
    #[arg(long, value_name = "N")]
    void: Vec<u32>,
    /// Give question N another right answer, or several: 5=C, or 5=AC
    #[arg(long, value_name = "N=LETTERS", value_parser = new_key)]
    rekey: Vec<(u32, Vec<Choice>)>,
}

impl Corrections {
    pub(super) fn apply(&self, store: &Archive, game: GameId) -> anyhow::Result<()> {
        if self.void.is_empty() && self.rekey.is_empty() {
            return Ok(());
        }
        let questions = store.report(game)?.questions;
        let round = |number: u32| {
            let question = questions.iter().find(|question| question.number == number);
            let asked = questions.len();
            question
                .map(|question| question.round)
                .with_context(|| format!("game {game} has no question {number}: it asked {asked}"))
        };
        let mut commands = Vec::new();
        for (number, correct) in &self.rekey {
            commands.push(Command::Rekey { round: round(*number)?, correct: correct.clone() });
        }
        for &number in &self.void {
            commands.push(Command::Void { round: round(number)? });
        }
        store.correct(game, &commands).context("nothing was corrected")?;
        tell(&format!("Corrected game {game}."));
        Ok(())
    }
}

fn new_key(text: &str) -> Result<(u32, Vec<Choice>), &'static str> {
    let key = text.split_once('=').and_then(|(number, letters)| {
        let correct = letters.chars().filter(|&c| c != ',').map(Choice::from_letter);
        Some((number.parse().ok()?, correct.collect::<Option<_>>()?))
    });
    key.ok_or("give the question's number and its right letters, like 5=C")
}
