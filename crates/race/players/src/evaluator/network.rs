//! Two rectified layers and a softmax over the seats.
//!
//! Every sum runs in a fixed order and `exp` comes from `libm`, so that the answers do not depend
//! on the machine.

use race::{PlayerCount, Position};

use super::{Inputs, seat_of};
use crate::Chances;

pub const FIRST: usize = 128;
pub const SECOND: usize = 32;
/// One for each seat, rounded up to a whole vector.
pub const OUTPUTS: usize = 8;

/// Aligned so that no vector load straddles two cache lines.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(32))]
pub struct Row<const WIDTH: usize>(pub [f32; WIDTH]);

/// `WIDTH` units, with a row of weights for each unit of the layer before.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer<const WIDTH: usize> {
    pub bias: Row<WIDTH>,
    pub rows: Vec<Row<WIDTH>>,
}

/// The evaluator for one number of players.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub(super) players: PlayerCount,
    pub first: Layer<FIRST>,
    pub second: Layer<SECOND>,
    pub output: Layer<OUTPUTS>,
}

/// What each layer makes of one position. The hidden layers are not yet rectified.
pub struct Activations {
    pub first: Row<FIRST>,
    pub second: Row<SECOND>,
    /// The chances, starting with the mover's.
    pub output: Row<OUTPUTS>,
}

impl<const WIDTH: usize> Row<WIDTH> {
    pub const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub fn add_scaled(&mut self, other: &Self, factor: f32) {
        for unit in 0..WIDTH {
            self.0[unit] += other.0[unit] * factor;
        }
    }
}

/// Runs `work` with the widest vector instructions that this processor has. That only reaches
/// what is inlined into it, hence every `inline(always)` here.
#[inline(always)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    pulp::Arch::new().dispatch(work)
}

/// Visits the units above zero. Most are not, and skipping those saves most of the work.
#[inline(always)]
pub fn for_each_active<const WIDTH: usize>(units: &Row<WIDTH>, mut visit: impl FnMut(usize, f32)) {
    for (nth, group) in units.0.as_chunks::<32>().0.iter().enumerate() {
        let mut bits = 0u32;
        for (bit, &unit) in group.iter().enumerate() {
            bits |= u32::from(unit > 0.0) << bit;
        }
        while bits != 0 {
            let bit = bits.trailing_zeros() as usize;
            visit(nth * 32 + bit, group[bit]);
            bits &= bits - 1;
        }
    }
}

impl<const WIDTH: usize> Layer<WIDTH> {
    fn blank(inputs: usize) -> Self {
        Self { bias: Row::ZERO, rows: vec![Row::ZERO; inputs] }
    }

    #[inline(always)]
    fn forward<const BEFORE: usize>(&self, before: &Row<BEFORE>) -> Row<WIDTH> {
        let mut sums = self.bias;
        for_each_active(
            before,
            #[inline(always)]
            |unit, activation| sums.add_scaled(&self.rows[unit], activation),
        );
        sums
    }
}

impl Network {
    /// A network whose weights are all 0.
    pub fn blank(players: PlayerCount) -> Self {
        let first = Layer::blank(Inputs::width(players));
        Self { players, first, second: Layer::blank(FIRST), output: Layer::blank(SECOND) }
    }

    /// Multiplies the log odds between any two players by `factor`.
    pub(super) fn with_scaled_logits(mut self, factor: f32) -> Self {
        let rows = self.output.rows.iter_mut().chain([&mut self.output.bias]);
        rows.flat_map(|row| &mut row.0).for_each(|weight| *weight *= factor);
        self
    }

    /// The chances before the roll. They are exact for a finished game.
    pub fn chances(&self, position: &Position) -> Chances {
        debug_assert_eq!(position.players(), self.players);
        if let Some(winner) = position.winner() {
            return Chances::certain(winner);
        }
        let inputs = Inputs::of(position);
        let by_seat = vectorised(
            #[inline(always)]
            || self.activations(&inputs).output,
        );
        let mut chances = Chances::default();
        for player in self.players.iter() {
            chances.0[player.index()] = by_seat.0[seat_of(player, position)];
        }
        chances
    }

    #[inline(always)]
    pub fn activations(&self, inputs: &Inputs) -> Activations {
        let first = self.first_layer(inputs);
        let second = self.second.forward(&first);
        let mut output = self.output.forward(&second);
        let (seats, spare) = output.0.split_at_mut(self.players.get());
        softmax(seats);
        spare.fill(0.0);
        Activations { first, second, output }
    }

    /// Sums the first layer in strips that fit the processor's registers.
    #[inline(always)]
    fn first_layer(&self, inputs: &Inputs) -> Row<FIRST> {
        const STRIP: usize = 64;
        let mut first = self.first.bias;
        for (nth, strip) in first.0.as_chunks_mut::<STRIP>().0.iter_mut().enumerate() {
            let mut sums = *strip;
            for input in inputs.iter() {
                let weights = &self.first.rows[input].0.as_chunks::<STRIP>().0[nth];
                for unit in 0..STRIP {
                    sums[unit] += weights[unit];
                }
            }
            *strip = sums;
        }
        first
    }
}

fn softmax(scores: &mut [f32]) {
    let highest = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = libm::expf(*score - highest));
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}

#[cfg(test)]
mod tests {
    use race::Player;

    use super::*;

    #[test]
    fn doubling_the_logits_squares_the_odds() {
        let position: Position =
            "players=3 turn=2 b1=23 c2=1 c3=333 e3=122 f1=2 i1=11".parse().unwrap();
        let odds = |network: &Network| {
            let chances = network.chances(&position);
            chances[Player::FIRST] / chances[position.mover()]
        };
        let network = Network::from_bytes(include_bytes!("../../weights/3.bin")).unwrap();
        let (plain, scaled) = (odds(&network), odds(&network.with_scaled_logits(2.0)));
        assert!((plain - 1.0).abs() > 0.1 && (scaled / plain.powi(2) - 1.0).abs() < 1e-3);
    }
}
