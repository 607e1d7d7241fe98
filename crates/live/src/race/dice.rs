//! The rolls of one game.

use common::{Random, Stream};
use race::Track;
use serde::{Deserialize, Serialize};

/// Each turn's roll is fixed in advance, so that no undo can change it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dice {
    seed: u64,
    /// The numbers of the first rolls.
    given: Vec<usize>,
    /// How many rolls were made before this game's first turn.
    used: usize,
}

impl Dice {
    /// The first rolls are `given`; `seed` decides the others.
    pub fn new(seed: u64, given: Vec<Track>) -> Self {
        Self { seed, given: given.into_iter().map(Track::number).collect(), used: 0 }
    }

    pub fn seeded(seed: u64) -> Self {
        Self::new(seed, Vec::new())
    }

    /// The same dice for a game that begins so many `rolls` later.
    pub(super) fn after(self, rolls: usize) -> Self {
        Self { used: self.used + rolls, ..self }
    }

    /// Each roll draws all those before it, so a count from a file must be bounded.
    pub(super) fn are_possible(&self) -> bool {
        self.used <= 1_000_000
    }

    /// Whether rolls were made before this game's first turn.
    pub(super) fn has_been_used(&self) -> bool {
        self.used > 0
    }

    /// The randomness of a computer player in the turn with this index. It tells nothing of the rolls.
    pub(super) fn player_random(&self, turn: usize) -> Random {
        Random::new(self.seed.wrapping_add((self.used + turn) as u64), Stream::Players)
    }

    /// The roll with this index in the game.
    pub(super) fn roll(&self, index: usize) -> Track {
        let nth = self.used + index;
        self.given.get(nth).and_then(|&number| Track::numbered(number)).unwrap_or_else(|| {
            let mut random = Random::new(self.seed, Stream::Dice);
            let mut roll = || Track::ALL[random.below(Track::ALL.len())];
            (0..nth).for_each(|_| _ = roll());
            roll()
        })
    }
}
