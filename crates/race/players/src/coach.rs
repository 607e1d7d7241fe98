//! Who is winning, what to play, and what went wrong.

use race::{Position, Rules, Track};

use crate::Chances;
pub use crate::review::{Review, ReviewedTurn, review};
pub use crate::search::RatedTurn;
use crate::search::{FULL_DEPTH, look_ahead, ranked};

/// Each player's chance of winning, before the roll, if all play well from here.
pub fn chances(position: &Position) -> Chances {
    look_ahead(position, crate::review::DEPTH)
}

/// Every turn that `roll` allows, the mover's best first. A finished game has none.
pub fn hint(position: &Position, roll: Option<Track>) -> Vec<RatedTurn> {
    ranked(position, roll, FULL_DEPTH)
}

/// Whether the chances have been measured against real outcomes under these `rules`. Under any
/// others they are good for ranking turns and no more.
pub fn is_calibrated(rules: Rules) -> bool {
    rules == Rules::STANDARD
}
