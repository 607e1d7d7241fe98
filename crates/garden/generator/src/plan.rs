//! A level while it is drawn, in the letters of a world file.

use common::{Cell, Grid};
use garden::{Heading, Tile};

use crate::area::Area;

pub(crate) const GRASS: char = 'G';
pub(crate) const DIRT: char = 'L';
pub(crate) const TREE: char = 'T';
pub(crate) const FLOWERS: char = 'O';
pub(crate) const WASP_NEST: char = 'n';
pub(crate) const HORNET_NEST: char = 'N';
pub(crate) const HEDGEHOG: char = 'H';
pub(crate) const LOCKED_DOOR: char = 'D';
pub(crate) const DOOR_BACK: char = '<';
pub(crate) const CARROTS: char = 'F';
pub(crate) const APPLE: char = '+';
pub(crate) const CORE: char = '-';

pub(crate) struct Plan {
    pub(crate) letters: Grid<char>,
    /// Where carrots or the hedgehog would look at home.
    pub(crate) spots: Vec<Cell>,
}

impl Plan {
    pub(crate) fn of_trees(height: usize, width: usize) -> Self {
        Self { letters: Grid::filled(height, width, TREE), spots: Vec::new() }
    }

    /// All but the outermost trees.
    pub(crate) fn inside(&self) -> Area {
        Area::at(Cell::new(0, 0), self.letters.height(), self.letters.width()).inset(1)
    }

    /// The outermost trees stay.
    pub(crate) fn paint(&mut self, cells: impl IntoIterator<Item = Cell>, letter: char) {
        let inside = self.inside();
        for cell in cells.into_iter().filter(|&cell| inside.contains(cell)) {
            self.letters[cell] = letter;
        }
    }

    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        Tile::lettered(self.letters[cell]).is_some_and(|tile| tile.ground.cost().is_ok())
    }

    /// Where the gardener can walk. No route leads across a door, and those are in the outermost trees.
    pub(crate) fn open_cells(&self) -> Grid<bool> {
        let mut open = self.letters.map(|_| false);
        self.inside().cells().for_each(|cell| open[cell] = self.is_open(cell));
        open
    }

    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Heading::around(cell, &self.letters).map(|(_, neighbour)| neighbour)
    }

    pub(crate) fn rows(&self) -> Vec<String> {
        self.letters.rows().map(String::from_iter).collect()
    }
}
