//! The Google Sheet that names and scores go to.

use std::path::{Path, PathBuf};

use anyhow::Context;
use quizcast_records::GameId;
use quizcast_sheets::{Key, Link, ScoreTab};

use crate::archive::Archive;
use crate::file;
use crate::text::{Tell, printable, printable_error};

const KEY_VARIABLE: &str = "GOOGLE_APPLICATION_CREDENTIALS";

/// A sheet, and the right to edit it.
#[derive(Clone)]
pub struct SheetOptions {
    /// The tab.
    pub link: Link,
    /// A service account's key file. With none, the environment names it.
    pub key: Option<PathBuf>,
}

impl SheetOptions {
    /// Sends one game now.
    pub fn send(
        &self,
        archive: &Archive,
        game: GameId,
        data: &Path,
        tell: Tell,
    ) -> anyhow::Result<()> {
        let (scores, tell) = (archive.scores(game)?, |message: &str| tell(&printable(message)));
        let sent =
            self.open(data)?.send(&scores, |why| tell(&format!("Still trying, because {why}.")));
        let failure = |why| format!("game {game} could not be sent to the sheet: {why}");
        tell(&sent.map_err(|why| printable_error(failure(why)))?);
        Ok(())
    }

    pub(crate) fn open(&self, data: &Path) -> anyhow::Result<ScoreTab> {
        let inherited = || std::env::var_os(KEY_VARIABLE).filter(|file| !file.is_empty());
        let file = self.key.clone().or_else(|| inherited().map(Into::into));
        let file = file.with_context(|| {
            format!(
                "--sheet needs the key file of a Google service account. \
                 Name it with --sheet-key FILE, or in {KEY_VARIABLE}"
            )
        })?;
        let key = Key::read(&file).with_context(|| format!("the key {}", file.display()))?;
        let locks = data.join("locks");
        file::create_folder(&locks).context("the data folder cannot be written to")?;
        Ok(ScoreTab::new(self.link.clone(), key, locks))
    }

    /// The flags that give these options.
    pub(crate) fn flags(&self) -> String {
        let key = self.key.as_ref().map(|file| format!(" --sheet-key \"{}\"", file.display()));
        format!("--sheet \"{}\"{}", self.link, key.unwrap_or_default())
    }
}
