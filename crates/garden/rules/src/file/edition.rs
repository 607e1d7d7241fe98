//! The course's other years.

use crate::{Setting, Tile};

const KEYS_OF_2023: [&str; 4] =
    ["playerLives", "playerEnergy", "playerInvincibilityDuration", "beeMoveFrequency"];

/// The letter of 2024's keys, which no other year has.
pub(super) const MARK_OF_2024: char = 'K';

pub(super) const NOTICE_OF_2024: &str = "a K marks a world of the 2024 edition: keys (K) are read \
    as carrots, rough ground (F) as dirt, and durations under 100 as seconds";

pub(super) fn marks_2023(key: &str) -> bool {
    KEYS_OF_2023.iter().any(|marker| marker.eq_ignore_ascii_case(key))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edition {
    Of2024,
    Of2025,
}

impl Edition {
    pub(super) fn tile(self, letter: char) -> Option<Tile> {
        Tile::lettered(match (self, letter) {
            (Self::Of2024, MARK_OF_2024) => 'F',
            (Self::Of2024, 'F') => 'L',
            _ => letter,
        })
    }

    /// What a number that the file gives for `setting` means today.
    pub(super) fn value(self, setting: Setting, written: u32) -> u32 {
        let is_seconds = self == Self::Of2024 && setting.is_duration() && written < 100;
        if is_seconds { written * 1000 } else { written }
    }
}
