//! The campaign's screen: each world with a postcard, and a player's stars and best times.

use std::error::Error;

use common::text::quoted;
use garden::BuiltInWorld;
use live::{LiveGarden, Progress, Score, Victory, fresh_seed, tell_time};
use serde::{Deserialize, Serialize};
use store::Store;

use super::GardenTable;
use super::postcard::Postcard;
use crate::players::PlayersView;
use crate::table::Table;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum CampaignRequest {
    Show,
    /// With no world, the player's next one.
    Play {
        world: Option<String>,
    },
    Demo {
        world: String,
    },
}

impl CampaignRequest {
    /// Gives what the page is to have open next.
    pub(crate) fn obey(self, store: &Store) -> Result<Table, Box<dyn Error>> {
        let named = |name: String| {
            BuiltInWorld::named(&name).ok_or_else(|| format!("there is no world {}", quoted(&name)))
        };
        let next = || Ok(store.progress(store.player()).next_world());
        let game = |world| LiveGarden::of_campaign(world, store.player(), fresh_seed());
        Ok(match self {
            Self::Show => Table::Campaign,
            Self::Play { world } => {
                Table::Garden(GardenTable::new(game(world.map_or_else(next, named)?)))
            }
            Self::Demo { world } => {
                Table::Garden(GardenTable::new(game(named(world)?).into_demo()))
            }
        })
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct CampaignView {
    players: PlayersView,
    /// All the player's stars, in words.
    tally: String,
    worlds: Vec<WorldView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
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

#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Rating {
    stars: u8,
    most: u8,
}

/// What a win has earned.
#[derive(PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct VictoryView {
    rating: Rating,
    lines: Vec<String>,
    /// Its name.
    next_world: Option<&'static str>,
}

impl CampaignView {
    pub(crate) fn of(store: &Store) -> Self {
        let progress = store.progress(store.player());
        Self {
            players: PlayersView::of(store),
            tally: progress.tell_stars(),
            worlds: BuiltInWorld::ALL.map(|world| WorldView::of(world, &progress)).into(),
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

impl Rating {
    fn of(stars: u8) -> Self {
        Self { stars, most: Score::MOST_STARS }
    }
}

impl VictoryView {
    pub(super) fn of(victory: &Victory, store: &Store) -> Self {
        Self {
            rating: Rating::of(victory.score.stars),
            lines: victory.tell(&store.progress(victory.player.clone())),
            next_world: victory.next_world.map(|world| world.name),
        }
    }
}
