//! A series of gardens as its file describes them, before play.

use common::{Cell, Grid};

use crate::{Bonus, Door, Ground, Settings, Tile};

/// A checked world: it has a start, and a door back wherever a door forward leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub(crate) levels: Vec<Grid<Tile>>,
    pub(crate) start: Cell,
    pub(crate) settings: Settings,
}

impl World {
    pub fn levels(&self) -> &[Grid<Tile>] {
        &self.levels
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Turns each placed bomb into grass, and counts them. The course's own games have no letter for one.
    pub fn remove_bombs(&mut self) -> usize {
        let mut count = 0;
        for level in &mut self.levels {
            let bombs: Vec<Cell> =
                level.cells_where(|tile| tile.bonus == Some(Bonus::Bomb)).collect();
            bombs.iter().for_each(|&cell| level[cell].bonus = None);
            count += bombs.len();
        }
        count
    }

    /// Each level as rows of map letters.
    pub fn letters(&self) -> Vec<Vec<String>> {
        let rows_of = |(nth, level): (usize, &Grid<Tile>)| {
            let mut letters = level.map(|tile| tile.letter().expect("it was read from a letter"));
            if nth == 0 {
                letters[self.start] = Tile::START;
            }
            letters.rows().map(String::from_iter).collect()
        };
        self.levels.iter().enumerate().map(rows_of).collect()
    }
}

/// Where a gardener who comes from the level before arrives.
pub(crate) fn entrance(level: &Grid<Tile>) -> Option<Cell> {
    level.cells_where(|tile| tile.ground == Ground::Door(Door::Back)).next()
}
