//! A number for each player.

use std::ops::{Add, Index, Mul, Sub};

use race::{Player, Track};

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

    /// The mean over the faces of the die.
    pub(crate) fn mean(by_roll: [Self; Track::ALL.len()]) -> Self {
        let total = by_roll.into_iter().fold(Self::default(), Add::add);
        Self(total.0.map(|sum| sum / by_roll.len() as f32))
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
