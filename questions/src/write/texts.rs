//! A question's texts as spans, and as the markup that a format has for them.

use std::borrow::Cow;

use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;

use super::answer;
use crate::{Form, Picture, Question, Reader, Rich, Span};

/// How a text's markup is written. A plainer way is taken only where a finer one would be misread.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Way {
    /// As a person would: `$x$`, `*word*`, a fence.
    Usual,
    /// With signs that can't be mistaken: `\(x\)`, and HTML where the format has it.
    Explicit,
    /// The same, with no emphasis.
    Unstressed,
}

/// Every text in spans, the plain ones too.
pub(super) fn spans(question: &Question) -> Rich {
    let rich = question.rich().map_or_else(Cow::default, Cow::Borrowed);
    let one = |text: &str, spans: Option<&Vec<Span>>| match spans {
        Some(spans) if !spans.is_empty() => spans.clone(),
        _ if text.is_empty() => Vec::new(),
        _ => vec![Span { text: text.into(), form: Form::PLAIN }],
    };
    let each = |texts: &[String], spans: &[Vec<Span>]| {
        texts.iter().enumerate().map(|(at, text)| one(text, spans.get(at))).collect()
    };
    Rich {
        prompt: one(question.prompt(), Some(&rich.prompt)),
        choices: each(question.choices(), &rich.choices),
        items: each(question.items(), &rich.items),
        explanation: one(question.explanation().unwrap_or_default(), Some(&rich.explanation)),
    }
}

/// The same question, each of whose texts is what `write` makes of its spans.
pub(super) fn written(question: &Question, write: impl Fn(&[Span]) -> String) -> Question {
    let Rich { prompt, choices, items, explanation } = spans(question);
    let each = |list: Vec<Vec<Span>>| list.iter().map(|spans| write(spans)).collect();
    let explanation = question.explanation().map(|_| write(&explanation));
    question.reworded(write(&prompt), each(choices), each(items), explanation)
}

/// The first way in which `file` gives a file that reads back as this question.
pub(super) fn way(question: &Question, file: impl Fn(Way) -> Vec<u8>) -> Way {
    let texts = [question.prompt()].into_iter().chain(question.explanation());
    let mut texts =
        texts.chain(question.choices().iter().chain(question.items()).map(AsRef::as_ref));
    if question.rich().is_none() && !texts.any(looks_like_markup) {
        return Way::Usual;
    }
    let read =
        |way| Reader::every_kind().read("", &file(way)).ok()?.bank.questions().first().map(content);
    let (wanted, ways) = (Some(content(question)), [Way::Usual, Way::Explicit, Way::Unstressed]);
    let same = ways.into_iter().find(|&way| read(way) == wanted);
    let unstressed =
        || Some(content(&without(question, |form| matches!(form, Form::Words { .. }))));
    let plainer = || (read(Way::Unstressed) == unstressed()).then_some(Way::Unstressed);
    same.or_else(plainer).unwrap_or(Way::Explicit)
}

/// Whether plain text would be taken for markup in a format that has none of its own.
pub(super) fn looks_like_markup(text: &str) -> bool {
    crate::read::escape_markup(text) != text
}

/// The same question, with the spans of some forms as their plain text.
pub(super) fn without(question: &Question, is_lost: impl Fn(&Form) -> bool) -> Question {
    let mut question = question.clone();
    let Some(mut rich) = question.rich().cloned() else { return question };
    let lists = rich.choices.iter_mut().chain(&mut rich.items).flatten();
    for span in rich.prompt.iter_mut().chain(lists).chain(&mut rich.explanation) {
        if is_lost(&span.form) {
            span.form = Form::PLAIN;
        }
    }
    question.restore_rich(rich);
    question
}

/// What a file must keep of a question: its kind, its key, and each text's words, markup and pictures.
pub(super) fn content(question: &Question) -> Vec<String> {
    let question = written(question, |spans| {
        let marked =
            spans.iter().filter(|span| span.picture().is_none()).map(|span| match &span.form {
                Form::Words { bold: false, italic: false } => span.text.clone(),
                form => format!(" {form:?} {} ", span.text),
            });
        let pictures = spans.iter().filter(|span| span.picture().is_some());
        marked.chain(pictures.map(|span| format!(" {:?}", span.form))).collect()
    });
    let texts = [question.prompt().into(), answer::kind(&question)].into_iter();
    let texts = texts.chain(answer::list(&question)).chain(answer::answer(&question));
    let texts = texts.chain(question.explanation().map(Into::into));
    texts.map(|text| text.split_whitespace().join(" ")).collect()
}

/// A picture as a `data:` URI. One with no file at hand has only its hash.
pub(super) fn source(picture: &Picture) -> String {
    picture.file().map_or(picture.hash().into(), |file| {
        format!("data:{};base64,{}", Picture::media_type(file), BASE64_STANDARD.encode(file))
    })
}
