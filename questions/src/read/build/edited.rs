//! Makes a question of what an editor holds, and the same of a draft that cannot be played.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::texts::Texts;
use crate::read::draft::{Detail, Draft, DraftKey};
use crate::read::markup;
use crate::read::pictures::Pictures;
use crate::{Band, Editable, EditableAnswer, Flaw, Key, Kind, Level, Picture, Points, Question};

/// What a preview shows in place of a text that has yet to be written.
const UNWRITTEN: &str = "…";

impl Editable {
    /// The question that it is, with these pictures by their hashes, or why it is none yet.
    pub fn question(&self, pictures: &BTreeMap<String, Picture>) -> Result<Question, Flaw> {
        if !self.skipped.is_empty() {
            return Err(Flaw::Skipped);
        } else if self.prompt.trim().is_empty() {
            return Err(Flaw::NoPrompt);
        }
        let (choices, key) = self.key()?;
        let mut question = self.with_texts(choices, key, pictures).0?;
        if let Some(points) = self.points {
            question.set_points(Points::new(points)?);
        }
        if let Some(level) = Level::named(&self.level) {
            question.set_level(level);
        }
        self.seconds.map(|seconds| question.set_seconds(seconds)).transpose()?;
        filled(&self.category).map(|category| question.set_category(category)).transpose()?;
        if self.shuffle && !question.choices().is_empty() {
            question.require_shuffle();
        }
        question.set_id(&self.id);
        Ok(question)
    }

    /// A question that has its texts so far, finished or not, and a warning for each formula that
    /// cannot be read. Only its texts mean anything.
    pub fn preview(&self, pictures: &BTreeMap<String, Picture>) -> (Option<Question>, Vec<String>) {
        let padded = |mut texts: Vec<String>| {
            texts.resize(texts.len().max(2), UNWRITTEN.into());
            texts
        };
        let choices = padded(self.lines().map(|it| it.text.trim().into()).unique().collect());
        let (choices, key) = match self.kind() {
            Kind::Text | Kind::Number | Kind::Open => (Vec::new(), Key::Open { anonymous: false }),
            Kind::Match => {
                let items = padded(self.answers.iter().filter_map(|it| filled(&it.item)).collect());
                (choices, Key::Match { correct: vec![0; items.len()], items })
            }
            _ => (choices, Key::Poll { anonymous: false }),
        };
        let (question, warnings) = self.with_texts(choices, key, pictures);
        (question.ok(), warnings)
    }

    fn lines(&self) -> impl Iterator<Item = &EditableAnswer> {
        self.answers.iter().filter(|answer| !answer.text.trim().is_empty())
    }

    fn key(&self) -> Result<(Vec<String>, Key), Flaw> {
        let texts: Vec<String> = self.lines().map(|answer| answer.text.trim().into()).collect();
        let right = self.lines().positions(|answer| answer.right).collect_vec();
        let Self { match_case, wildcard, anonymous, .. } = *self;
        let key = match self.kind() {
            Kind::Open => return Ok((Vec::new(), Key::Open { anonymous })),
            Kind::Text | Kind::Number if texts.is_empty() => return Err(Flaw::NoAnswer),
            Kind::Text => {
                return Ok((Vec::new(), Key::Text { accept: texts, match_case, wildcard }));
            }
            Kind::Number => {
                let accept = self.lines().map(|answer| Band::new(&answer.text, &answer.tolerance));
                let accept = accept.try_collect().map_err(|_| Flaw::NotANumber)?;
                return Ok((Vec::new(), Key::Number { accept, unit: filled(&self.unit) }));
            }
            Kind::Match => return self.pairs(texts.into_iter().unique().collect()),
            _ if texts.len() < 2 => return Err(Flaw::FewChoices),
            Kind::Order => Key::Order((0..texts.len()).collect()),
            Kind::Poll => Key::Poll { anonymous },
            _ if right.is_empty() => return Err(Flaw::NoRightChoice),
            Kind::Multi => Key::Multi(right),
            Kind::Single => Key::Single(right[0]),
        };
        Ok((texts, key))
    }

    fn pairs(&self, choices: Vec<String>) -> Result<(Vec<String>, Key), Flaw> {
        let (mut items, mut correct) = (Vec::new(), Vec::new());
        for answer in &self.answers {
            let Some(item) = filled(&answer.item) else { continue };
            let place = choices.iter().position(|choice| choice == answer.text.trim());
            correct.push(place.ok_or(Flaw::FewPairs)?);
            items.push(item);
        }
        if items.len() < 2 {
            return Err(Flaw::FewPairs);
        }
        Ok((choices, Key::Match { items, correct }))
    }

    fn with_texts(
        &self,
        choices: Vec<String>,
        key: Key,
        known: &BTreeMap<String, Picture>,
    ) -> (Result<Question, Flaw>, Vec<String>) {
        let prompt = filled(&self.prompt).unwrap_or(UNWRITTEN.into());
        let mut draft =
            Draft { prompt: prompt.into(), rendered: true, verbatim: true, ..Draft::default() };
        draft.set(Detail::Explanation, self.explanation.trim());
        let pictures = Pictures::default();
        let own = self.pictures().filter_map(|hash| Some((hash, known.get(hash)?.clone())));
        pictures.remember(&own.collect_vec());
        let mut texts = Texts::new(&draft, Vec::new(), &pictures);
        let question = texts.question(choices, key).map_err(Flaw::Other);
        let notes = texts.notes().filter(|(about, _)| *about != Detail::Alt);
        (question, notes.map(|(_, note)| note).collect())
    }
}

fn filled(text: &str) -> Option<String> {
    Some(text.trim()).filter(|text| !text.is_empty()).map(Into::into)
}

/// As much of a draft as an editor can hold. What its file gives as the answer goes with the reason.
pub(super) fn skipped(draft: &Draft, why: &str) -> Editable {
    let marked = if let DraftKey::Marked(places) = &draft.key { &places[..] } else { &[] };
    let written = draft.written().into_iter().chain(draft.answers()).collect_vec();
    let kind = draft.kind().unwrap_or(if draft.has_choices() { Kind::Single } else { Kind::Text });
    let answer = |text: &str, right| EditableAnswer {
        text: markup::words(text).into(),
        right,
        ..EditableAnswer::default()
    };
    let choices = draft.choices.iter().enumerate().filter(|(_, text)| !text.is_empty());
    let mut answers = choices.map(|(at, text)| answer(text, marked.contains(&at))).collect_vec();
    if answers.is_empty() || matches!(draft.key, DraftKey::Apart(_)) {
        answers.extend(written.iter().map(|text| answer(text, true)));
    }
    let detail = |detail| markup::words(draft.detail(detail).unwrap_or_default()).into_owned();
    Editable {
        kind: kind.word().into(),
        prompt: markup::words(&draft.prompt).into(),
        answers,
        explanation: detail(Detail::Explanation),
        category: detail(Detail::Category),
        points: detail(Detail::Points).parse().ok(),
        skipped: why.into(),
        ..Editable::default()
    }
}
