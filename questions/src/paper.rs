//! One student's copy of a quiz: their own order of its questions, and of their choices.

use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::Question;
use crate::shuffle::Shuffler;

/// The `places` in the order that they are asked, each with the written place of each of its choices,
/// or with none where those stay as they are. A question that is not marked keeps its turn.
#[doc(hidden)]
pub fn paper(
    questions: &[Question],
    mut places: Vec<usize>,
    (shuffles_questions, shuffles_choices): (bool, bool),
    seed: u64,
) -> Vec<(usize, Vec<usize>)> {
    let random = &mut ChaCha8Rng::seed_from_u64(seed);
    places.retain(|&place| place < questions.len());
    if shuffles_questions {
        let moves = |place: &usize| questions[*place].kind().is_scored();
        let mut moved = Vec::from_iter(places.iter().copied().filter(moves));
        moved.shuffle(random);
        places.iter_mut().filter(|place| moves(place)).set_from(moved);
    }
    let shuffler = shuffles_choices.then(|| Shuffler::new(questions));
    let choices = |place: usize| {
        let order = shuffler.as_ref().and_then(|it| it.order(&questions[place], random));
        (place, order.unwrap_or_default())
    };
    places.into_iter().map(choices).collect()
}
