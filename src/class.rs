//! `quizcast class`: the classes that a teacher keeps.

use std::path::{Path, PathBuf};

use anyhow::Error;
use quizcast_app::text::{about, counted, printable};
use quizcast_app::{export, roster};

use crate::flags::{ServerFlag, one_of};
use crate::output::{show, tell};

/// More names than this are counted, and not listed.
const NAMES_SHOWN: usize = 12;

#[derive(clap::Args)]
pub(crate) struct ClassArgs {
    #[command(subcommand)]
    command: ClassCommand,
    #[command(flatten)]
    server: ServerFlag,
}

#[derive(clap::Subcommand)]
enum ClassCommand {
    /// Make a class, or bring it up to date: students keep their marks, and any who are not listed are hidden
    Add {
        /// What to call it
        name: String,
        /// A table of its students: names, and optionally ids, teams and extra time
        roster: PathBuf,
    },
    /// List the classes, each with its number of students
    List,
    /// List each student with their id and the private code that they need for work at their own pace
    Codes {
        /// The class's name
        name: String,
        /// Give this student a new one, by their name or id
        #[arg(long, value_name = "STUDENT")]
        reset: Option<String>,
        /// Whether live games want the codes too
        #[arg(long, ignore_case = true, value_parser = one_of(&[("on", true), ("off", false)]))]
        live: Option<bool>,
    },
    /// Remove a class and its markbook; its games are kept
    Remove {
        /// Its name, as listed
        name: String,
    },
}

pub(crate) fn run(args: ClassArgs, data: &Path) -> anyhow::Result<()> {
    let archive = args.server.open(data)?;
    match args.command {
        ClassCommand::Add { name, roster } => {
            let (list, file) = roster::load_with_file(&roster).map_err(Error::msg)?;
            list.notes.iter().for_each(|note| tell(&about("roster", note)));
            let (class, changes) = archive.put_class(&name, list, &file)?;
            let students = counted(class.present().count(), "student");
            tell(&printable(&format!("{} has {students}.", class.name)));
            for (what, names) in
                [("New", changes.added), ("Left, with their marks kept", changes.left)]
            {
                match names.len() {
                    0 => {}
                    1..=NAMES_SHOWN => tell(&printable(&format!("{what}: {}", names.join(", ")))),
                    many => tell(&format!("{what}: {many}")),
                }
            }
        }
        ClassCommand::List => {
            let classes = archive.classes()?;
            if classes.is_empty() {
                tell("There are no classes yet. `quizcast class add NAME ROSTER` makes one.");
            }
            show(export::classes(&classes).as_bytes())?;
        }
        ClassCommand::Codes { name, reset, live } => {
            let class = archive.change_codes(&archive.class(&name)?, reset.as_deref(), live)?;
            for student in class.present() {
                let code = student.code.as_ref().map_or("", |code| code.expose());
                let id = student.id.as_ref().map(|id| format!("\t{}", printable(id)));
                let (name, id) = (printable(&student.name), id.unwrap_or_default());
                show(format!("{code}\t{name}{id}\n").as_bytes())?;
            }
        }
        ClassCommand::Remove { name } => {
            let class = archive.class(&name)?;
            archive.remove_class(&class)?;
            tell(&printable(&format!("Removed {}. Its games are kept.", class.name)));
        }
    }
    Ok(())
}
