//! Shuffles a question's choices so that those which point at others keep their meaning.
//!
//! No text is ever rewritten, because "A and C" may as well be two vitamins. A pointer keeps its
//! place, and two other choices trade places only if every pointer treats them alike.
//!
//! A pointer is found by its `labels` or as a `closing` phrase, in any language. Taking an ordinary
//! choice for one only leaves fewer orders. Words that are `known` leave more.

mod closing;
mod known;
mod labels;
mod reference;
mod words;

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::{Kind, Question};
use reference::Reference;

/// Shuffles the choices of one bank's questions.
pub(crate) struct Shuffler<'a> {
    /// The choices that close more than one of its questions.
    closings: HashSet<&'a str>,
    /// Its author put nearly every right answer first.
    keys_are_first: bool,
}

impl<'a> Shuffler<'a> {
    pub(crate) fn new(bank: &'a [Question]) -> Self {
        let singles = || bank.iter().filter(|question| question.kind() == Kind::Single);
        let first = singles().filter(|question| question.correct() == 0).count();
        let last = singles().filter_map(|question| question.choices().last());
        Self {
            closings: last.map(String::as_str).duplicates().collect(),
            keys_are_first: first >= 5 && first * 4 > singles().count() * 3,
        }
    }

    pub(crate) fn shuffle(&self, question: &mut Question, random: &mut ChaCha8Rng) {
        let Some(order) = self.order(question, random) else { return };
        question.reorder(&order);
        if matches!(question.kind(), Kind::Order | Kind::Match) {
            question.set_shuffled();
        }
    }

    /// The written place of each choice in a random order, if it is of a kind that is shuffled.
    pub(crate) fn order(&self, question: &Question, random: &mut ChaCha8Rng) -> Option<Vec<usize>> {
        match question.kind() {
            Kind::Single | Kind::Multi => Some(self.around_pointers(question, random)),
            // Every order is as likely, the right one too, so that what is shown says nothing of the key.
            Kind::Order | Kind::Match => {
                let mut order = Vec::from_iter(0..question.choices().len());
                order.shuffle(random);
                Some(order)
            }
            // A poll has no key to hide, and is often a scale.
            Kind::Poll | Kind::Text | Kind::Number | Kind::Open => None,
        }
    }

    fn around_pointers(&self, question: &Question, random: &mut ChaCha8Rng) -> Vec<usize> {
        let is_ordered =
            question.correct() > 0 || !(question.must_shuffle() || self.keys_are_first);
        let texts = question.choices();
        let mut references: Vec<_> = (texts.iter().enumerate())
            .map(|(at, text)| match known::reference(text) {
                places @ Reference::Places { .. } => places,
                other => labels::reference(texts, at, is_ordered).unwrap_or(other),
            })
            .collect();
        closing::mark(texts, &mut references, &self.closings, is_ordered);
        let mut choices: Vec<_> = references.into_iter().enumerate().collect();
        if !is_ordered || matches!(choices[0].1, Reference::Above { .. }) {
            arrange(&mut choices, texts);
        }
        order(&choices, random)
    }
}

/// A random order of the written places that keeps every reference true.
fn order(choices: &[(usize, Reference)], random: &mut ChaCha8Rng) -> Vec<usize> {
    let mut interchangeable = BTreeMap::<_, Vec<_>>::new();
    for place in (0..choices.len()).filter(|&place| choices[place].1 == Reference::Plain) {
        let treatment = choices.iter().enumerate().map(|(at, (_, reference))| match reference {
            Reference::Plain => 0,
            Reference::Above { .. } | Reference::Below => usize::from(place < at),
            Reference::Places { places, .. } if !places.contains(&place) => 0,
            Reference::Places { each, .. } => 1 + if *each { place } else { 0 },
        });
        interchangeable.entry(Vec::from_iter(treatment)).or_default().push(place);
    }

    let mut order: Vec<_> = choices.iter().map(|(written, _)| *written).collect();
    for places in interchangeable.into_values() {
        let mut shuffled = places.clone();
        shuffled.shuffle(random);
        for (to, from) in places.into_iter().zip(shuffled) {
            order[to] = choices[from].0;
        }
    }
    order
}

/// Lines up choices whose written order means nothing, as when the right one was put first.
fn arrange(choices: &mut [(usize, Reference)], texts: &[String]) {
    let plain = choices.iter().filter(|(_, reference)| *reference == Reference::Plain).count();
    for (_, reference) in choices.iter_mut() {
        // Letters past the ordinary choices name something else, such as vitamins.
        if matches!(reference, Reference::Places { places, .. } if places.iter().any(|&at| at >= plain))
        {
            *reference = Reference::Plain;
        }
    }
    // Pointers that are alike go by their text, since their written order tells which is right.
    choices.sort_by_key(|(written, reference)| {
        (reference.clone(), (*reference != Reference::Plain).then_some(&texts[*written]))
    });
}
