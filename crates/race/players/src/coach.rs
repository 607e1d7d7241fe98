//! Who is winning, what to play, and what went wrong.

use race::{Position, Track};

use crate::Chances;
use crate::evaluator::Evaluator;
pub use crate::reasons::{Change, Reason, State, reasons};
pub use crate::review::{Review, ReviewedTurn, review};
pub use crate::rollout::{Rollout, roll_out, rolled_out_hint};
pub use crate::search::RatedTurn;
use crate::search::affordable_depth;

/// How many turns a hint looks beyond each turn, and how many positions it may rate.
const HINT_DEPTH: u8 = 3;
const HINT_BUDGET: usize = 60_000;

/// Each player's chance of winning, before the roll, if all play well from here.
pub fn chances(position: &Position) -> Chances {
    Evaluator::new(position.rules()).look_ahead(position, crate::review::DEPTH)
}

/// Every turn that `roll` allows, the mover's best first. A finished game has none.
pub fn hint(position: &Position, roll: Option<Track>) -> Vec<RatedTurn> {
    let mut count = 0;
    position.for_each_turn(roll, |_, _| count += 1);
    let depth = affordable_depth(position, count, HINT_DEPTH, HINT_BUDGET);
    Evaluator::new(position.rules()).ranked(position, roll, depth)
}
