//! The trained networks, for 2 to 6 players. A binary holds them, and a browser fetches them.

use std::sync::OnceLock;

use race::PlayerCount;

use super::{Network, WeightsError};

const COUNT: usize = PlayerCount::ALL.len();

#[cfg(not(target_arch = "wasm32"))]
const EMBEDDED: &[&[u8]] = &[
    include_bytes!("../../weights/2.bin"),
    include_bytes!("../../weights/3.bin"),
    include_bytes!("../../weights/4.bin"),
    include_bytes!("../../weights/5.bin"),
    include_bytes!("../../weights/6.bin"),
];
#[cfg(target_arch = "wasm32")]
const EMBEDDED: &[&[u8]] = &[];

/// The more seats, the more a network underrates whoever leads. These are fitted to the
/// `calibration` benchmark, and need fitting again for new weights.
const LOGIT_SCALES: [f32; COUNT] = [1.0, 1.03, 1.05, 1.08, 1.09];

static NETWORKS: [OnceLock<Network>; COUNT] = [const { OnceLock::new() }; COUNT];

/// Takes one of the files in `weights`.
pub fn supply(weights: &[u8]) -> Result<(), WeightsError> {
    let network = unpack(weights)?;
    _ = NETWORKS[place(network.players)].set(network);
    Ok(())
}

pub(super) fn is_at_hand(players: PlayerCount) -> bool {
    place(players) < EMBEDDED.len() || NETWORKS[place(players)].get().is_some()
}

/// An embedded one is unpacked when first needed.
pub(super) fn network(players: PlayerCount) -> &'static Network {
    NETWORKS[place(players)].get_or_init(|| {
        let weights = EMBEDDED.get(place(players)).expect("the host has supplied the network");
        unpack(weights).expect("the embedded weights are current")
    })
}

fn unpack(weights: &[u8]) -> Result<Network, WeightsError> {
    let network = Network::from_bytes(weights)?;
    let scale = LOGIT_SCALES[place(network.players)];
    Ok(network.with_scaled_logits(scale))
}

fn place(players: PlayerCount) -> usize {
    players.get() - PlayerCount::ALL[0].get()
}
