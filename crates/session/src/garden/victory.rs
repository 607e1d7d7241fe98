//! What a win has earned.

use live::{Progress, Score, Victory};
use serde::Serialize;

#[derive(PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct VictoryView {
    rating: Rating,
    lines: Vec<String>,
    has_next_world: bool,
}

#[derive(PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Rating {
    stars: u8,
    most: u8,
}

impl VictoryView {
    /// `progress` is the winner's.
    pub(crate) fn of(victory: &Victory, progress: &Progress) -> Self {
        Self {
            rating: Rating::of(victory.score.stars),
            lines: victory.tell(progress),
            has_next_world: victory.next_world.is_some(),
        }
    }
}

impl Rating {
    pub(super) fn of(stars: u8) -> Self {
        Self { stars, most: Score::MOST_STARS }
    }
}
