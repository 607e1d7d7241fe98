//! The `clever` squirrel's moves, worked out in advance.

use chase::{Chase, Direction, Sight};

use crate::habit::Habit;
use crate::{exhaustive, rollout};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// One for each time that a squirrel is asked, in order.
    moves: Vec<Direction>,
    then: Sequel,
    next: usize,
}

/// What to do when the moves run out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Sequel {
    /// The position has come round again, so the moves from this one on repeat for ever.
    Repeat(usize),
    Follow(Habit),
}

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

    pub(crate) fn new(moves: Vec<Direction>, then: Sequel) -> Self {
        Self { moves, then, next: 0 }
    }

    pub fn next_move(&mut self, sight: &Sight) -> Direction {
        if self.next >= self.moves.len() {
            match &self.then {
                Sequel::Repeat(from) => self.next = *from,
                Sequel::Follow(habit) => return habit.choose(sight),
            }
        }
        self.next += 1;
        self.moves[self.next - 1]
    }
}
