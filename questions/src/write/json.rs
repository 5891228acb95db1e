//! A bank as JSON, with the fields of `quizcast check --json` that its author filled in.

use std::collections::BTreeMap;

use serde::Serialize;

use super::settings::asks_for_shuffle;
use super::texts::{looks_like_markup, source, spans};
use crate::read::{JsonRich, JsonSpan, letter};
use crate::{Bank, Form, Key, Question, Span};

#[derive(Serialize)]
struct File<'a> {
    title: &'a str,
    questions: Vec<Object<'a>>,
    /// Each picture as a `data:` URI, by its hash.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    media: BTreeMap<&'a str, String>,
}

#[derive(Serialize)]
struct Object<'a> {
    kind: &'static str,
    prompt: &'a str,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    items: &'a [String],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    choices: &'a [String],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    correct: Vec<char>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    accept: Vec<Accepted<'a>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    match_case: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    wildcard: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    unit: Option<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    anonymous: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    category: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    shuffle: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    rich: Option<JsonRich>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Accepted<'a> {
    Text(&'a str),
    Number { value: &'a str, tolerance: &'a str },
}

pub(super) fn write(bank: &Bank) -> serde_json::Result<Vec<u8>> {
    let pictures = bank.questions().iter().flat_map(Question::pictures);
    let media = pictures.map(|picture| (picture.hash(), source(picture))).collect();
    let file =
        File { title: bank.title(), questions: bank.questions().iter().map(item).collect(), media };
    let mut bytes = serde_json::to_vec_pretty(&file)?;
    bytes.push(b'\n');
    Ok(bytes)
}

fn item(question: &Question) -> Object<'_> {
    let (points, level) = question.grading();
    let accept = match question.key() {
        Key::Text { accept, .. } => accept.iter().map(|text| Accepted::Text(text)).collect(),
        Key::Number { accept, .. } => (accept.iter())
            .map(|band| Accepted::Number { value: band.value(), tolerance: band.tolerance() })
            .collect(),
        _ => Vec::new(),
    };

    Object {
        kind: question.kind().word(),
        items: question.items(),
        prompt: question.prompt(),
        choices: question.choices(),
        correct: question.key().places().iter().map(|&place| letter(place)).collect(),
        accept,
        match_case: matches!(question.key(), Key::Text { match_case: true, .. }),
        wildcard: matches!(question.key(), Key::Text { wildcard: true, .. }),
        unit: question.unit(),
        anonymous: question.is_anonymous(),
        points: points.map(|points| points.get()),
        level: level.map(|level| level.word()),
        category: question.category(),
        seconds: question.seconds(),
        explanation: question.explanation(),
        shuffle: asks_for_shuffle(question),
        rich: Some(rich(question)).filter(|rich| *rich != JsonRich::default()),
    }
}

/// The spans of each text that has markup, or that would be taken to have some.
fn rich(question: &Question) -> JsonRich {
    let one = |spans: &Vec<Span>| match &spans[..] {
        [Span { text, form: Form::PLAIN }] if !looks_like_markup(text) => Vec::new(),
        spans => Vec::from_iter(spans.iter().map(JsonSpan::from)),
    };
    let each = |list: &[Vec<Span>]| {
        let list = Vec::from_iter(list.iter().map(one));
        if list.iter().all(Vec::is_empty) { Vec::new() } else { list }
    };
    let all = spans(question);
    JsonRich {
        prompt: one(&all.prompt),
        choices: each(&all.choices),
        items: each(&all.items),
        explanation: one(&all.explanation),
    }
}
