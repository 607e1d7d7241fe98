//! The `clever` squirrel's moves, worked out in advance.

use chase::{Direction, Sight};

use crate::heuristic::Heuristic;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// One for each time that a squirrel is asked, in order.
    moves: Vec<Direction>,
    then: Continuation,
    next: usize,
}

/// What to do when the moves run out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Continuation {
    /// The position has come round again, so the moves from this one on repeat for ever.
    Repeat(usize),
    Follow(Heuristic),
}

impl Plan {
    pub(crate) fn new(moves: Vec<Direction>, then: Continuation) -> Self {
        Self { moves, then, next: 0 }
    }

    pub fn next_move(&mut self, sight: &Sight) -> Direction {
        if self.next >= self.moves.len() {
            match &self.then {
                Continuation::Repeat(from) => self.next = *from,
                Continuation::Follow(heuristic) => return heuristic.choose(sight),
            }
        }
        self.next += 1;
        self.moves[self.next - 1]
    }
}
