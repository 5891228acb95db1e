//! Shuffles a question's choices so that those which point at others keep their meaning.
//!
//! No text is ever rewritten, because "A and C" may as well be two vitamins. A pointer keeps its
//! place, and two other choices trade places only if every pointer treats them alike.

use std::collections::BTreeMap;

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::Question;

const ALL: &str = "all both any either each todas todos ambas ambos toutes tous alle beide tutte \
    tutti wszystkie все";
const NONE: &str = "none neither no ninguna ninguno nenhuma nenhum aucune aucun keine keiner \
    keines nessuna nessuno geen żadna żadne";
const ABOVE: &str = "above previous preceding foregoing anteriores anterior acima dessus \
    précédentes oben obigen genannten precedenti bovenstaande powyższe powyższych \
    вышеперечисленное перечисленное";
const BELOW: &str = "below following siguientes abaixo dessous suivantes unten folgenden";
const THESE: &str = "these those them listed mentioned answers options choices correct estas ellas \
    respuestas opciones correctas alternativas ces réponses antworten risposte";
const LABEL: &str = "answer answers option options choice choices";
const FILLER: &str = "and or nor only of the are is correct true right y e o ou et und oder i en \
    và son sont sind";
const CONTRAST: &str = "but not except then";

/// How a choice refers to the others. The variants are in the order that reads naturally.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Reference {
    /// "All of the following".
    Below,
    /// An ordinary choice.
    Plain,
    /// "Both A and B", or with `each`, "A but not B", where the two can't be swapped.
    Places { places: Vec<usize>, each: bool },
    /// "All of the above" or "None of these".
    Above { none: bool },
}

pub(crate) fn shuffle_choices(question: &mut Question, random: &mut ChaCha8Rng) {
    let mut choices: Vec<_> =
        question.choices().iter().map(|choice| reference(choice)).enumerate().collect();
    if question.must_shuffle() || matches!(choices[0].1, Reference::Above { .. }) {
        arrange(&mut choices);
    }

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
    question.reorder(&order);
}

/// Lines up choices whose written order means nothing, as when the right one was put first.
fn arrange(choices: &mut [(usize, Reference)]) {
    let plain = choices.iter().filter(|(_, reference)| *reference == Reference::Plain).count();
    for (_, reference) in choices.iter_mut() {
        // Letters past the ordinary choices name something else, such as vitamins.
        if matches!(reference, Reference::Places { places, .. } if places.iter().any(|&at| at >= plain))
        {
            *reference = Reference::Plain;
        }
    }
    choices.sort_by(|(_, one), (_, other)| one.cmp(other));
}

fn reference(choice: &str) -> Reference {
    let text = choice.to_lowercase();
    let words: Vec<_> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let among = |list: &str, word: &str| list.split(' ').any(|known| known == word);
    let has = |list: &str| words.iter().any(|word| among(list, word));
    let quantified = has(ALL) || has(NONE);

    // Bare numbers are nearly always answers in their own right: "2 and 3".
    let numbered = quantified || has(LABEL);
    let place = |word: &str| match word.as_bytes() {
        [letter @ b'a'..=b'f'] => Some(usize::from(letter - b'a')),
        [digit @ b'1'..=b'6'] if numbered => Some(usize::from(digit - b'1')),
        _ => None,
    };
    let mut places: Vec<_> = words.iter().filter_map(|word| place(word)).collect();
    if let [_, 4, _] = places[..]
        && words.len() <= 4
        && !text.contains(',')
    {
        // "A e B" is Portuguese and Italian for "A and B".
        places.remove(1);
    }
    let glue = |word: &str| [ALL, NONE, LABEL, FILLER, CONTRAST].iter().any(|l| among(l, word));
    let only_labels = words.iter().all(|word| place(word).is_some() || glue(word));

    if words.len() > 1 && !places.is_empty() && only_labels {
        Reference::Places { places, each: has(CONTRAST) }
    } else if text.starts_with("以上") || text.starts_with("上記") {
        Reference::Above { none: text.contains(['非', '不']) }
    } else if !quantified || words.len() > 8 {
        Reference::Plain
    } else if has(BELOW) {
        Reference::Below
    } else if has(ABOVE) || has(THESE) || only_labels && words != ["no"] {
        Reference::Above { none: has(NONE) }
    } else {
        Reference::Plain
    }
}
