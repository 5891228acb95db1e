//! The kinds in a bank, and how the key of each question was understood.

use std::io::{self, Write};

use quizcast_app::text::printable;
use quizcast_questions::{Band, Bank, Key, Kind, Question};

const KEYS_SHOWN: usize = 40;
const PROMPT_CHARS: usize = 66;

pub(super) fn write(out: &mut impl Write, bank: &Bank) -> io::Result<()> {
    let questions = bank.questions();
    // Two lists, so that many of single choice do not crowd out the keys that are easier to misread.
    let (singles, others): (Vec<_>, Vec<_>) =
        questions.iter().partition(|question| question.kind() == Kind::Single);
    write_keys(out, "Answers to single choice", &singles)?;
    write_keys(out, "Answers, apart from single choice", &others)?;
    if others.is_empty() {
        return Ok(());
    }

    writeln!(out, "\nKinds")?;
    for kind in Kind::ALL {
        if let size @ 1.. = questions.iter().filter(|question| question.kind() == *kind).count() {
            writeln!(out, "{size:>6}  {}", kind.word())?;
        }
    }
    Ok(())
}

fn write_keys(out: &mut impl Write, heading: &str, questions: &[&Question]) -> io::Result<()> {
    if !questions.is_empty() {
        writeln!(out, "\n{heading}")?;
    }
    for question in questions.iter().take(KEYS_SHOWN) {
        writeln!(out, "{:>6}  {}", question.kind().word(), printable(&start_of(question)))?;
        writeln!(out, "          {}", printable(&one_line(&key(question))))?;
    }
    if let more @ 1.. = questions.len().saturating_sub(KEYS_SHOWN) {
        writeln!(out, "        and {more} more, which --json --kinds all lists")?;
    }
    Ok(())
}

/// As much of its prompt as fits on a line.
pub(super) fn start_of(question: &Question) -> String {
    let prompt = one_line(question.prompt());
    let cut = prompt.char_indices().nth(PROMPT_CHARS).map(|(at, _)| format!("{}…", &prompt[..at]));
    cut.unwrap_or(prompt)
}

fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

fn key(question: &Question) -> String {
    let right = question.key().places().iter().map(|&place| question.choices()[place].as_str());
    let right = Vec::from_iter(right);
    let noted = |is_so: bool, note| if is_so { note } else { "" };
    let anonymous = noted(question.is_anonymous(), ", and anonymous");
    match question.key() {
        Key::Text { accept, match_case, wildcard } => format!(
            "\"{}\"{}{}",
            accept.join("\" or \""),
            noted(*match_case, ", capitals count"),
            noted(*wildcard, ", * stands for anything"),
        ),
        Key::Number { accept, unit } => {
            let unit = unit.as_ref().map(|unit| format!(" {unit}")).unwrap_or_default();
            Vec::from_iter(accept.iter().map(|band| stretch(band, &unit))).join(" or ")
        }
        Key::Order(_) => right.join(" → "),
        Key::Match { items, .. } => {
            Vec::from_iter(items.iter().zip(right).map(|(item, it)| format!("{item} → {it}")))
                .join("; ")
        }
        Key::Poll { .. } | Key::Open { .. } => format!("not marked{anonymous}"),
        _ if question.kind() == Kind::Single => right.join(" or "),
        _ => format!("{} ({} of {})", right.join(" + "), right.len(), question.choices().len()),
    }
}

fn stretch(band: &Band, unit: &str) -> String {
    let (value, [low, high]) = (band.value(), band.ends());
    if low == high {
        format!("exactly {value}{unit}")
    } else {
        format!("{value}{unit}, from {low} to {high}")
    }
}
