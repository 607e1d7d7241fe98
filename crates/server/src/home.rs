//! The home screen's view: the saved games.

use live::Seat;
use race::PlayerCount;
use serde::Serialize;
use store::Store;

use crate::race::Rulebook;
use crate::room::RoomListing;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct HomeView {
    /// The latest first.
    saves: Vec<SaveView>,
    longest_name: usize,
    seat_counts: Vec<usize>,
    /// Who can take a seat: a person, and then the levels.
    seat_kinds: Vec<&'static str>,
    usual_rival: &'static str,
    rulebook: Rulebook,
    /// The visitor's rooms. A server that isn't shared has no list.
    pub(crate) rooms: Option<Vec<RoomListing>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct SaveView {
    id: i64,
    #[cfg_attr(test, ts(type = "'hedgehogs' | 'squirrels' | 'garden'"))]
    game: &'static str,
    is_over: bool,
    summary: String,
    saved_at: String,
}

impl HomeView {
    pub(crate) fn of(store: &Store) -> Self {
        // A store that cannot list says why in its trouble, which every view carries.
        let saves = store.list().unwrap_or_default().into_iter().map(|listing| SaveView {
            id: listing.id,
            game: listing.kind.name(),
            is_over: listing.is_over,
            summary: listing.summary,
            saved_at: listing.saved_at,
        });
        Self {
            saves: saves.collect(),
            longest_name: Seat::LONGEST_NAME,
            seat_counts: PlayerCount::ALL.map(PlayerCount::get).into(),
            seat_kinds: Seat::offers().map(|seat| seat.kind()).collect(),
            usual_rival: Seat::USUAL_RIVAL.name(),
            rulebook: Rulebook::new(),
            rooms: None,
        }
    }
}
