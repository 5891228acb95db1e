//! Printing: results to standard output, and messages to standard error.

use std::io::{IsTerminal, Write};
use std::path::Path;

use anyhow::bail;
use clap::error::ErrorKind;
use quizcast_app::export;

/// Exits as clap does, for a wrong call that it could not have seen.
pub(crate) fn wrong_call(why: &str) -> ! {
    clap::Error::raw(ErrorKind::InvalidValue, format!("{why}\n")).exit()
}

/// The format that the ending of `--output` names, where `table` is plain text. Exits if it names none.
pub(crate) fn by_ending<T: Copy>(file: Option<&Path>, formats: &[(&str, T)]) -> T {
    let ending = file.and_then(Path::extension).unwrap_or("txt".as_ref()).to_ascii_lowercase();
    let name = match ending.to_str() {
        Some("txt") => "table",
        Some("htm") => "html",
        other => other.unwrap_or_default(),
    };
    let named = |name| formats.iter().find(|(known, _)| *known == name).map(|(_, format)| *format);
    named(name).unwrap_or_else(|| {
        let html = if named("html").is_some() { ".html, " } else { "" };
        let endings = format!(".xlsx, .csv, {html}.json or .txt");
        wrong_call(&format!("end the name of --output in {endings}, or give --format"))
    })
}

/// Prints a message for people. Unlike `eprintln!`, it does not panic once the terminal has gone.
pub(crate) fn tell(message: &str) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

/// Prints a result. A reader that has had enough, such as `head`, is no failure.
pub(crate) fn show(bytes: &[u8]) -> std::io::Result<()> {
    let mut stdout = std::io::stdout();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

/// Writes a report to the file of `--output`, or prints it. A `workbook` has the name to suggest for its file.
pub(crate) fn save_or_show(
    bytes: &[u8],
    file: Option<&Path>,
    workbook: Option<&str>,
) -> anyhow::Result<()> {
    match (file, workbook) {
        (Some(file), _) => {
            export::save_report(file, bytes)?;
            tell(&format!("Wrote {}", file.display()));
        }
        (None, Some(name)) if std::io::stdout().is_terminal() => {
            bail!("a workbook cannot be shown in a terminal. Add --output {name}");
        }
        (None, _) => show(bytes)?,
    }
    Ok(())
}
