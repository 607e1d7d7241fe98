//! The amounts that make a garden easy or hard.

use garden::Setting;

use crate::Difficulty;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub(crate) levels: usize,
    /// One more than a multiple of three, as a maze needs.
    pub(crate) width: usize,
    // These are for each level.
    pub(crate) carrots: usize,
    pub(crate) apples: usize,
    pub(crate) cores: usize,
    pub(crate) most_mud_patches: usize,
    pub(crate) wasp_nests: usize,
    pub(crate) hornet_nests: usize,
    energy: u32,
    /// Moves a second.
    wasp_speed: u32,
    hornet_speed: u32,
}

/// One point comes back between two steps, so grass is free and dirt tires.
const MS_A_POINT_OF_ENERGY: u32 = 63;

/// Enough to bear one sting of a hornet.
const LEAST_ENERGY: u32 = 35;

const FASTEST: u32 = 100;

impl Recipe {
    /// Of every level. It fits a terminal of 24 rows.
    pub(crate) const HEIGHT: usize = 16;

    pub(crate) fn of(difficulty: Difficulty) -> Self {
        let nth = usize::from(difficulty.get()) - 1;
        Self {
            levels: [2, 3, 3, 4, 4][nth],
            width: [25, 28, 31, 31, 31][nth],
            carrots: [4, 4, 5, 5, 6][nth],
            apples: [3, 3, 3, 2, 2][nth],
            cores: [1, 2, 2, 3, 3][nth],
            most_mud_patches: [2, 2, 3, 3, 4][nth],
            wasp_nests: [3, 4, 4, 4, 5][nth],
            hornet_nests: [0, 0, 1, 1, 2][nth],
            energy: [80, 80, 80, 80, 75][nth],
            wasp_speed: [2, 2, 2, 3, 3][nth],
            hornet_speed: [1, 1, 1, 2, 2][nth],
        }
    }

    /// Past the hardest difficulty by so many `steps`: more nests, faster insects, less energy.
    pub(crate) fn beyond_hardest(steps: u32) -> Self {
        let (hardest, steps) = (Self::of(Difficulty::HARDEST), steps.min(FASTEST));
        Self {
            wasp_nests: hardest.wasp_nests + steps as usize,
            hornet_nests: hardest.hornet_nests + steps as usize / 2,
            energy: hardest.energy.saturating_sub(4 * steps).max(LEAST_ENERGY),
            wasp_speed: (hardest.wasp_speed + steps).min(FASTEST),
            hornet_speed: hardest.hornet_speed + steps / 2,
            ..hardest
        }
    }

    /// A level with room for fewer is drawn again. Past this, it gets as many as fit.
    pub(crate) fn fewest_nests(&self) -> usize {
        (self.wasp_nests + self.hornet_nests).min(6)
    }

    pub(crate) fn setting(&self, setting: Setting) -> u32 {
        match setting {
            Setting::GardenerEnergy => self.energy,
            Setting::EnergyBoost => self.energy / 2,
            Setting::EnergyRecoverDuration => MS_A_POINT_OF_ENERGY,
            Setting::DiseaseDuration => 3000,
            Setting::WaspMoveFrequency => self.wasp_speed,
            Setting::HornetMoveFrequency => self.hornet_speed,
        }
    }
}
