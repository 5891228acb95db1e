//! The markup that may be typed in any text: `` `code` ``, fences, `*emphasis*` and `![pictures](a.png)`.
//!
//! It is far stricter than Markdown, since such a text was seldom written as Markdown: `2*3*4`,
//! `int *p, *q` and `__init__` stay as they are. A backslash before markup makes it text.

use super::formula::formula_at;
use super::picture::{picture, picture_at};
use super::piece::Piece;
use crate::Form;

/// The pieces of a text that has no other markup.
pub(in crate::read) fn pieces(text: &str) -> Vec<Piece> {
    let (mut pieces, mut words, mut at) = (Vec::new(), String::new(), 0);
    while let Some(c) = text[at..].chars().next() {
        let escaped = || {
            let length = escaped_at(text, at)?;
            Some((Piece::escaped(&text[at + 1..][..length - 1], Form::PLAIN), length))
        };
        match markup_at(text, at, &text[..at]).or_else(escaped) {
            Some((piece, length)) if piece.form == Form::PLAIN && !piece.is_escaped => {
                (words, at) = (words + &piece.text, at + length);
            }
            Some((piece, length)) => {
                pieces.extend([Piece::new(std::mem::take(&mut words), Form::PLAIN), piece]);
                at += length;
            }
            None => {
                words.push(c);
                at += c.len_utf8();
            }
        }
    }
    pieces.push(Piece::new(words, Form::PLAIN));
    pieces.retain(|piece| !piece.text.is_empty());
    pieces
}

/// What to type so that it is read as this plain text.
pub(crate) fn escape(text: &str) -> String {
    if !super::may_be_in(text) {
        return text.into();
    }
    let (mut escaped, mut at) = (String::new(), 0);
    while let Some(c) = text[at..].chars().next() {
        let markup = markup_at(text, at, &text[..at]).map(|(_, length)| length);
        let markup = markup.or_else(|| escaped_at(text, at));
        let end = at + markup.unwrap_or(c.len_utf8());
        escaped.extend([if markup.is_some() { "\\" } else { "" }, &text[at..end]]);
        at = end;
    }
    escaped
}

/// The length of the backslashes that start at a place and of the markup after them, if there is any.
fn escaped_at(text: &str, at: usize) -> Option<usize> {
    let before = Some(&text[..at]).filter(|before| !before.ends_with('\\'))?;
    let run = text[at..].bytes().take_while(|&byte| byte == b'\\').count();
    // The last of them may be that of `\(`.
    (run.saturating_sub(1).max(1)..=run)
        .find_map(|run| Some(run + markup_at(text, at + run, before)?.1))
}

/// The markup that starts at a place, and its length. What is in a formula or a picture is no markup.
fn markup_at(text: &str, at: usize, before: &str) -> Option<(Piece, usize)> {
    let from = &text[at..];
    let (piece, rest) = match from.chars().next()? {
        '`' | '~' if before.ends_with(&from[..1]) => return None,
        // In a shell's x=`date`, they are part of the command.
        '`' if before.ends_with('=') => return None,
        '`' | '~' => fence(before, from).or_else(|| code(from))?,
        '*' => emphasis(before, from)?,
        '!' => image(from)?,
        _ => {
            let formula = || Some(&from[formula_at(text, at)?.source.len()..]);
            let rest = picture_at(from).map(|(.., rest)| rest).or_else(formula)?;
            (Piece::new(&from[..from.len() - rest.len()], Form::PLAIN), rest)
        }
    };
    Some((piece, from.len() - rest.len()))
}

fn fence<'a>(before: &str, from: &'a str) -> Option<(Piece, &'a str)> {
    let (signs, rest) = from.split_at(from.len() - from.trim_start_matches(&from[..1]).len());
    let opens_line = signs.starts_with('`') || before.is_empty() || before.ends_with('\n');
    let (inside, rest) = (signs.len() >= 3 && opens_line).then(|| rest.split_once(signs))??;
    let (language, code) = inside.split_once('\n')?;
    let language = Some(language.trim()).filter(|name| !name.is_empty());
    let is_name =
        |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || "+#.-".contains(c));
    let form = Form::Code { language: language.map(Into::into), block: true };
    let code = code.trim_end();
    (language.is_none_or(is_name) && !code.is_empty()).then(|| (Piece::new(code, form), rest))
}

fn code(from: &str) -> Option<(Piece, &str)> {
    let inside = from.trim_start_matches('`');
    let signs = &from[..from.len() - inside.len()];
    let (code, rest) = inside.split_at(inside.find(['`', '\n']).filter(|_| !signs.is_empty())?);
    let rest = rest.strip_prefix(signs).filter(|rest| !rest.starts_with('`'))?;
    // Some keyboards give ` for an apostrophe: "it`s Ada`s".
    let is_meant = code.trim() == code && !rest.starts_with(char::is_alphanumeric);
    is_meant.then(|| (Piece::new(code, Form::Code { language: None, block: false }), rest))
}

fn emphasis<'a>(before: &str, from: &'a str) -> Option<(Piece, &'a str)> {
    let is_apart = |c: char| c.is_whitespace() || "(\"“‘«¿¡".contains(c);
    let inside =
        before.chars().next_back().is_none_or(is_apart).then(|| from.trim_start_matches('*'))?;
    let stars = &from[..from.len() - inside.len()];
    let (words, rest) = inside.split_at(inside.find(['*', '\n'])?);
    let rest = rest.strip_prefix(stars)?;
    let is_meant = stars.len() <= 3
        && words.starts_with(|c: char| c.is_alphanumeric() || "$\"“«".contains(c))
        && words.ends_with(|c: char| c.is_alphanumeric() || "$\"”»).?!:%".contains(c))
        && !rest.starts_with(|c: char| c.is_alphanumeric() || "*(".contains(c));
    let form = Form::Words { bold: stars.len() > 1, italic: stars.len() != 2 };
    is_meant.then(|| (Piece::new(words, form), rest))
}

fn image(from: &str) -> Option<(Piece, &str)> {
    let inside = from.strip_prefix("![")?;
    let (alt, rest) = inside.split_at(inside.find(['[', ']'])?);
    let inside = rest.strip_prefix("](")?;
    // A file's name may have brackets of its own: `map (2).png`.
    let mut depth = 0;
    let end = inside.find(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth < 0 || c == '[' || c == '\n'
    })?;
    let (source, rest) = (&inside[..end], inside[end..].strip_prefix(')')?);
    let source = source.split(" \"").next()?.trim_matches([' ', '<', '>']);
    // text2qti takes a size after it: `{width=50%}`.
    let size = rest.strip_prefix('{').and_then(|rest| rest.split_once('}'));
    let size = size.filter(|(size, _)| size.contains("width=") || size.contains("height="));
    Some((Piece::new(picture(alt, source), Form::PLAIN), size.map_or(rest, |(_, rest)| rest)))
}
