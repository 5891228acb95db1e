//! The formats that are read, and how a file's content tells them apart.

use std::borrow::Cow;

use super::archive::{self, Archive};
use super::draft::Drafts;
use super::limits::MAX_BYTES;
use super::workbook::{Sheet, ods, xls, xlsx};
use super::{Findings, ReadError, Reader};
use super::{
    blackboard, brightspace, cards, gift, json, markdown, moodle, plain, qti, trivia, word,
};
use super::{build, table, text, xml};

/// A kind of question file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Format {
    /// A table as text, whatever separates its cells.
    Csv,
    /// An Excel workbook.
    Xlsx,
    /// An Excel 97–2003 workbook.
    Xls,
    /// An OpenDocument spreadsheet.
    Ods,
    /// Moodle's GIFT.
    Gift,
    /// Moodle XML.
    MoodleXml,
    /// Questions typed with their choices under them, as in Aiken and text2qti.
    Text,
    /// OpenTriviaQA's text files.
    #[strum(to_string = "opentriviaqa")]
    OpenTriviaQa,
    /// Markdown with ticked boxes.
    Markdown,
    /// JSON.
    Json,
    /// A Word document.
    Docx,
    /// QTI 1.2, 2 or 3, bare or in a zip.
    Qti,
    /// Blackboard's tab-separated text.
    Blackboard,
    /// Brightspace's CSV.
    Brightspace,
    /// Flashcards, from Anki or Quizlet.
    Cards,
}

impl Format {
    /// The endings that suggest a question file. Those of any text, such as `txt`, are not among them.
    pub const ENDINGS: &[&str] = &["csv", "tsv", "xlsx", "xls", "ods", "gift", "aiken"];
}

type Parse = for<'a> fn(&'a str) -> Result<Drafts<'a>, ReadError>;
type Unpack = fn(&mut Archive) -> Result<Drafts<'static>, ReadError>;

/// How a format is told from the others, with the function that finds its drafts.
#[derive(Clone, Copy)]
enum Detection {
    /// It is a zip, the names of whose parts pass the test.
    ByParts(fn(&[String]) -> bool, Unpack),
    /// It is XML, with a root element of one of these names, in lower case.
    ByRoot(&'static [&'static str], Parse),
    /// It is text that passes the test.
    BySign(fn(&str) -> bool, Parse),
    /// It finds more questions than the others do.
    ByTrial(Parse),
    /// It is so loose that it must find twice as many. It is told if the caller expects cards.
    Last(for<'a> fn(&'a str, bool) -> Result<Drafts<'a>, ReadError>),
}

/// Every format but tables and JSON. The first of equals wins.
const FORMATS: &[(Format, Detection)] = &[
    (Format::Docx, Detection::ByParts(word::is_document, word::unpack)),
    (Format::Qti, Detection::ByParts(qti::is_package, qti::unpack)),
    (Format::Qti, Detection::ByRoot(qti::ROOTS, qti::parse)),
    (Format::MoodleXml, Detection::ByRoot(&["quiz"], moodle::parse)),
    (Format::Blackboard, Detection::BySign(blackboard::fits, blackboard::parse)),
    (Format::Brightspace, Detection::BySign(brightspace::fits, brightspace::parse)),
    (Format::Cards, Detection::BySign(cards::is_anki, cards::parse_anki)),
    (Format::OpenTriviaQa, Detection::ByTrial(trivia::parse)),
    (Format::Gift, Detection::ByTrial(gift::parse)),
    (Format::Markdown, Detection::ByTrial(markdown::parse)),
    (Format::Text, Detection::ByTrial(plain::parse)),
    (Format::Cards, Detection::Last(cards::parse)),
];

/// The format of a text that says what it is.
fn declared(text: &str) -> Option<(Format, Parse)> {
    let root = xml::root(text).map(|root| root.name).unwrap_or_default();
    FORMATS.iter().find_map(|&(format, detection)| match detection {
        Detection::ByRoot(names, parse) if names.contains(&root.as_str()) => Some((format, parse)),
        Detection::BySign(fits, parse) if fits(text) => Some((format, parse)),
        _ => None,
    })
}

pub(super) enum Content<'a> {
    Workbook(Format, Vec<Sheet>),
    Archive(Format, Archive<'a>, Unpack),
    /// With the warnings that decoding it gave.
    Text(Cow<'a, str>, Findings),
}

pub(super) fn open<'a>(bytes: &'a [u8], reader: &Reader) -> Result<Content<'a>, ReadError> {
    if bytes.len() > MAX_BYTES {
        return Err(ReadError::TooLarge);
    } else if bytes.starts_with(&[0xD0, 0xCF, 0x11, 0xE0]) {
        return Ok(Content::Workbook(Format::Xls, xls::sheets(bytes)?));
    } else if bytes.starts_with(b"PK\x03\x04") {
        return open_zip(bytes);
    }
    let mut findings = Findings::default();
    let text = text::decode(bytes, reader.encoding.as_deref(), &mut findings)?;
    // A CSV file or a Markdown one may open with a tag too.
    let root = xml::root(&text).filter(|root| root.is_declared || root.name == "html");
    match root.filter(|_| declared(&text).is_none()).as_ref().map(|root| root.name.as_str()) {
        None => Ok(Content::Text(text, findings)),
        Some("document") => Ok(Content::Workbook(Format::Ods, ods::sheets(&text)?)),
        Some("html") => Err(ReadError::Unsupported("a web page")),
        Some(_) => Err(ReadError::Unsupported("XML of another kind than Moodle's or QTI")),
    }
}

fn open_zip(bytes: &[u8]) -> Result<Content<'_>, ReadError> {
    let mut zip = archive::open(bytes)?;
    let names = archive::names(&zip);
    let has = |name| names.iter().any(|it| it == name);
    if has("ppt/presentation.xml") {
        return Err(ReadError::Unsupported("a PowerPoint document"));
    } else if has("xl/workbook.bin") || has("Index/Document.iwa") {
        return Err(ReadError::Unsupported("a Numbers file or a binary workbook, not xlsx"));
    } else if has("xl/workbook.xml") {
        return Ok(Content::Workbook(Format::Xlsx, xlsx::sheets(bytes)?));
    } else if has("collection.anki2") {
        let advice = "In Anki, export it as Notes in Plain Text";
        return Err(ReadError::Convertible("an Anki deck", advice));
    }
    for &(format, detection) in FORMATS {
        if let Detection::ByParts(fits, unpack) = detection
            && fits(&names)
        {
            return Ok(Content::Archive(format, zip, unpack));
        }
    }
    if has("[Content_Types].xml") {
        return Ok(Content::Workbook(Format::Xlsx, xlsx::sheets(bytes)?));
    }
    let content = archive::part(&mut zip, "content.xml")?.ok_or(archive::NOTHING_IN_IT)?;
    let content = String::from_utf8(content).or(Err(ReadError::Locked))?;
    Ok(Content::Workbook(Format::Ods, ods::sheets(&content)?))
}

/// The questions of some drafts, added to what has been found. It is an error to find none at all.
pub(super) fn read_drafts(
    drafts: Drafts,
    reader: &Reader,
    mut findings: Findings,
) -> Result<Findings, ReadError> {
    build::questions(drafts, reader, &mut findings);
    (findings.tally() != (0, 0)).then_some(findings).ok_or(ReadError::Unrecognised)
}

pub(super) fn read_text(
    text: &str,
    reader: &Reader,
    decoded: &Findings,
) -> Result<(Format, Findings), ReadError> {
    let read = |format, parse: Parse, text: &str| {
        Ok((format, read_drafts(parse(text)?, reader, decoded.clone())?))
    };
    if let Some((format, parse)) = declared(text) {
        return read(format, parse, text);
    } else if let Some(json) = json::strict(text) {
        return read(Format::Json, json::parse, &json);
    }

    let (separator, has_header) = table::separator(text);
    let read_table = || {
        let mut findings = decoded.clone();
        table::read(&table::rows(text, separator)?, &[], reader, &mut findings)?;
        Ok((Format::Csv, findings))
    };
    // A full header makes it a table. Otherwise the format that finds most questions wins.
    let mut best = Err(ReadError::Unrecognised);
    if has_header || reader.columns.is_some() {
        best = read_table();
        if best.as_ref().map_or_else(ReadError::is_final, |(_, found)| found.tally().0 > 0) {
            return best;
        }
    }
    let tally = |outcome: &Result<(Format, Findings), _>| Some(outcome.as_ref().ok()?.1.tally());
    let merit = |outcome: &Result<(Format, Findings), _>| {
        let (played, skipped) = tally(outcome)?;
        Some((played, outcome.as_ref().ok()?.1.with_choices(), skipped))
    };
    // A word processor puts no-break spaces after numbers and labels.
    let typed =
        if text.contains('\u{a0}') { text.replace('\u{a0}', " ").into() } else { Cow::from(text) };
    for &(format, detection) in FORMATS {
        let Detection::ByTrial(parse) = detection else { continue };
        // Markdown with no boxes has nothing for a caller who takes only single choice.
        if format == Format::Markdown && reader.kinds.is_none() && !markdown::has_boxes(text) {
            continue;
        }
        match read(format, parse, &typed) {
            Err(error) if error.is_final() => return Err(error),
            // Choices in a cell look like typed ones, but the header says more about what is wrong.
            Ok((_, found)) if has_header && found.tally().0 == 0 => {}
            outcome if merit(&outcome) > merit(&best) => best = outcome,
            _ => {}
        }
    }
    if !has_header {
        let outcome = read_table();
        // A few lines of any text may line up by chance, so a table has to explain more of it.
        let found = tally(&best).map(|(played, skipped)| played + skipped);
        if found.is_none() || tally(&outcome).map(|(played, _)| played) > found {
            best = outcome;
        }
    }
    let played = tally(&best).map_or(0, |(played, _)| played);
    for &(format, detection) in FORMATS {
        if let Detection::Last(parse) = detection
            && !has_header
            && !best.as_ref().is_err_and(ReadError::is_final)
            && let Ok(drafts) = parse(text, reader.cards.is_some())
            && drafts.list.iter().filter(|draft| draft.has_key()).count() > played * 2
        {
            return Ok((format, read_drafts(drafts, reader, decoded.clone())?));
        }
    }
    best
}
