//! Bytes to text: finds the encoding, evens out line ends, and turns away what isn't text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Findings, Place, ReadError};

const SAVE_AS_UTF8: &str = "save the file as \"CSV UTF-8\"";

pub(super) fn decode<'a>(
    bytes: &'a [u8],
    findings: &mut Findings,
) -> Result<Cow<'a, str>, ReadError> {
    if let Some(refusal) = foreign(bytes) {
        return Err(refusal);
    }
    let stated = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let known = stated.or_else(|| bare_utf16(bytes)).or_else(|| is_utf8(bytes).then_some(UTF_8));
    let encoding = known.unwrap_or_else(|| code_page(bytes));
    let (mut text, _, mut damaged) = encoding.decode(bytes);

    if text.contains(['\r', '\u{feff}']) || text.ends_with(['\0', '\u{1a}']) {
        // Joined files have a byte-order mark in the middle, and old programs pad the end.
        let body = text.trim_end_matches(['\0', '\u{1a}']);
        text = body.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "").into();
    }
    let unprintable = text.bytes().filter(|&byte| byte < b'\t').count();
    if unprintable > 1 + text.len() / 100 {
        return Err(ReadError::Unsupported("not a text file"));
    }
    if text.contains('\0') {
        (text, damaged) = (text.replace('\0', "\u{fffd}").into(), true);
    }
    if let Some(kind) = markup(&text) {
        return Err(ReadError::Unsupported(kind));
    }
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }

    if damaged {
        let line = text.lines().take_while(|line| !line.contains('\u{fffd}')).count() + 1;
        let reason = format!("some characters are damaged. Retype them and {SAVE_AS_UTF8}");
        findings.warn(Place::Line(line), reason);
    } else if known.is_none() && encoding != WINDOWS_1252 {
        let name = encoding.name();
        let reason = format!("the text was read as {name}. If letters look wrong, {SAVE_AS_UTF8}");
        findings.warn(Place::File, reason);
    }
    Ok(text)
}

/// Files that are handed over by mistake, known by their first bytes.
fn foreign(bytes: &[u8]) -> Option<ReadError> {
    let kind = match bytes {
        [b'P', b'K', 3, 4, ..] | [0xD0, 0xCF, 0x11, 0xE0, ..] => return Some(ReadError::Workbook),
        [b'%', b'P', b'D', b'F', ..] => "a PDF",
        [b'{', b'\\', b'r', b't', b'f', ..] => "a rich text document",
        [0x89, b'P', b'N', b'G', ..] | [0xFF, 0xD8, 0xFF, ..] => "a picture",
        [0x1F, 0x8B, ..] => "a compressed file",
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => "UTF-32 text",
        _ => return None,
    };
    Some(ReadError::Unsupported(kind))
}

/// Text that has commas and names such as "question" in it, but is no table.
fn markup(text: &str) -> Option<&'static str> {
    let start: String = text.chars().filter(|c| !c.is_whitespace()).take(9).collect();
    let opens = |marks: &[&str]| marks.iter().any(|mark| start.to_lowercase().starts_with(mark));
    let json = opens(&["{\"", "[{"]).then_some("JSON");
    json.or(opens(&["<?xml", "<!doctype", "<html"]).then_some("XML or a web page"))
}

/// UTF-16 with no byte-order mark: its spaces, digits and commas leave zeros on one side only.
fn bare_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(4096)];
    let zeros = |side| start.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let lopsided = |many: usize, few: usize| many > start.len() / 20 && many > few * 8;
    let (even, odd) = (zeros(0), zeros(1));
    lopsided(odd, even).then_some(UTF_16LE).or(lopsided(even, odd).then_some(UTF_16BE))
}

/// Whether it is UTF-8, but for a few bad bytes: a code page seldom makes a valid sequence.
fn is_utf8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xC0).count();
        bad += chunk.invalid().len();
    }
    good >= bad * 2
}

fn code_page(bytes: &[u8]) -> &'static Encoding {
    // The detector is slow, and has made up its mind long before the end of a large file.
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(1 << 18).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    detector.guess(None, Utf8Detection::Deny)
}
