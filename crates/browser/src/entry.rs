//! The rows of the browser's database. `page/site/database.js` has its version.

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub(crate) const GAME: &str = "game/";
pub(crate) const PLAYER: &str = "player/";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// `game/7` or `player/ada`
    pub key: String,
    /// Higher than that of any entry written before, so that a tab can ask for what it has missed.
    pub sequence: u64,
    /// Null for a deleted game, whose number is thus never used again.
    #[serde(default)]
    pub value: Value,
}

/// How a tab's copy of an entry stands to the database.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum State {
    Stored,
    Changed,
    /// In a transaction that has yet to end, or has failed.
    Sent,
}

impl State {
    /// Tells whether the entry must be written.
    pub(crate) fn send(&mut self) -> bool {
        if *self == Self::Changed {
            *self = Self::Sent;
        }
        *self == Self::Sent
    }

    pub(crate) fn confirm(&mut self) {
        if *self == Self::Sent {
            *self = Self::Stored;
        }
    }
}
