//! Bytes to text: finds the encoding, evens out line ends, and refuses what isn't text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::limits::MAX_LINES;
use super::{Findings, ReadError, Spot};

pub(super) fn decode<'a>(
    bytes: &'a [u8],
    told: Option<&str>,
    findings: &mut Findings,
) -> Result<Cow<'a, str>, ReadError> {
    refuse_other_file_types(bytes)?;
    let named = |name: &str| {
        Encoding::for_label_no_replacement(name.as_bytes())
            .ok_or_else(|| ReadError::NoSuchEncoding(name.into()))
    };
    let told = told.map(named).transpose()?;
    // A byte-order mark overrules the encoding that is asked for.
    let (mut text, encoding, mut damaged) = told.unwrap_or_else(|| detect(bytes)).decode(bytes);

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
    if text.bytes().filter(|&byte| byte == b'\n').count() > MAX_LINES {
        return Err(ReadError::TooLarge);
    } else if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }

    if damaged {
        let line = text.lines().take_while(|line| !line.contains('\u{fffd}')).count() + 1;
        let reason = "some characters are damaged. Retype them and save the file as UTF-8";
        findings.warn(Spot::line(line), reason);
    } else if told.is_none() && ![UTF_8, UTF_16LE, UTF_16BE, WINDOWS_1252].contains(&encoding) {
        let name = encoding.name();
        let reason = format!(
            "the text was read as {name}. If letters look wrong, \
             save the file as UTF-8 or name another encoding with --encoding"
        );
        findings.guess(Spot::FILE, reason, super::note::Guess::Encoding(name));
    }
    Ok(text)
}

/// Files that are handed over by mistake, known by their first bytes.
fn refuse_other_file_types(bytes: &[u8]) -> Result<(), ReadError> {
    let kind = match bytes {
        [b'%', b'P', b'D', b'F', ..] => "a PDF",
        [b'{', b'\\', b'r', b't', b'f', ..] => "a rich text document",
        [0x89, b'P', b'N', b'G', ..] | [0xFF, 0xD8, 0xFF, ..] => "a picture",
        [0x1F, 0x8B, ..] => "a compressed file",
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => "UTF-32 text",
        _ => return Ok(()),
    };
    Err(ReadError::Unsupported(kind))
}

/// chardetng's guess, but for two kinds of file that it never guesses: UTF-16 with no byte-order
/// mark, and UTF-8 with a damaged byte. The ports of charset_normalizer miss the second too, and
/// often take a short file for the wrong code page.
fn detect(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16, spaces, digits and commas leave zeros on one side only.
    let start = &bytes[..bytes.len().min(4096)];
    let zeros = |side| start.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    for (side, encoding) in [(1, UTF_16LE), (0, UTF_16BE)] {
        if zeros(side) > start.len() / 20 && zeros(side) > zeros(1 - side) * 8 {
            return encoding;
        }
    }
    // A code page seldom makes a valid UTF-8 sequence.
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().bytes().filter(|&byte| byte >= 0xC0).count();
        bad += chunk.invalid().len();
    }
    if good >= bad * 2 {
        return UTF_8;
    }
    // The detector is slow, and needs only the start of a large file's accented text.
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    let sample: Vec<u8> = lines.flatten().copied().take(1 << 18).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    detector.guess(None, Utf8Detection::Deny)
}

/// Finds the line numbers of places in a text, in one pass if they are asked for in order.
pub(super) struct LineCounter<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> LineCounter<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, offset: 0, line: 1 }
    }

    pub(super) fn line_at(&mut self, offset: usize) -> usize {
        let passed = self.text.as_bytes().get(self.offset..offset).unwrap_or_default();
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count();
        self.offset += passed.len();
        self.line
    }
}
