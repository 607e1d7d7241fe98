//! A number for each player.

use std::ops::{Add, Index, Mul, Sub};

use race::Player;

/// Each player's chance of winning, from 0 to 1, or a change in those chances.
/// Seats that nobody takes hold 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Chances(pub(crate) [f32; Player::MOST]);

impl Chances {
    pub(crate) fn certain(winner: Player) -> Self {
        let mut chances = Self::default();
        chances.0[winner.index()] = 1.0;
        chances
    }

    /// The softmax of the players' scores. `exp` comes from `libm`, to be the same everywhere.
    #[inline(always)]
    pub fn from_scores(scores: &[f32]) -> Self {
        let highest = scores.iter().copied().fold(f32::MIN, f32::max);
        let (mut odds, mut total) = (Self::default(), 0.0);
        for (odds, score) in odds.0.iter_mut().zip(scores) {
            *odds = libm::expf(score - highest);
            total += *odds;
        }
        odds * (1.0 / total)
    }

    /// The mean over the faces of the die.
    pub fn mean(by_roll: impl ExactSizeIterator<Item = Self>) -> Self {
        let count = by_roll.len() as f32;
        Self(by_roll.fold(Self::default(), Add::add).0.map(|sum| sum / count))
    }
}

impl Index<Player> for Chances {
    type Output = f32;

    fn index(&self, player: Player) -> &f32 {
        &self.0[player.index()]
    }
}

impl Add for Chances {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|seat| self.0[seat] + other.0[seat]))
    }
}

impl Sub for Chances {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Chances {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self(self.0.map(|chance| chance * factor))
    }
}
