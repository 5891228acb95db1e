//! `quizcast check`: says what in some question files plays, what doesn't and why.

mod json;
mod keys;
mod pictures;
mod roster;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, bail};
use quizcast_app::source::{self, NOTHING_PLAYS, Opened, located};
use quizcast_app::text::{self, about, counted, printable};
use quizcast_questions::{Bank, Kind, Level, Place};

use crate::flags::{Kinds, ReadFlags, kinds};
use crate::output::show;

const CATEGORIES_SHOWN: usize = 20;

#[derive(clap::Args)]
pub(crate) struct CheckArgs {
    /// Question files, folders of them, or names of built-in packs
    #[arg(required_unless_present = "roster", value_name = "FILE")]
    files: Vec<String>,
    /// Show the students in this class list, in place of any questions
    #[arg(long, value_name = "FILE", conflicts_with_all = ["files", "kinds"])]
    roster: Option<PathBuf>,
    /// Print every playable question, and every note, as JSON
    #[arg(long)]
    json: bool,
    /// Take only these kinds: all, or some of single, multi, text, number, order, match, poll, open [default: all, but single with --json]
    #[arg(long, value_name = "LIST", value_parser = kinds)]
    kinds: Option<Kinds>,
    #[command(flatten)]
    reading: ReadFlags,
}

pub(crate) fn run(args: CheckArgs) -> anyhow::Result<()> {
    if let Some(path) = &args.roster {
        return roster::run(path, args.json);
    }
    // A script that asks for no kinds knows only single choice.
    let kinds = args.kinds.or_else(|| (!args.json).then(|| Kind::ALL.into()));
    let mut files = source::open_all(&args.files, &args.reading.reader(kinds));
    let failure = files.iter().find(|file| !file.is_found && file.size() == 0).map(|file| {
        about(&file.name, file.reading.as_ref().err().map_or(NOTHING_PLAYS, String::as_str))
    });
    let sizes: Vec<_> = files.iter().map(Opened::size).collect();
    let readings = files.iter_mut().filter_map(|file| file.reading.as_mut().ok());
    let banks =
        readings.map(|reading| std::mem::replace(&mut reading.bank, Bank::new("", Vec::new())));
    let bank = source::merge(&args.files, banks.collect());

    let mut out = Vec::new();
    if args.json {
        out = text::json(&json::Report::of(&files, &bank))?.into();
    } else {
        // The problems come last, where a long listing cannot scroll them away.
        write_summary(&mut out, &bank)?;
        writeln!(out)?;
        files.iter().zip(sizes).try_for_each(|(file, size)| write_notes(&mut out, file, size))?;
    }
    show(out.strip_prefix(b"\n").unwrap_or(&out)).context("the report could not be written")?;
    failure.map_or(Ok(()), |failure| bail!(failure))
}

/// A file's notes in the order of their places, and then its verdict. It has `size` questions.
fn write_notes(out: &mut impl Write, file: &Opened, size: usize) -> io::Result<()> {
    let reading = match &file.reading {
        Ok(reading) => reading,
        Err(reason) if file.is_found => {
            return writeln!(out, "{}", about(&file.name, &format!("left out: {reason}")));
        }
        Err(_) => return Ok(()),
    };
    let warnings = reading.warnings.iter().map(|note| ("warning", note));
    let mut notes: Vec<_> =
        warnings.chain(reading.skipped.iter().map(|note| ("skipped", note))).collect();
    notes.sort_by_key(|&(_, note)| &note.at);
    for (kind, note) in notes {
        writeln!(out, "{}", located(&file.name, kind, note))?;
        if let (Place::Line(line), Some(excerpt)) = (&note.at, &note.excerpt) {
            writeln!(out, "{line:>6} | {}", printable(excerpt))?;
        }
        writeln!(out)?;
    }
    let verdict = format!(
        "{} to play, {} skipped, {} (read as {})",
        counted(size, "question"),
        reading.skipped.len(),
        counted(reading.warnings.len(), "warning"),
        reading.format,
    );
    writeln!(out, "{}", about(&file.name, &verdict))
}

fn write_summary(out: &mut impl Write, bank: &Bank) -> io::Result<()> {
    let questions = bank.questions();
    pictures::write(out, bank)?;
    keys::write(out, bank)?;
    let scored = || questions.iter().filter(|question| question.kind().is_scored());
    let size = |level| scored().filter(|question| question.level() == level).count();
    if scored().next().is_some() {
        writeln!(out, "\nLevels")?;
        for level in Level::ALL {
            writeln!(out, "{:>6}  {level}", size(level))?;
        }
    }

    let categories = bank.category_sizes();
    if !categories.is_empty() {
        writeln!(out, "\nCategories")?;
        for (name, size) in categories.iter().take(CATEGORIES_SHOWN) {
            writeln!(out, "{size:>6}  {}", printable(name))?;
        }
        if let Some(rest @ [_, ..]) = categories.get(CATEGORIES_SHOWN..) {
            let size: usize = rest.iter().map(|(_, size)| size).sum();
            writeln!(out, "{size:>6}  (in {} more)", rest.len())?;
        }
        if let none @ 1.. = questions.iter().filter(|one| one.category().is_none()).count() {
            writeln!(out, "{none:>6}  (no category)")?;
        }
    }
    Ok(())
}
