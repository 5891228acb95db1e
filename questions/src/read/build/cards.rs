//! Makes a question of each flashcard, whose draft has its front as the prompt and its back as the key.

use std::collections::HashSet;

use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::read::draft::{Detail, Draft, DraftKey};
use crate::read::{Cards, Findings, Guess, Spot};
use crate::{Kind, plain_form};

const WRONG_CHOICES: usize = 3;
/// They are drawn from this many backs on each side of the right one.
const REACH: usize = 6;

pub(super) fn ask(cards: &mut [Draft], told: Option<Cards>, findings: &mut Findings) {
    match told {
        Some(Cards::Typed) => return cards.iter_mut().for_each(as_typed),
        Some(Cards::Reversed) => cards.iter_mut().for_each(turn_over),
        Some(Cards::Choices) => {}
        None => findings.guess(
            Spot::FILE,
            "these are flashcards, so each front is asked with wrong answers from other cards. \
             Give --cards typed to have the back typed, or --cards reversed to ask for the front",
            Guess::Cards,
        ),
    }
    add_wrong_choices(cards);
}

fn as_typed(card: &mut Draft) {
    if let Some(back) = card.written().map(str::to_owned) {
        card.stated.kind = Some(Kind::Text);
        card.key = DraftKey::Several(vec![back.into()]);
    }
}

fn turn_over(card: &mut Draft) {
    if let DraftKey::Apart(back) = &mut card.key {
        std::mem::swap(back, &mut card.prompt);
    }
}

/// Backs are lined up so that those of one deck, one sort and one length are near each other.
/// A file gets the same wrong choices each time, so that its questions are known again.
fn add_wrong_choices(cards: &mut [Draft]) {
    let rank = |card: &Draft| {
        let back = card.written()?;
        let deck = card.detail(Detail::Category).unwrap_or_default().to_owned();
        Some((deck, back.contains(char::is_alphabetic), back.chars().count(), loosely(back)))
    };
    let backs = cards.iter().filter_map(|card| Some((rank(card)?, card.written()?.to_owned())));
    let backs = backs.sorted().dedup_by(|one, next| one.0 == next.0).collect_vec();
    // A front may be on several cards, and then each of their backs is right.
    let pair = |card: &Draft| Some((loosely(&card.prompt), rank(card)?.3));
    let right: HashSet<_> = cards.iter().filter_map(pair).collect();
    let mut random = ChaCha8Rng::seed_from_u64(0);
    for card in cards {
        let Some(own) = rank(card) else { continue };
        let at = backs.partition_point(|(rank, _)| *rank < own);
        let start = at.saturating_sub(REACH).min(backs.len().saturating_sub(2 * REACH + 1));
        let mut near = backs[start..].iter().take(2 * REACH + 1).collect_vec();
        near.shuffle(&mut random);
        near.sort_by_key(|(rank, _)| (rank.0 != own.0, rank.1 != own.1));
        let front = loosely(&card.prompt);
        let wrong =
            near.into_iter().filter(|(rank, _)| !right.contains(&(front.clone(), rank.3.clone())));
        let wrong = wrong.unique_by(|(rank, _)| &rank.3).take(WRONG_CHOICES);
        card.choices = wrong.map(|(_, back)| back.clone().into()).collect();
        if card.choices.is_empty() {
            card.key = DraftKey::Refused("no other card has a wrong answer for it. Add more cards");
        }
    }
}

/// What two sides have in common if they say the same.
fn loosely(side: &str) -> String {
    plain_form(side).to_lowercase()
}
