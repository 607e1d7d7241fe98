//! The network's weights, and the layers that turn one player's sums into a score.
//!
//! Every sum of floats runs in a fixed order, so that the answers do not depend on the machine.

use race::{Player, Position};

use super::terrain::{FAMILIES, Terrain};
use super::{GAME_FACTS, PLAYER_FACTS};

pub const FIRST: usize = 256;
pub const SECOND: usize = 32;
/// The stored value of a weight of 1 in the first layer.
pub const FIRST_ONE: f32 = 128.0;
/// For each family of rules: for two players and for more, and for the mover and the others.
pub const HEADS_A_FAMILY: usize = 4;
const HEADS: usize = FAMILIES * HEADS_A_FAMILY;

/// Aligned so that no vector load straddles two cache lines.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Row<T, const WIDTH: usize>(pub [T; WIDTH]);

/// What a fact about a player adds to that player's units, and to everybody's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlayerRows<T: Copy + Default> {
    pub own: Row<T, FIRST>,
    pub all: Row<T, FIRST>,
}

/// The layers after the first.
#[derive(Clone, Debug, PartialEq)]
pub struct Head {
    pub bias: Row<f32, SECOND>,
    pub rows: [Row<f32, SECOND>; FIRST],
    pub output: Row<f32, SECOND>,
}

/// A first layer of `T`s, and the heads.
#[derive(Clone, Debug, PartialEq)]
pub struct Network<T: Copy + Default = i8> {
    pub player_facts: Vec<PlayerRows<T>>,
    pub game_facts: Vec<Row<T, FIRST>>,
    pub heads: Vec<Head>,
}

impl<T: Copy + Default, const WIDTH: usize> Default for Row<T, WIDTH> {
    #[inline(always)]
    fn default() -> Self {
        Self([T::default(); WIDTH])
    }
}

impl<const WIDTH: usize> Row<f32, WIDTH> {
    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Self, factor: f32) {
        for unit in 0..WIDTH {
            self.0[unit] += other.0[unit] * factor;
        }
    }

    /// Sums in eight lanes, because the compiler may not reorder one long sum into vectors.
    #[inline(always)]
    pub fn dot(&self, other: &Self) -> f32 {
        let mut lanes = [0.0; 8];
        for (left, right) in self.0.as_chunks::<8>().0.iter().zip(other.0.as_chunks::<8>().0) {
            for lane in 0..8 {
                lanes[lane] += left[lane] * right[lane];
            }
        }
        lanes.iter().sum()
    }
}

impl<T: Copy + Default> Network<T> {
    /// A network whose weights are all 0.
    pub fn blank() -> Self {
        let head =
            Head { bias: Row::default(), rows: [Row::default(); FIRST], output: Row::default() };
        Self {
            player_facts: vec![PlayerRows::default(); PLAYER_FACTS],
            game_facts: vec![Row::default(); GAME_FACTS],
            heads: vec![head; HEADS],
        }
    }
}

/// Which head scores `player`.
#[inline(always)]
pub fn head_for(player: Player, position: &Position, terrain: &Terrain) -> usize {
    HEADS_A_FAMILY * terrain.family
        + 2 * usize::from(position.players().get() > 2)
        + usize::from(player != position.mover())
}

impl Head {
    /// The second layer's units, from the first's, which are multiplied by `scale`.
    ///
    /// Inlined into the sum that follows it, this would be compiled to much narrower vectors.
    #[inline(never)]
    pub fn second<T: Unit>(&self, first: &Row<T, FIRST>, scale: f32) -> Row<f32, SECOND> {
        vectorised(
            #[inline(always)]
            || {
                let mut sums = Row::default();
                for_each_active(
                    first,
                    #[inline(always)]
                    |unit, activation| sums.add_scaled(&self.rows[unit], activation),
                );
                let mut second = self.bias;
                second.add_scaled(&sums, scale);
                for unit in &mut second.0 {
                    *unit = if *unit > 0.0 { *unit } else { 0.0 };
                }
                second
            },
        )
    }
}

/// The value of a unit of the first layer: whole in play, and a float in training.
pub trait Unit: Copy + Default + PartialOrd + Into<f32> {}

impl Unit for i16 {}
impl Unit for f32 {}

/// Visits the units above zero. Most are not, and skipping those saves most of the work.
#[inline(always)]
pub fn for_each_active<T: Unit>(units: &Row<T, FIRST>, mut visit: impl FnMut(usize, f32)) {
    for (nth, group) in units.0.as_chunks::<64>().0.iter().enumerate() {
        let mut flags = [0; 64];
        for unit in 0..64 {
            flags[unit] = u8::from(group[unit] > T::default());
        }
        // The product gathers the lowest bit of each of eight bytes in its highest byte.
        let mut bits = 0;
        for (nth, &eight) in flags.as_chunks::<8>().0.iter().enumerate() {
            bits |=
                (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * nth);
        }
        while bits != 0 {
            let bit = bits.trailing_zeros() as usize;
            visit(nth * 64 + bit, group[bit].into());
            bits &= bits - 1;
        }
    }
}

/// Runs `work` with the widest vector instructions that this processor has. That only reaches
/// what is inlined into it, hence every `inline(always)` here.
#[inline(always)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    pulp::Arch::new().dispatch(work)
}
