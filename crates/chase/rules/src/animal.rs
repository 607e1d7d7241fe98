//! The animals of a chase.

use common::Cell;

use crate::Direction;

/// What an animal saw and chose at its move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intent {
    pub from: Cell,
    /// The closest animal of the other kind that it could see.
    pub closest: Option<Cell>,
    /// For a squirrel, this may be a move that the engine then refused.
    pub direction: Direction,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Running,
    Safe { round: u32 },
    Eaten { round: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Squirrel {
    /// Where it is, or where it left the board.
    pub cell: Cell,
    pub fate: Fate,
    /// Its move in the last round, if it was there to make one.
    pub intent: Option<Intent>,
}

impl Squirrel {
    /// Its cell while it is on the board.
    pub fn running_at(&self) -> Option<Cell> {
        (self.fate == Fate::Running).then_some(self.cell)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terrier {
    pub cell: Cell,
    /// Whether its last move ate a squirrel.
    pub munching: bool,
    /// Its last move.
    pub intent: Option<Intent>,
}
