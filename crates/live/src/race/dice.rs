//! The rolls of one game.

use ground::{Random, Stream};
use race::Track;

/// Each turn's roll is fixed in advance, so that no undo can change it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    seed: u64,
    given: Vec<Track>,
}

impl Dice {
    /// The first rolls are `given`; `seed` decides the others.
    pub fn new(seed: u64, given: Vec<Track>) -> Self {
        Self { seed, given }
    }

    /// The roll of the turn with this index.
    pub(crate) fn roll(&self, turn: usize) -> Track {
        self.given.get(turn).copied().unwrap_or_else(|| {
            let mut random = Random::new(self.seed, Stream::Dice);
            let mut roll = || Track::ALL[random.below(Track::ALL.len())];
            (0..turn).for_each(|_| _ = roll());
            roll()
        })
    }
}
