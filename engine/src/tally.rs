//! A player's outcomes summed, and the percents that follow.

/// How many of a player's rounds ended each way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// With the right answer.
    pub correct: u32,
    /// With another.
    pub wrong: u32,
    /// In silence, though they were there.
    pub timeout: u32,
    /// In any other silence.
    pub missed: u32,
    /// Before they joined.
    pub absent: u32,
}

impl Tally {
    /// How many they answered or timed out in.
    pub fn attended(self) -> u32 {
        self.correct + self.wrong + self.timeout
    }

    /// Right answers over all the rounds played, from 0 to 100.
    pub fn percent(self) -> Option<f64> {
        self.percent_of(self.attended() + self.missed + self.absent)
    }

    /// The same, leaving out the rounds that they missed or were absent from.
    pub fn percent_attended(self) -> Option<f64> {
        self.percent_of(self.attended())
    }

    fn percent_of(self, rounds: u32) -> Option<f64> {
        (rounds > 0).then(|| 100.0 * f64::from(self.correct) / f64::from(rounds))
    }
}
