//! The endless run that a player can go on with.

use live::PlayerName;

use crate::storage::{Description, Listing, Storage};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnfinishedRun {
    /// Of its saved game.
    pub id: i64,
    /// The number of the garden that is still to be won.
    pub garden: u32,
}

impl UnfinishedRun {
    /// The latest run of `player`, unless that has ended.
    pub fn of(player: &PlayerName, storage: &dyn Storage) -> Option<Self> {
        let as_run = |listing: Listing| {
            let Description::Summary(summary) = &listing.description else { return None };
            Some((summary.run_length_of(player)?, listing))
        };
        let (length, latest) = storage.list().ok()?.into_iter().find_map(as_run)?;
        latest.can_go_on().then_some(Self { id: latest.id, garden: length.saturating_add(1) })
    }
}
