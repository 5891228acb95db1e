//! `quizcast check`: says what in some question files plays, what doesn't and why.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, bail};
use quizcast_protocol::Choice;
use quizcast_questions::{Bank, Level, Note, Place, Question};
use serde::Serialize;

use crate::read_flags::ReadFlags;
use crate::source::{self, NOTHING_PLAYS, Opened, about, is_live, pointed, printable};

const CATEGORIES_SHOWN: usize = 20;

#[derive(clap::Args, Debug)]
pub(crate) struct Args {
    /// Question files, folders of them, or names of built-in packs
    #[arg(required = true, value_name = "FILE")]
    files: Vec<String>,
    /// Print every playable question, and every note, as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadFlags,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut files = source::open_all(&args.files, &args.reading);
    let failure = files.iter().find(|file| !file.is_found && file.size() == 0).map(|file| {
        about(&file.name, file.reading.as_ref().err().map_or(NOTHING_PLAYS, String::as_str))
    });
    let sizes: Vec<_> = files.iter().map(Opened::size).collect();
    let readings = files.iter_mut().filter_map(|file| file.reading.as_mut().ok());
    let banks =
        readings.map(|reading| std::mem::replace(&mut reading.bank, Bank::new("", Vec::new())));
    let bank = source::merge(&args.files, banks.collect());

    let mut out = BufWriter::new(io::stdout().lock());
    let written = if args.json {
        write_json(&mut out, &Report::of(&files, &bank))
    } else {
        let mut reports = files.iter().zip(sizes);
        (reports.try_for_each(|(file, size)| write_notes(&mut out, file, size)))
            .and_then(|()| write_summary(&mut out, &bank))
    };
    match written.and_then(|()| out.flush()) {
        // The reader, `head` for one, has seen all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        written => written.context("the report could not be written")?,
    }
    failure.map_or(Ok(ExitCode::SUCCESS), |failure| bail!(failure))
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
        writeln!(out, "{}", pointed(&file.name, kind, note))?;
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
    let size = |level| questions.iter().filter(|question| question.level() == level).count();
    if !questions.is_empty() {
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

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn write_json(out: &mut impl Write, report: &Report) -> io::Result<()> {
    // serde_json escapes only the controls below U+0020, and this output reaches terminals too.
    let json = serde_json::to_string(report)?;
    let mut written = 0;
    for (at, c) in json.char_indices().filter(|&(_, c)| is_live(c)) {
        write!(out, "{}\\u{:04x}", &json[written..at], u32::from(c))?;
        written = at + c.len_utf8();
    }
    writeln!(out, "{}", &json[written..])
}

/// What `--json` prints. Scripts depend on these names.
#[derive(Default, Serialize)]
struct Report<'a> {
    format: Option<String>,
    questions: Vec<ReportedQuestion<'a>>,
    skipped: Vec<ReportedNote<'a>>,
    warnings: Vec<ReportedNote<'a>>,
}

#[derive(Serialize)]
struct ReportedQuestion<'a> {
    kind: &'static str,
    prompt: &'a str,
    choices: &'a [String],
    correct: Vec<Choice>,
    points: u32,
    level: String,
    category: Option<&'a str>,
    seconds: Option<u32>,
    explanation: Option<&'a str>,
}

#[derive(Serialize)]
struct ReportedNote<'a> {
    /// Only where several files were checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    at: String,
    reason: &'a str,
}

impl<'a> Report<'a> {
    fn of(files: &'a [Opened], bank: &'a Bank) -> Self {
        let mut report = Self {
            questions: bank.questions().iter().map(Into::into).collect(),
            ..Self::default()
        };
        for file in files {
            let name = (files.len() > 1).then_some(file.name.as_str());
            let note = |at: &Place, reason| ReportedNote { file: name, at: at.to_string(), reason };
            let notes = |notes: &'a [Note]| notes.iter().map(|it| note(&it.at, &it.reason));
            match &file.reading {
                Ok(reading) => {
                    let format = reading.format.to_string();
                    let is_mixed = report.format.as_ref().is_some_and(|other| *other != format);
                    report.format = Some(if is_mixed { "mixed".into() } else { format });
                    report.skipped.extend(notes(&reading.skipped));
                    report.warnings.extend(notes(&reading.warnings));
                }
                Err(reason) => report.skipped.push(note(&Place::File, reason)),
            }
        }
        report
    }
}

impl<'a> From<&'a Question> for ReportedQuestion<'a> {
    fn from(question: &'a Question) -> Self {
        Self {
            kind: "single",
            prompt: question.prompt(),
            choices: question.choices(),
            correct: Vec::from_iter(Choice::from_index(question.correct())),
            points: question.points().get(),
            level: question.level().to_string().to_lowercase(),
            category: question.category(),
            seconds: question.seconds(),
            explanation: question.explanation(),
        }
    }
}
