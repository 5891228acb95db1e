//! The mark of a response. The live game, corrections, replays and reports all get it here.

use std::collections::BTreeMap;

use quizcast_protocol::{Accept, Choice, Response};
use quizcast_questions::{Band, Key, Kind, Question};

use crate::Mark;
use crate::typed::{self, Meaning};
use crate::wire_question::{accepted, key};

/// What the host has said of a question since its round closed.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Rulings {
    /// The right choices, which are the author's until they are changed.
    pub(crate) key: Vec<Choice>,
    /// Typed answers that are right or wrong whatever the author wrote, each as the host spelled it.
    pub(crate) typed: BTreeMap<Meaning, (String, bool)>,
    /// Typed answers that are shown or hidden, however they look.
    pub(crate) shown: BTreeMap<Meaning, bool>,
}

impl Rulings {
    pub(crate) fn none(question: &Question) -> Self {
        Self { key: key(question), ..Self::default() }
    }
}

/// Marks the responses to one question.
pub(crate) struct Marker<'a> {
    pub(crate) question: &'a Question,
    pub(crate) rulings: &'a Rulings,
    /// Whether a mark may be between 0 and 1.
    partial: bool,
    /// The author's spellings, as they are compared.
    spellings: Vec<String>,
}

impl<'a> Marker<'a> {
    pub(crate) fn new(question: &'a Question, rulings: &'a Rulings, partial: bool) -> Self {
        let spellings = match question.key() {
            Key::Text { accept, match_case, .. } => {
                accept.iter().map(|text| typed::comparable(text, *match_case)).collect()
            }
            _ => Vec::new(),
        };
        Self { question, rulings, partial, spellings }
    }

    pub(crate) fn mark(&self, response: &Response) -> Mark {
        let (given, key) = (response.choices(), &self.rulings.key);
        let mark = match (self.question.kind(), response.text()) {
            (_, Some(text)) => self.is_right(&Meaning::of(text, self.question)).into(),
            (Kind::Single, _) => given.iter().any(|choice| key.contains(choice)).into(),
            (Kind::Multi, _) => {
                let right = given.iter().filter(|choice| key.contains(choice)).count();
                let wrong_ones = self.question.choices().len() - key.len();
                Mark::share(right, key.len()).less(Mark::share(given.len() - right, wrong_ones))
            }
            (Kind::Order, _) => {
                let moved = key.len() - self.longest_run_in_order(given);
                Mark::FULL.less(Mark::share(2 * moved, key.len()))
            }
            (Kind::Match, _) => {
                Mark::share(self.in_place(given).filter(|&is| is).count(), key.len())
            }
            _ => Mark::ZERO,
        };
        if self.partial { mark } else { (mark == Mark::FULL).into() }
    }

    /// For each place of an order or item of a match, whether it has the right choice.
    pub(crate) fn in_place(&self, given: &[Choice]) -> impl Iterator<Item = bool> {
        given.iter().zip(&self.rulings.key).map(|(given, right)| self.read_alike(*given, *right))
    }

    /// Choices with the same text, such as each "the" of a sentence, can stand for each other.
    fn read_alike(&self, one: Choice, other: Choice) -> bool {
        let choices = self.question.choices();
        one == other || choices.get(one.index()) == choices.get(other.index())
    }

    /// The most items that can stay where they are: the longest subsequence shared with the key.
    fn longest_run_in_order(&self, given: &[Choice]) -> usize {
        let mut longest = [0; Choice::MOST + 1];
        for &item in given {
            let before = longest;
            for (at, &right) in self.rulings.key.iter().enumerate() {
                let kept = before[at] + usize::from(self.read_alike(item, right));
                longest[at + 1] = kept.max(before[at + 1]).max(longest[at]);
            }
        }
        longest[self.rulings.key.len()]
    }

    pub(crate) fn is_right(&self, meaning: &Meaning) -> bool {
        self.rulings.typed.get(meaning).map_or_else(|| self.author_accepts(meaning), |it| it.1)
    }

    fn author_accepts(&self, meaning: &Meaning) -> bool {
        match (self.question.key(), meaning) {
            (Key::Text { wildcard: true, .. }, Meaning::Words(words)) => {
                self.spellings.iter().any(|pattern| typed::fits(words, pattern))
            }
            (Key::Text { .. }, Meaning::Words(words)) => self.spellings.contains(words),
            (Key::Number { accept, .. }, Meaning::Number(number)) => {
                accept.iter().any(|band| band.contains(number))
            }
            _ => false,
        }
    }

    /// Whether the host has changed what is right.
    pub(crate) fn is_rekeyed(&self) -> bool {
        let differs =
            |(meaning, (_, right)): (_, &(_, bool))| self.author_accepts(meaning) != *right;
        self.rulings.key != key(self.question) || self.rulings.typed.iter().any(differs)
    }

    /// The typed answers that are right now: the author's that still stand, and then the host's.
    pub(crate) fn accepted(&self) -> Vec<Accept> {
        let stands = |accept: &Accept| match accept {
            Accept::Number { tolerance, .. } if tolerance != "0" => true,
            Accept::Text(text) | Accept::Number { value: text, .. } => {
                self.rulings.typed.get(&Meaning::of(text, self.question)).is_none_or(|it| it.1)
            }
            _ => true,
        };
        let added =
            self.rulings.typed.iter().filter(|(it, (_, right))| *right && !self.author_accepts(it));
        let added = added.map(|(meaning, (text, _))| match meaning {
            Meaning::Words(_) => Accept::Text(text.clone()),
            Meaning::Number(number) => {
                Accept::Number { value: number.to_string(), tolerance: "0".into() }
            }
        });
        accepted(self.question).into_iter().filter(stands).chain(added).collect()
    }

    /// The stretches of numbers that are right now.
    pub(crate) fn bands(&self) -> Vec<Band> {
        let band = |accept| match accept {
            Accept::Number { value, tolerance } => Band::new(&value, &tolerance).ok(),
            _ => None,
        };
        self.accepted().into_iter().filter_map(band).collect()
    }
}
