//! What happened in a step or a wait, for front ends to tell and show.

use common::Cell;
use common::words::counted;

use crate::{Bonus, Species};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Refused(Refusal),
    PickedUp(Bonus),
    DoorsOpened,
    /// The gardener arrived in the level with this number.
    Entered(usize),
    /// The last rotten core wore off.
    Recovered,
    Appeared(Species),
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

/// Why the gardener only turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the garden ends here")]
    Edge,
    #[error("a tree is in the way")]
    Tree,
    #[error("only insects get through the flowers")]
    Flowers,
    #[error("the door stays closed: {} left to pick", counted(*carrots, "carrot"))]
    Locked { carrots: usize },
    #[error("this door leads nowhere")]
    DoorToNowhere,
    #[error("too tired: that step takes {cost} energy, so rest a moment")]
    Tired { cost: u64 },
}
