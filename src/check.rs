//! `quizcast check`: says what in a question file plays, what doesn't and why.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Context, bail};
use quizcast_protocol::Choice;
use quizcast_questions::{Level, Note, Place, Question, Reading};
use serde::Serialize;

use crate::read_flags::ReadFlags;
use crate::source::{self, NOTHING_PLAYS, about, is_live, printable};

const CATEGORIES_SHOWN: usize = 20;

#[derive(clap::Args, Debug)]
pub(crate) struct Args {
    /// A question file, or the name of a built-in pack
    file: String,
    /// Print every playable question, and every note, as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: ReadFlags,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let reading = source::open(&args.file, &args.reading);
    let mut out = BufWriter::new(io::stdout().lock());
    let written = match &reading {
        _ if args.json => write_json(&mut out, &Report::of(&reading)),
        Ok(reading) => write_summary(&mut out, &args.file, reading),
        Err(_) => Ok(()),
    };
    match written.and_then(|()| out.flush()) {
        // The reader, `head` for one, has seen all that it wants.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {}
        written => written.context("the report could not be written")?,
    }
    match reading {
        Err(reason) => bail!(about(&args.file, &reason)),
        Ok(reading) if reading.bank.questions().is_empty() => {
            bail!(about(&args.file, NOTHING_PLAYS))
        }
        Ok(_) => Ok(ExitCode::SUCCESS),
    }
}

fn write_summary(out: &mut impl Write, file: &str, reading: &Reading) -> io::Result<()> {
    let Reading { bank, skipped, warnings, .. } = reading;
    let questions = bank.questions();
    let verdict = format!(
        "{} to play, {} skipped, {}",
        counted(questions.len(), "question"),
        skipped.len(),
        counted(warnings.len(), "warning"),
    );
    writeln!(out, "{}", about(file, &verdict))?;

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

    for (heading, notes) in [("Skipped", skipped), ("Warnings", warnings)] {
        if !notes.is_empty() {
            writeln!(out, "\n{heading}")?;
        }
        for note in notes {
            writeln!(out, "  {}: {}", note.at, printable(&note.reason))?;
        }
    }
    Ok(())
}

fn counted(count: usize, noun: &str) -> String {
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
    at: String,
    reason: &'a str,
}

impl<'a> Report<'a> {
    fn of(reading: &'a Result<Reading, String>) -> Self {
        match reading {
            Ok(reading) => Self {
                format: Some(reading.format.to_string()),
                questions: reading.bank.questions().iter().map(Into::into).collect(),
                skipped: reading.skipped.iter().map(Into::into).collect(),
                warnings: reading.warnings.iter().map(Into::into).collect(),
            },
            Err(reason) => Self {
                skipped: vec![ReportedNote { at: Place::File.to_string(), reason }],
                ..Self::default()
            },
        }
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

impl<'a> From<&'a Note> for ReportedNote<'a> {
    fn from(note: &'a Note) -> Self {
        Self { at: note.at.to_string(), reason: &note.reason }
    }
}
