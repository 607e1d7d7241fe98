//! What a finished garden has earned its player, and what may follow.

use common::words::counted;
use garden::Status;
use live::{Day, LiveGarden, Progress, Score};
use serde::Serialize;

pub(super) const PRACTICE: &str = "This garden's day is over, so a win now is only practice.";

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GardenEnding {
    pub rating: Option<Rating>,
    pub lines: Vec<String>,
    /// What going on is called: `Next world`.
    pub next: Option<&'static str>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rating {
    pub stars: u8,
    most: u8,
}

impl Rating {
    pub(super) fn of(stars: u8) -> Self {
        Self { stars, most: Score::MOST_STARS }
    }
}

impl GardenEnding {
    /// `None` while it goes on, and when it earns nothing. `progress` is its player's.
    pub fn of(play: &LiveGarden, progress: &Progress, today: Day) -> Option<Self> {
        if let Some(length) = play.run_length() {
            return Self::of_run(play.game().status(), length, progress);
        }
        let victory = play.victory()?;
        let next = play.next_world().map(|_| "Next world");
        let last_line = match play.day() {
            Some(day) if day.counts_on(today) => {
                progress.tell_streak(today).map(|streak| format!("Your streak: {streak}."))
            }
            Some(_) => Some(PRACTICE.to_owned()),
            None if next.is_some() => None,
            None => Some(format!("That was the last world. You have {}.", progress.tell_stars())),
        };
        let lines = victory.tell(progress).into_iter().chain(last_line).collect();
        Some(Self { rating: Some(Rating::of(victory.score.stars)), lines, next })
    }

    fn of_run(status: Status, length: u32, progress: &Progress) -> Option<Self> {
        let gardens = counted(length as usize, "garden");
        let (standing, next) = match status {
            Status::Playing => return None,
            Status::Won => (format!("That makes {gardens} in this run."), Some("Next garden")),
            Status::Lost if length == 0 => ("Your run ends in its first garden.".to_owned(), None),
            Status::Lost => (format!("Your run ends with {gardens} won."), None),
        };
        let best = progress.tell_longest_run().map(|best| match length < progress.longest_run {
            true => format!("Your best run is {best}."),
            false => format!("No run of yours was longer, {}!", progress.player),
        });
        Some(Self { rating: None, lines: [standing].into_iter().chain(best).collect(), next })
    }
}
