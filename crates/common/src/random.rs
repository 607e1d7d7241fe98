//! Seeded randomness that gives the same numbers on every machine and in every version.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde::{Deserialize, Serialize};

/// What the numbers are for. With a stream each, one use never shifts another's numbers.
#[derive(Clone, Copy, Debug)]
pub enum Stream {
    Dice = 1,
    Insects = 2,
    Players = 3,
    Boards = 4,
    Gardens = 5,
    Episodes = 6,
}

/// A PCG32 generator.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        Self(Pcg32::new(scramble(seed), scramble(stream as u64)))
    }

    /// A number in `0..bound`, each equally likely.
    ///
    /// This is Lemire's method. It stands here because stored games replay their random choices,
    /// and the `rand` crate may change how it maps bits to a range.
    ///
    /// # Panics
    /// If `bound` is 0 or does not fit in 32 bits.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).expect("a bound fits in 32 bits");
        assert!(bound > 0);
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    /// A seed for another generator.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// The SplitMix64 finaliser, so that the seeds 1, 2, 3 give unrelated games.
fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn draw(seed: u64, stream: Stream) -> [usize; 6] {
        let mut random = Random::new(seed, stream);
        std::array::from_fn(|_| random.below(1000))
    }

    #[test]
    fn the_streams_are_pinned() {
        assert_eq!(draw(1, Stream::Dice), [108, 622, 748, 768, 466, 558]);
        assert_eq!(draw(1, Stream::Insects), [387, 31, 747, 203, 481, 374]);
    }

    #[test]
    fn a_die_is_fair() {
        let mut random = Random::new(7, Stream::Dice);
        let mut tally = [0; 6];
        for _ in 0..60_000 {
            tally[random.below(6)] += 1;
        }
        assert!(tally.iter().all(|count| (9_700..10_300).contains(count)));
    }
}
