//! How one question went.

use std::cmp::Reverse;

use quizcast_engine::Results;
use quizcast_locales::{Language, wording};
use quizcast_protocol::{
    Accept, Asked, Choice, Group, Kind, Level, Millis, Mistake, NumberLine, Picture, Response,
    Reveal, Rich, Totals, make,
};
use serde::{Deserialize, Serialize};

use super::spread::Spread;
use super::stats::{Item, to_hundredths};

/// How one question went.
#[derive(Debug, Serialize, Deserialize)]
#[expect(missing_docs, reason = "each is the column of that name in docs/reference/results.md")]
pub struct QuestionStats {
    pub number: u32,
    pub round: u32,
    pub prompt: String,
    pub choices: Vec<String>,
    pub correct: Vec<Choice>,
    pub points: u32,
    pub level: Level,
    pub counts: Vec<u32>,
    pub percent_correct: Option<f64>,
    pub median_ms: Option<Millis>,
    pub discrimination: Option<f64>,
    pub key_may_be_wrong: bool,
    pub strongest_chose: Option<Choice>,
    pub void: bool,
    pub rekeyed: bool,
    pub first_counts: Option<Vec<u32>>,
    pub gain: Option<f64>,
    #[serde(default)]
    pub kind: Kind,
    pub mean_mark: Option<f64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub items: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub anonymous: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub accept: Vec<Accept>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub totals: Option<Totals>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub item_counts: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistake: Option<Mistake>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<Group>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<NumberLine>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spread: Option<Spread>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub strongest_gave: Option<Response>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rich: Option<Box<Rich>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pictures: Vec<Picture>,
}

impl QuestionStats {
    pub(super) fn new(results: &Results, place: usize, item: &Item) -> Self {
        let (mut reveal, mut groups) =
            (results.rounds[place].clone(), results.groups[place].clone());
        groups.sort_by_key(|group| Reverse(group.near));
        if reveal.asked.kind == Kind::Order {
            // A reveal counts those who had each in its place, but a report's `counts` are votes.
            let in_place = std::mem::take(&mut reveal.counts);
            reveal.item_counts = reveal.correct.iter().map(|it| in_place[it.index()]).collect();
        }
        let (spread, asked) = (Spread::of(&reveal, &groups), reveal.asked);
        let (strongest_chose, strongest_gave) = (item.rival_key(), item.rival_response());
        Self {
            number: asked.number,
            round: asked.round,
            prompt: asked.prompt,
            choices: asked.choices,
            correct: reveal.correct,
            points: asked.points,
            level: asked.level,
            first_counts: reveal.first_counts.filter(|_| !reveal.counts.is_empty()),
            counts: reveal.counts,
            percent_correct: item.percent_correct().map(to_hundredths),
            median_ms: item.median_time(),
            discrimination: item.discrimination().map(to_hundredths),
            key_may_be_wrong: strongest_chose.is_some() || strongest_gave.is_some(),
            strongest_chose,
            void: reveal.void,
            rekeyed: reveal.rekeyed,
            gain: item.gain().map(to_hundredths),
            kind: asked.kind,
            mean_mark: item.mean_mark().map(to_hundredths),
            items: asked.items,
            unit: asked.unit,
            anonymous: asked.anonymous,
            accept: reveal.accept,
            totals: reveal.totals,
            item_counts: reveal.item_counts,
            mistake: reveal.mistake,
            groups,
            line: reveal.line,
            spread,
            strongest_gave,
            explanation: reveal.explanation,
            rich: asked.rich,
            pictures: asked.pictures,
        }
    }

    /// What the teacher did with it, if anything.
    pub fn notes(&self) -> Vec<String> {
        self.notes_in(Language::english())
    }

    pub(super) fn notes_in(&self, language: Language) -> Vec<String> {
        let rekeyed = self.rekeyed.then(|| wording!("report-rekeyed"));
        let corrected = self.void.then(|| wording!("report-void")).or(rekeyed);
        let gain = self
            .gain
            .map(|gain| wording!("report-gain", gain = language.decimal(&format!("{gain:+.0}"))));
        corrected.iter().chain(&gain).map(|note| language.say(note)).collect()
    }

    /// The right letters, as one word.
    pub fn key(&self) -> String {
        letters(&self.correct)
    }

    /// What is right, in words. It is empty for a question that is not scored.
    pub fn key_in_words(&self) -> String {
        let (correct, accept) = (self.correct.clone(), self.accept.clone());
        make!(Reveal { asked: self.asked(), correct, accept }).spell_key()
    }

    /// The right letters, or for a typed kind, what is accepted.
    pub fn short_key(&self) -> String {
        if self.kind.is_typed() { self.key_in_words() } else { self.key() }
    }

    /// What the strongest students agreed on in place of the key: its letters, or what they typed.
    pub fn rival(&self) -> Option<String> {
        let short = |it: &Response| it.text().map_or_else(|| letters(it.choices()), Into::into);
        self.strongest_chose.map(|it| it.to_string()).or(self.strongest_gave.as_ref().map(short))
    }

    /// The commonest wrong order or pair, in words, and how many gave it.
    pub fn mistake_in_words(&self) -> Option<(String, u32)> {
        let (mistake, mut asked) = (self.mistake.as_ref()?, self.asked());
        if let Some(item) = mistake.item {
            asked.items = vec![self.items.get(item as usize)?.clone()];
        }
        Some((asked.spell(&Response::Choices(mistake.choices.clone())), mistake.count))
    }

    /// Each choice, with the letter that it had in the game.
    pub fn lettered(&self) -> impl Iterator<Item = (Choice, &String)> {
        (0..).map_while(Choice::at).zip(&self.choices)
    }

    /// Whether its choices were shuffled, and so have other letters than in its file.
    pub fn was_shuffled(&self) -> bool {
        matches!(self.kind, Kind::Order | Kind::Match)
    }

    /// Its kind, as JSON has it.
    pub fn kind_word(&self) -> String {
        serde_json::json!(self.kind).as_str().unwrap_or_default().into()
    }

    /// The median time, to a tenth of a second.
    pub fn median_seconds(&self) -> Option<f64> {
        self.median_ms.map(|Millis(millis)| (millis as f64 / 100.0).round() / 10.0)
    }

    /// Enough of the question to spell its responses.
    pub(super) fn asked(&self) -> Asked {
        let (choices, items, unit) = (self.choices.clone(), self.items.clone(), self.unit.clone());
        make!(Asked { kind: self.kind, choices, items, unit })
    }
}

pub(super) fn letters(choices: &[Choice]) -> String {
    choices.iter().map(|&it| if it == Choice::BLANK { '?' } else { it.letter() }).collect()
}
