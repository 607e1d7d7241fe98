//! The names under which stars and solved puzzles are kept.

use live::PlayerName;
use serde::Serialize;

use crate::profile::Profile;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PlayersView {
    present: String,
    /// Everyone who has played, the latest first.
    known: Vec<String>,
    longest_name: usize,
}

impl PlayersView {
    pub(crate) fn of(profile: &Profile) -> Self {
        Self {
            present: profile.player().to_string(),
            known: profile.known_players.iter().map(PlayerName::to_string).collect(),
            longest_name: live::LONGEST_NAME,
        }
    }
}
