//! The kinds of place that a level can be. Each draws ground, trees and flowers, with ways that form loops.

mod maze;
mod meadow;
mod plots;
mod rose_garden;
mod wood;

use crate::chance::Chance;
use crate::plan::Plan;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Style {
    KitchenGarden,
    Orchard,
    RoseGarden,
    Maze,
    Meadow,
    Wood,
}

impl Style {
    pub(crate) const ALL: [Self; 6] = [
        Self::KitchenGarden,
        Self::Orchard,
        Self::RoseGarden,
        Self::Maze,
        Self::Meadow,
        Self::Wood,
    ];

    /// The last word of a garden's title.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::KitchenGarden => "Allotments",
            Self::Orchard => "Orchard",
            Self::RoseGarden => "Court",
            Self::Maze => "Maze",
            Self::Meadow => "Meadow",
            Self::Wood => "Wood",
        }
    }

    /// `plan` is all trees so far.
    pub(crate) fn draw(self, plan: &mut Plan, chance: &mut Chance) {
        match self {
            Self::KitchenGarden => plots::draw_kitchen_garden(plan, chance),
            Self::Orchard => plots::draw_orchard(plan, chance),
            Self::RoseGarden => rose_garden::draw(plan, chance),
            Self::Maze => maze::draw(plan, chance),
            Self::Meadow => meadow::draw(plan, chance),
            Self::Wood => wood::draw(plan, chance),
        }
    }
}
