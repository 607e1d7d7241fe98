//! The `clever` squirrel's moves, worked out in advance.

use chase::{Direction, Sight};

use crate::habit::Habit;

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
