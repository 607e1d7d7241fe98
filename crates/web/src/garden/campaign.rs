//! The campaign's screen: each world with a postcard, and a player's stars and best times.

use std::error::Error;

use garden::{BuiltInWorld, Game, Ground};
use ground::Cell;
use ground::text::quoted;
use live::{LiveGarden, PlayerName, Progress, Score, Seat, Victory, fresh_seed, tell_time};
use serde::{Deserialize, Serialize};
use store::Store;

use super::GardenTable;
use super::view::picture;
use crate::message::Spot;
use crate::table::Table;

/// The size of a postcard, in cells.
const COLUMNS: usize = 9;
const ROWS: usize = 5;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum CampaignRequest {
    Show,
    Play { world: String },
    Demo { world: String },
    ChoosePlayer { name: String },
}

impl CampaignRequest {
    /// Gives what the page is to have open next.
    pub(crate) fn obey(self, store: &Store) -> Result<Table, Box<dyn Error>> {
        let game = |name: String| -> Result<_, String> {
            let world = BuiltInWorld::named(&name);
            let world = world.ok_or_else(|| format!("there is no world {}", quoted(&name)))?;
            Ok(LiveGarden::of_campaign(world, store.player()))
        };
        Ok(match self {
            Self::Show => Table::Campaign,
            Self::Play { world } => Table::Garden(GardenTable::new(game(world)?)),
            Self::Demo { world } => Table::Garden(GardenTable::new(game(world)?.demo(fresh_seed()))),
            Self::ChoosePlayer { name } => {
                store.choose_player(&name.parse()?)?;
                Table::Campaign
            }
        })
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct CampaignView {
    player: String,
    /// Everyone who has played, the latest first.
    players: Vec<String>,
    longest_name: usize,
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

/// A corner of a world, with its own top left as the origin.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Postcard {
    width: usize,
    height: usize,
    dirt: Vec<Spot>,
    things: Vec<(Spot, &'static str)>,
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
            player: progress.player.to_string(),
            players: store.players().iter().map(PlayerName::to_string).collect(),
            longest_name: Seat::LONGEST_NAME,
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

impl Postcard {
    fn of(world: BuiltInWorld) -> Self {
        let game = Game::new(&world.world(), 0);
        let (level, corner) = world.postcard;
        let terrain = game.levels()[level - 1].terrain();
        let cells = (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |c| Cell::new(row, c)));
        let spots = cells.map(|cell| {
            (Spot::from(cell), Cell::new(corner.row + cell.row, corner.column + cell.column))
        });
        let is_dirt = |cell: Cell| terrain.tiles()[cell].ground == Ground::Dirt;
        Self {
            width: COLUMNS,
            height: ROWS,
            dirt: spots.clone().filter_map(|(spot, cell)| is_dirt(cell).then_some(spot)).collect(),
            things: spots.filter_map(|(spot, cell)| Some((spot, picture(terrain, cell)?))).collect(),
        }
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
