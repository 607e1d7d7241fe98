//! The six numbers that tune a world.

use std::ops::{Index, RangeInclusive};

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Setting {
    /// The starting and maximum energy.
    GardenerEnergy,
    /// The energy from an apple.
    EnergyBoost,
    /// Milliseconds of standing still for each point of energy.
    EnergyRecoverDuration,
    /// Milliseconds that one rotten core lasts.
    DiseaseDuration,
    /// Moves a second.
    WaspMoveFrequency,
    HornetMoveFrequency,
}

impl Setting {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    /// The course's games keep a setting in a Java `int`.
    pub(crate) const LARGEST: u32 = i32::MAX as u32;

    /// Its key in a world file.
    pub fn key(self) -> &'static str {
        self.into()
    }

    pub fn default_value(self) -> u32 {
        match self {
            Self::GardenerEnergy => 100,
            Self::EnergyBoost => 50,
            Self::EnergyRecoverDuration => 1000,
            Self::DiseaseDuration => 5000,
            Self::WaspMoveFrequency => 2,
            Self::HornetMoveFrequency => 1,
        }
    }

    pub(crate) fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::GardenerEnergy | Self::EnergyRecoverDuration => 1..=Self::LARGEST,
            Self::EnergyBoost | Self::DiseaseDuration => 0..=Self::LARGEST,
            Self::WaspMoveFrequency | Self::HornetMoveFrequency => 0..=100,
        }
    }

    pub(crate) fn is_duration(self) -> bool {
        matches!(self, Self::EnergyRecoverDuration | Self::DiseaseDuration)
    }
}

/// A value for each [`Setting`], within its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings([u32; Setting::ALL.len()]);

impl Settings {
    pub(crate) fn new(mut value_of: impl FnMut(Setting) -> u32) -> Self {
        let settings = Self(Setting::ALL.map(&mut value_of));
        debug_assert!(Setting::ALL.iter().all(|&key| key.range().contains(&settings[key])));
        settings
    }
}

impl Index<Setting> for Settings {
    type Output = u32;

    fn index(&self, setting: Setting) -> &u32 {
        &self.0[setting as usize]
    }
}
