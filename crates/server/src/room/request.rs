//! What a page asks of the rooms, other than a move.

use serde::{Deserialize, Serialize};
use session::RulesChoice;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum RoomRequest {
    /// Lets others on the network in.
    Share,
    Make {
        name: String,
        rules: RulesChoice,
    },
    Enter {
        code: String,
    },
    /// Of the room's race that was finished last.
    LastRecord,
    Command {
        command: RoomCommand,
    },
}

/// A change to the room that its sender is in.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum RoomCommand {
    Sit {
        name: String,
    },
    /// Gives up one's seat: for good before the race, and to the computer during it.
    Stand,
    /// Takes one's seat back from the computer.
    Return,
    /// The host does [`RoomCommand::Stand`] for an absent player.
    Unseat {
        name: String,
    },
    Arrange {
        settings: Settings,
    },
    Start,
    Close,
}

/// Its JSON is part of the store's format.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Settings {
    pub(super) seats: usize,
    /// The level that fills the seats which nobody takes.
    pub(super) computer: String,
    pub(super) allows_hints: bool,
}
