//! The learned evaluator: every player's chance of winning, with no look ahead.
//!
//! It is public for the trainer. Everyone else asks the [`coach`](crate::coach).

mod file;
mod inputs;
mod network;
mod rule_of_thumb;

use std::sync::OnceLock;

use race::{PlayerCount, Position, Rules, Variant};

use crate::Chances;

pub use file::WeightsError;
pub use inputs::{Inputs, seat_of};
pub use network::{
    Activations, FIRST, Layer, Network, OUTPUTS, Row, SECOND, for_each_active, vectorised,
};

/// The embedded weights, for 2 to 6 players.
const WEIGHTS: [&[u8]; PlayerCount::ALL.len()] = [
    include_bytes!("../../weights/2.bin"),
    include_bytes!("../../weights/3.bin"),
    include_bytes!("../../weights/4.bin"),
    include_bytes!("../../weights/5.bin"),
    include_bytes!("../../weights/6.bin"),
];

/// The more seats, the more a network underrates whoever leads. These are fitted to the
/// `calibration` benchmark, and need fitting again for new weights.
const LOGIT_SCALES: [f32; WEIGHTS.len()] = [1.0, 1.03, 1.05, 1.08, 1.09];

/// The networks know only the standard game, but under these they still play well.
const NETWORK_VARIANTS: [Variant; 7] = {
    use Variant::*;
    [Placed, RolledStart, Shallow, Tube, ForwardFirst, ThreeHedgehogs, Doping]
};

pub(crate) fn evaluate(position: &Position) -> Chances {
    let rules = position.rules();
    let is_familiar = || {
        rules.own_fields().is_none()
            && rules.variants().all(|variant| NETWORK_VARIANTS.contains(&variant))
    };
    match rules == Rules::STANDARD || is_familiar() {
        true => network_chances(position),
        false => rule_of_thumb::chances(position),
    }
}

/// Each network is unpacked when first needed.
fn network_chances(position: &Position) -> Chances {
    static NETWORKS: [OnceLock<Network>; WEIGHTS.len()] =
        [const { OnceLock::new() }; WEIGHTS.len()];
    let nth = position.players().get() - PlayerCount::ALL[0].get();
    let unpack = || {
        let network = Network::from_bytes(WEIGHTS[nth]).expect("the embedded weights are current");
        network.with_scaled_logits(LOGIT_SCALES[nth])
    };
    NETWORKS[nth].get_or_init(unpack).chances(position)
}
