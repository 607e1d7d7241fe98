//! A level's map during play: what lies where, and where a bomb could land.

use common::{Cell, Grid, Random};

use crate::vacancies::Vacancies;
use crate::{Bonus, Door, Ground, Tile};

/// Only play can put a bomb on dirt, so world files have no letter for it.
const BOMB_ON_DIRT: char = 'i';

/// The counts and the vacancies follow every change, so that no event has to scan the map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    tiles: Grid<Tile>,
    /// How many characters stand on each cell.
    crowd: Grid<u32>,
    /// The bare cells with nobody on them.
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
            crowd: tiles.map(|_| 0),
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

    /// The map as a player sees it, so a door that has opened is an open one.
    pub fn letters(&self) -> Grid<char> {
        self.tiles.map(|&tile| {
            let has_opened = self.is_unlocked() && tile.ground == Ground::Door(Door::Locked);
            let seen = if has_opened { Tile::plain(Ground::Door(Door::Forward)) } else { tile };
            seen.letter().unwrap_or(BOMB_ON_DIRT)
        })
    }

    pub(crate) fn take_bonus(&mut self, cell: Cell) -> Option<Bonus> {
        let bonus = self.changing(cell, |tile, _| tile.bonus.take())?;
        self.carrots -= usize::from(bonus == Bonus::Carrots);
        self.bombs -= usize::from(bonus == Bonus::Bomb);
        Some(bonus)
    }

    /// Drops a bomb on a random vacant cell, if there is one.
    pub(crate) fn drop_bomb(&mut self, random: &mut Random) {
        if self.vacancies.count() > 0 {
            let cell =
                self.tiles.nth_cell(self.vacancies.nth(random.below(self.vacancies.count())));
            debug_assert!(self.is_vacant(cell));
            self.changing(cell, |tile, _| tile.bonus = Some(Bonus::Bomb));
            self.bombs += 1;
        }
    }

    pub(crate) fn enter(&mut self, cell: Cell) {
        self.changing(cell, |_, crowd| *crowd += 1);
    }

    pub(crate) fn leave(&mut self, cell: Cell) {
        self.changing(cell, |_, crowd| *crowd -= 1);
    }

    fn is_vacant(&self, cell: Cell) -> bool {
        self.tiles[cell].is_bare() && self.crowd[cell] == 0
    }

    fn changing<T>(&mut self, cell: Cell, change: impl FnOnce(&mut Tile, &mut u32) -> T) -> T {
        let result = change(&mut self.tiles[cell], &mut self.crowd[cell]);
        self.vacancies.set(self.tiles.ordinal(cell), self.is_vacant(cell));
        result
    }
}
