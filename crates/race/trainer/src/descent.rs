//! Gradient descent on the cross-entropy between the network's chances and better ones.

use common::Random;
use race::{PlayerCount, Position};
use race_players::Chances;
use race_players::evaluator::{Inputs, Layer, Network, Row, for_each_active, seat_of, vectorised};

/// Each input is seldom on, so its weights need larger steps than the others.
const INPUT_BOOST: f32 = 10.0;

/// A network of small random weights.
pub(crate) fn random_network(players: PlayerCount, random: &mut Random) -> Network {
    let mut network = Network::blank(players);
    randomise(&mut network.first, 0.02, random);
    // Units that start inactive stay sparse, and a sparse layer is a fast one.
    network.first.bias.0.fill(-0.1);
    randomise(&mut network.second, 0.15, random);
    randomise(&mut network.output, 0.3, random);
    network
}

fn randomise<const WIDTH: usize>(layer: &mut Layer<WIDTH>, reach: f32, random: &mut Random) {
    for weight in layer.rows.iter_mut().flat_map(|row| &mut row.0) {
        *weight = reach * (random.below(2001) as f32 / 1000.0 - 1.0);
    }
}

/// Moves the network's chances for `position` towards `target`.
pub(crate) fn learn(network: &mut Network, position: &Position, target: Chances, rate: f32) {
    let inputs = Inputs::of(position);
    let mut error = Row::ZERO;
    for player in position.players().iter() {
        error.0[seat_of(player, position)] = target[player];
    }
    vectorised(
        #[inline(always)]
        || {
            let activations = network.activations(&inputs);
            error.add_scaled(&activations.output, -1.0);
            let error = correct(&mut network.output, &activations.second, &error, rate);
            let error = correct(&mut network.second, &activations.first, &error, rate);
            network.first.bias.add_scaled(&error, rate);
            for input in inputs.iter() {
                network.first.rows[input].add_scaled(&error, rate * INPUT_BOOST);
            }
        },
    );
}

/// Corrects `layer` for its `error`, and returns the error of the layer `before` it.
#[inline(always)]
fn correct<const BEFORE: usize, const WIDTH: usize>(
    layer: &mut Layer<WIDTH>,
    before: &Row<BEFORE>,
    error: &Row<WIDTH>,
    rate: f32,
) -> Row<BEFORE> {
    let mut blame = Row::ZERO;
    layer.bias.add_scaled(error, rate);
    for_each_active(
        before,
        #[inline(always)]
        |unit, activation| {
            let row = &mut layer.rows[unit];
            blame.0[unit] = dot(row, error);
            row.add_scaled(error, rate * activation);
        },
    );
    blame
}

/// Sums in eight lanes, because the compiler may not reorder one long sum into vectors.
#[inline(always)]
fn dot<const WIDTH: usize>(left: &Row<WIDTH>, right: &Row<WIDTH>) -> f32 {
    let mut lanes = [0.0; 8];
    for (left, right) in left.0.as_chunks::<8>().0.iter().zip(right.0.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += left[lane] * right[lane];
        }
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
