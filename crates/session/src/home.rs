//! The home screen's view: the saved games.

use live::{Kind, Seat};
use race::PlayerCount;
use serde::Serialize;

use crate::race::Rulebook;
use crate::storage::Listing;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct HomeView {
    /// The latest first.
    saves: Vec<SaveView>,
    longest_name: usize,
    seat_counts: Vec<usize>,
    /// Who can take a seat: a person, and then the levels.
    seat_kinds: Vec<&'static str>,
    usual_rival: &'static str,
    rulebook: Rulebook,
    /// A host that has rooms lists the visitor's here.
    pub rooms: Option<Vec<RoomListing>>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct SaveView {
    id: i64,
    /// None when it is too damaged to tell.
    #[cfg_attr(feature = "typescript", ts(type = "'race' | 'chase' | 'garden' | null"))]
    game: Option<&'static str>,
    is_over: bool,
    summary: String,
    saved_at: String,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RoomListing {
    pub summary: String,
    pub code: String,
}

impl HomeView {
    pub(crate) fn of(saved: Vec<Listing>) -> Self {
        let saves = saved.into_iter().map(|listing| SaveView {
            id: listing.id,
            game: listing.kind.map(|kind| match kind {
                Kind::Race => "race",
                Kind::Chase => "chase",
                Kind::Garden => "garden",
            }),
            is_over: listing.is_over,
            summary: listing.description.to_string(),
            saved_at: listing.local_time,
        });
        Self {
            saves: saves.collect(),
            longest_name: live::LONGEST_NAME,
            seat_counts: PlayerCount::ALL.map(PlayerCount::get).into(),
            seat_kinds: Seat::offers().map(|seat| seat.kind()).collect(),
            usual_rival: Seat::USUAL_RIVAL.name(),
            rulebook: Rulebook::new(),
            rooms: None,
        }
    }
}
