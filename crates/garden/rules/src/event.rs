//! What happened in a step or a wait, for front ends to tell and show.

use common::Cell;

use crate::{Bonus, Refusal, Species};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Refused(Refusal),
    PickedUp(Bonus),
    DoorsOpened,
    /// The gardener arrived in the level with this number.
    Entered(usize),
    /// The last rotten core wore off.
    Recovered,
    /// An insect left its nest, and bombs landed on these cells.
    Appeared {
        species: Species,
        bombs: [Option<Cell>; 2],
    },
    /// A bomb, held or on the ground, hit an insect.
    Wounded {
        species: Species,
        cell: Cell,
        killed: bool,
    },
    Stung {
        species: Species,
        damage: u32,
    },
    Won,
    Lost,
}
