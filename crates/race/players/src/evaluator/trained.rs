//! The trained network. A binary holds it, and a browser fetches it.

use std::sync::OnceLock;

use super::{Network, WeightsError};

#[cfg(not(target_arch = "wasm32"))]
const EMBEDDED: Option<&[u8]> = Some(include_bytes!("../../network.bin"));
#[cfg(target_arch = "wasm32")]
const EMBEDDED: Option<&[u8]> = None;

static NETWORK: OnceLock<Network> = OnceLock::new();

/// Takes the file of weights.
pub fn supply(weights: &[u8]) -> Result<(), WeightsError> {
    _ = NETWORK.set(Network::from_bytes(weights)?);
    Ok(())
}

/// Whether nothing can be rated until the network has been [`supply`]'d.
pub fn lacks_network() -> bool {
    EMBEDDED.is_none() && NETWORK.get().is_none()
}

/// An embedded one is unpacked when first needed.
pub(super) fn network() -> &'static Network {
    NETWORK.get_or_init(|| {
        let weights = EMBEDDED.expect("the host has supplied the network");
        Network::from_bytes(weights).expect("the embedded weights are current")
    })
}
