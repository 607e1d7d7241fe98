//! The names under which stars and solved puzzles are kept.

use live::{PlayerName, Seat};
use serde::Serialize;
use store::Store;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PlayersView {
    present: String,
    /// Everyone who has played, the latest first.
    known: Vec<String>,
    longest_name: usize,
}

impl PlayersView {
    pub(crate) fn of(store: &Store) -> Self {
        Self {
            present: store.player().to_string(),
            known: store.players().iter().map(PlayerName::to_string).collect(),
            longest_name: Seat::LONGEST_NAME,
        }
    }
}
