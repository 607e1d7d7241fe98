//! A level's map during play: what lies where, and where a bomb could land.

use common::{Cell, Grid, Random};

use crate::flight_map::FlightMap;
use crate::vacancies::Vacancies;
use crate::{Bonus, Door, Ground, Tile};

/// Only play can put a bomb on dirt, so world files have no letter for it.
const BOMB_ON_DIRT: char = 'i';

/// The counts, the flight map and the vacancies follow every change, so that no event has to scan the map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    tiles: Grid<Tile>,
    pub(crate) flight_map: FlightMap,
    /// The bare cells, but for those that are reserved.
    vacancies: Vacancies,
    carrots: usize,
    bombs: usize,
}

impl Terrain {
    pub(crate) fn new(tiles: Grid<Tile>) -> Self {
        let count = |bonus| tiles.cells_where(|tile| tile.bonus == Some(bonus)).count();
        let mut vacancies = Vacancies::new(tiles.height() * tiles.width());
        tiles.iter().for_each(|(cell, tile)| vacancies.set(tiles.ordinal(cell), tile.is_bare()));
        Self {
            flight_map: FlightMap::of(&tiles),
            vacancies,
            carrots: count(Bonus::Carrots),
            bombs: count(Bonus::Bomb),
            tiles,
        }
    }

    pub fn tiles(&self) -> &Grid<Tile> {
        &self.tiles
    }

    pub fn carrots_left(&self) -> usize {
        self.carrots
    }

    pub fn bombs_on_ground(&self) -> usize {
        self.bombs
    }

    /// Whether the locked doors of this level are open.
    pub fn is_unlocked(&self) -> bool {
        self.carrots == 0
    }

    /// What flying insects read, for a caller that wants it fetched from memory beforehand.
    pub fn flight_memory(&self) -> &[u8] {
        self.flight_map.bytes()
    }

    /// A tile as a player sees it, so a door that has opened is an open one.
    pub fn seen(&self, cell: Cell) -> Tile {
        let has_opened =
            self.is_unlocked() && self.tiles[cell].ground == Ground::Door(Door::Locked);
        if has_opened { Tile::plain(Ground::Door(Door::Forward)) } else { self.tiles[cell] }
    }

    /// What is [seen](Self::seen), in the letters of a world file.
    pub fn letters(&self) -> Grid<char> {
        let letter = |(cell, _)| self.seen(cell).letter().unwrap_or(BOMB_ON_DIRT);
        Grid::new(self.tiles.width(), self.tiles.iter().map(letter).collect())
    }

    pub(crate) fn take_bonus(&mut self, cell: Cell) -> Option<Bonus> {
        let bonus = self.tiles[cell].bonus.take()?;
        self.release(cell);
        self.flight_map.set_bomb(cell, false);
        self.carrots -= usize::from(bonus == Bonus::Carrots);
        self.bombs -= usize::from(bonus == Bonus::Bomb);
        Some(bonus)
    }

    /// Drops a bomb on a random vacant cell, if there is one.
    pub(crate) fn drop_bomb(&mut self, random: &mut Random) -> Option<Cell> {
        let count = Some(self.vacancies.count()).filter(|&count| count > 0)?;
        let cell = self.tiles.nth_cell(self.vacancies.nth(random.below(count)));
        debug_assert!(self.tiles[cell].is_bare());
        self.tiles[cell].bonus = Some(Bonus::Bomb);
        self.reserve(cell);
        self.flight_map.set_bomb(cell, true);
        self.bombs += 1;
        Some(cell)
    }

    /// Keeps bombs off `cell` until it is released.
    pub(crate) fn reserve(&mut self, cell: Cell) {
        self.vacancies.set(self.tiles.ordinal(cell), false);
    }

    pub(crate) fn release(&mut self, cell: Cell) {
        self.vacancies.set(self.tiles.ordinal(cell), self.tiles[cell].is_bare());
    }
}
