//! Users' text, made safe to print.

use std::collections::BTreeSet;
use std::fmt::Display;

/// A message about a source, safe to print.
pub(crate) fn about(source: &str, message: &str) -> String {
    printable(&format!("{source}: {message}"))
}

/// The text on one line, with whatever a terminal would act on spelled out.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\n' | '\t' => safe.push(' '),
            c if is_live(c) => safe.extend(c.escape_unicode()),
            c => safe.push(c),
        }
    }
    safe
}

/// Whether it is a control character, or one that breaks the line or changes its direction.
pub(crate) fn is_live(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A line of JSON in which whatever a terminal would act on is escaped, and so still reads back the same.
pub(crate) fn json(value: &impl serde::Serialize) -> serde_json::Result<String> {
    // serde_json escapes only the controls below U+0020.
    let mut json = serde_json::to_string(value)?;
    for live in BTreeSet::from_iter(json.chars().filter(|&c| is_live(c))) {
        json = json.replace(live, &format!("\\u{:04x}", u32::from(live)));
    }
    Ok(json + "\n")
}

/// Such as "1 question" or "2 questions".
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
