//! Why a step is not allowed, in words for the player.

use common::words::counted;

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
