//! The campaign's screen: each world with a postcard, and a player's stars and best times.

use garden::BuiltInWorld;
use live::{Progress, tell_time};
use serde::{Deserialize, Serialize};

use super::postcard::Postcard;
use super::victory::Rating;
use crate::players::PlayersView;
use crate::profile::Profile;

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum CampaignRequest {
    Show,
    /// With no world, the player's next one.
    Play {
        world: Option<String>,
    },
    Demo {
        world: String,
    },
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CampaignView {
    players: PlayersView,
    /// All the player's stars, in words.
    tally: String,
    worlds: Vec<WorldView>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct WorldView {
    name: &'static str,
    title: &'static str,
    idea: &'static str,
    rating: Rating,
    best_time: Option<String>,
    is_next: bool,
    postcard: Postcard,
}

impl CampaignView {
    pub(crate) fn of(profile: &Profile) -> Self {
        let progress = &profile.garden;
        Self {
            players: PlayersView::of(profile),
            tally: progress.tell_stars(),
            worlds: BuiltInWorld::ALL.map(|world| WorldView::of(world, progress)).into(),
        }
    }
}

impl WorldView {
    fn of(world: BuiltInWorld, progress: &Progress) -> Self {
        Self {
            name: world.name,
            title: world.title,
            idea: world.idea,
            rating: Rating::of(progress.stars(world)),
            best_time: progress.best(world).map(|best| tell_time(best.ms)),
            is_next: progress.next_world().name == world.name,
            postcard: Postcard::of(world),
        }
    }
}
