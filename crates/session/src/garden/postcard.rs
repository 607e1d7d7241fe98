//! A world's picture in the campaign: a corner of it, with the gardener paying a visit.

use common::Cell;
use garden::{BuiltInWorld, Game, Ground};
use serde::Serialize;

use super::view::picture;
use crate::spot::Spot;

const COLUMNS: usize = 9;
const ROWS: usize = 5;
const BEST_SPOT: Cell = Cell::new(2, 2);

/// Its own top left is the origin.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Postcard {
    width: usize,
    height: usize,
    dirt: Vec<Spot>,
    things: Vec<(Spot, &'static str)>,
}

impl Postcard {
    pub(super) fn of(world: BuiltInWorld) -> Self {
        let game = Game::new(&world.world(), 0);
        let (level, corner) = world.postcard;
        let terrain = game.levels()[level - 1].terrain();
        let in_level = |cell: Cell| Cell::new(corner.row + cell.row, corner.column + cell.column);
        let tile = |cell| terrain.tiles()[in_level(cell)];
        let cells = || (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |c| Cell::new(row, c)));

        let bare = cells().filter(|&cell| tile(cell).is_bare());
        let gardener = bare.min_by_key(|cell| cell.squared_distance(BEST_SPOT));
        let things = cells()
            .filter_map(|cell| Some((cell.into(), picture(tile(cell), terrain.is_unlocked())?)))
            .chain(gardener.map(|cell| (cell.into(), "gardener-right")));
        let dirt = cells().filter(|&cell| tile(cell).ground == Ground::Dirt).map(Spot::from);
        Self { width: COLUMNS, height: ROWS, dirt: dirt.collect(), things: things.collect() }
    }
}
