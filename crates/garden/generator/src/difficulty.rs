//! How hard a garden is asked to be.

use std::fmt;
use std::str::FromStr;

/// From 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a difficulty is a whole number from 1 to {}", Difficulty::HARDEST)]
pub struct BadDifficulty;

impl Difficulty {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self::HARDEST];
    pub const HARDEST: Self = Self(5);

    pub fn get(self) -> u8 {
        self.0
    }

    /// One word for players.
    pub fn name(self) -> &'static str {
        ["gentle", "easy", "lively", "hard", "fierce"][usize::from(self.0) - 1]
    }
}

impl FromStr for Difficulty {
    type Err = BadDifficulty;

    fn from_str(text: &str) -> Result<Self, BadDifficulty> {
        Self::ALL.into_iter().find(|known| text.parse() == Ok(known.0)).ok_or(BadDifficulty)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
