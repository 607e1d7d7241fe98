//! Chooses the search that suits a board.

use chase::Chase;

use crate::{Plan, exhaustive, rollout};

impl Plan {
    /// The proven best for one squirrel and up to four terriers on up to 16 by 16 cells. Elsewhere it
    /// is the best that a bounded search finds, and never worse than `handout`.
    pub fn best_for(chase: &Chase) -> Self {
        let board = chase.scenery();
        let is_small = board.height().max(board.width()) <= 16 && chase.terriers().len() <= 4;
        if is_small && chase.summary().left == 1 {
            exhaustive::plan(chase)
        } else {
            rollout::plan(chase)
        }
    }
}
