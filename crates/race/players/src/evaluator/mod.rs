//! The learned evaluator: every player's chance of winning, with no look ahead.
//!
//! It is public for the trainer and the browser. Everyone else asks the [`coach`](crate::coach).

mod file;
mod inputs;
mod network;
mod rule_of_thumb;
mod trained;

use race::{Position, Rules, Variant};

use crate::Chances;

pub use file::WeightsError;
pub use inputs::{Inputs, seat_of};
pub use network::{
    Activations, FIRST, Layer, Network, OUTPUTS, Row, SECOND, for_each_active, vectorised,
};
pub use trained::supply;

/// The networks know only the standard game, but under these they still play well.
const NETWORK_VARIANTS: [Variant; 7] = {
    use Variant::*;
    [Placed, RolledStart, Shallow, Tube, ForwardFirst, ThreeHedgehogs, Doping]
};

pub(crate) fn evaluate(position: &Position) -> Chances {
    match has_a_network(position.rules()) {
        true => trained::network(position.players()).chances(position),
        false => rule_of_thumb::chances(position),
    }
}

/// Whether `position` cannot be rated until its network has been [`supply`]'d.
pub fn lacks_network(position: &Position) -> bool {
    has_a_network(position.rules()) && !trained::is_at_hand(position.players())
}

fn has_a_network(rules: Rules) -> bool {
    rules == Rules::STANDARD
        || rules.own_fields().is_none()
            && rules.variants().all(|variant| NETWORK_VARIANTS.contains(&variant))
}
