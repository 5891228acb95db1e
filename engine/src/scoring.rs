//! What a right answer earns.

use quizcast_protocol::{Millis, Scoring};
use quizcast_questions::Points;

/// The earnings of a right answer that came `after` so long, in a round with that `limit`.
pub(crate) fn earnings(
    scoring: Scoring,
    points: Points,
    after: Millis,
    limit: Option<Millis>,
) -> u32 {
    let full = 100 * points.get();
    match (scoring, limit) {
        (Scoring::Speed, Some(limit)) if limit > Millis(0) => {
            // round(full × (1 − t / 2T)), in whole numbers so that halves round the same way everywhere.
            let (t, twice_limit) = (u128::from(after.min(limit).0), 2 * u128::from(limit.0));
            ((u128::from(full) * (twice_limit - t) + twice_limit / 2) / twice_limit) as u32
        }
        (Scoring::Speed, _) => full,
        _ => points.get(),
    }
}
