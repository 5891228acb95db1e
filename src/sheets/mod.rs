//! Google Sheets, both ways: a shared sheet as questions, and `--sheet` for names and scores.

mod api;
mod courier;
mod download;
mod key;
mod link;
mod markbook;
mod net;
mod rows;
mod slip;

use std::path::{Path, PathBuf};

use anyhow::Context;
use quizcast_server::{GameId, Report};

use crate::tell;
pub(crate) use courier::{Courier, finish};
pub(crate) use download::download;
use key::Key;
use link::Link;
pub(crate) use link::is_link;
use markbook::Markbook;
use rows::Scores;

const KEY_VARIABLE: &str = "GOOGLE_APPLICATION_CREDENTIALS";

#[derive(Clone, Default, clap::Args)]
pub(crate) struct SheetFlags {
    /// Add the players' names and scores to this Google Sheet
    #[arg(long, value_name = "LINK", value_parser = Link::writable, help_heading = "Google Sheets")]
    sheet: Option<Link>,
    /// The key of a service account that may edit it [default: $GOOGLE_APPLICATION_CREDENTIALS]
    #[arg(long, value_name = "FILE", help_heading = "Google Sheets")]
    sheet_key: Option<PathBuf>,
}

impl SheetFlags {
    pub(crate) fn is_named(&self) -> bool {
        self.sheet.is_some()
    }

    /// Sends one game now. Its `fingerprint` is a word that no other game anywhere has.
    pub(crate) fn send(
        &self,
        report: &Report,
        fingerprint: String,
        data: &Path,
    ) -> anyhow::Result<()> {
        let Some(mut markbook) = self.markbook(data)? else { return Ok(()) };
        let (game, scores) = (report.game.id, Scores::new(report, fingerprint));
        let sent = markbook.send(&scores, |why| tell(&format!("Still trying, because {why}.")));
        tell(&sent.with_context(|| format!("game {game} could not be sent to the sheet"))?);
        Ok(())
    }

    fn markbook(&self, data: &Path) -> anyhow::Result<Option<Markbook>> {
        let Some(link) = &self.sheet else { return Ok(None) };
        let inherited = || std::env::var_os(KEY_VARIABLE).filter(|file| !file.is_empty());
        let file = self.sheet_key.clone().or_else(|| inherited().map(Into::into));
        let file = file.with_context(|| {
            format!(
                "--sheet needs the key file of a Google service account. \
                 Name it with --sheet-key FILE, or in {KEY_VARIABLE}"
            )
        })?;
        let key = Key::read(&file).with_context(|| format!("the key {}", file.display()))?;
        Ok(Some(Markbook::new(link.clone(), key, data)))
    }

    /// The command that sends a game later.
    fn command(&self, game: GameId, data: &Path) -> String {
        let link = self.sheet.iter().map(|link| format!(" --sheet \"{link}\""));
        let key = self.sheet_key.iter().map(|file| format!(" --sheet-key \"{}\"", file.display()));
        let flags: String = link.chain(key).chain([crate::data::flag(data)]).collect();
        format!("quizcast results {game}{flags}")
    }
}
