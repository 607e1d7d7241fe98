//! A world's picture in the campaign: a corner of it, with the gardener paying a visit.

use common::Cell;
use garden::{BuiltInWorld, Game, Ground, World};
use serde::Serialize;

use super::view::picture;
use crate::spot::Spot;

const COLUMNS: usize = 9;
const WIDE_COLUMNS: usize = 16;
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
        let (level, corner) = world.postcard;
        Self::cut(&world.world(), level, corner, COLUMNS)
    }

    /// A wider strip of a generated world, round its first nest.
    pub(super) fn wide(world: &World) -> Self {
        let tiles = &world.levels()[0];
        let nest = tiles.cells_where(|tile| matches!(tile.ground, Ground::Nest(_))).next();
        let Cell { row, column } = nest.unwrap_or(BEST_SPOT);
        let from = |middle: usize, size: usize, whole: usize| {
            middle.saturating_sub(size / 2).min(whole - size)
        };
        let corner =
            Cell::new(from(row, ROWS, tiles.height()), from(column, WIDE_COLUMNS, tiles.width()));
        Self::cut(world, 1, corner, WIDE_COLUMNS)
    }

    fn cut(world: &World, level: usize, corner: Cell, columns: usize) -> Self {
        let game = Game::new(world, 0);
        let terrain = game.levels()[level - 1].terrain();
        let in_level = |cell: Cell| Cell::new(corner.row + cell.row, corner.column + cell.column);
        let tile = |cell| terrain.tiles()[in_level(cell)];
        let cells = || (0..ROWS).flat_map(|row| (0..columns).map(move |c| Cell::new(row, c)));

        let bare = cells().filter(|&cell| tile(cell).is_bare());
        let gardener = bare.min_by_key(|cell| cell.squared_distance(BEST_SPOT));
        let things = cells()
            .filter_map(|cell| Some((cell.into(), picture(tile(cell), terrain.is_unlocked())?)))
            .chain(gardener.map(|cell| (cell.into(), "gardener-right")));
        let dirt = cells().filter(|&cell| tile(cell).ground == Ground::Dirt).map(Spot::from);
        Self { width: columns, height: ROWS, dirt: dirt.collect(), things: things.collect() }
    }
}
