//! All that a flying insect asks of the map, in a byte a cell. Flying is most of the work of a
//! crowded garden, and reading the tiles for it takes several times the memory.

use common::{Cell, Grid, Random};

use crate::{Bonus, Heading, Tile};

/// The low bits say for each heading whether an insect can leave that way.
const EXITS: u8 = (1 << Heading::ALL.len()) - 1;
const BOMB: u8 = EXITS + 1;

/// For each set of exits, its headings in their usual order and their number. It is a table
/// because no processor can guess where the trees are.
static HEADINGS: [([Heading; 4], u8); EXITS as usize + 1] = {
    let mut table = [(Heading::ALL, 0); _];
    let mut nth = 0;
    while nth < table.len() * Heading::ALL.len() {
        let (exits, heading) = (nth / Heading::ALL.len(), Heading::ALL[nth % Heading::ALL.len()]);
        if exits as u8 & bit(heading) != 0 {
            let (headings, count) = &mut table[exits];
            headings[*count as usize] = heading;
            *count += 1;
        }
        nth += 1;
    }
    table
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FlightMap(Grid<u8>);

impl FlightMap {
    pub(crate) fn of(tiles: &Grid<Tile>) -> Self {
        let byte = |(cell, tile): (Cell, &Tile)| {
            let ways = Heading::around(cell, tiles);
            let exits = ways.filter(|&(_, to)| tiles[to].ground.lets_insects_pass());
            let bomb = if tile.bonus == Some(Bonus::Bomb) { BOMB } else { 0 };
            exits.fold(bomb, |byte, (heading, _)| byte | bit(heading))
        };
        Self(Grid::new(tiles.width(), tiles.iter().map(byte).collect()))
    }

    /// A random way out of `cell` and where it leads, if there is one.
    #[inline]
    pub(crate) fn choose_exit(&self, cell: Cell, random: &mut Random) -> Option<(Heading, Cell)> {
        let (headings, count) = &HEADINGS[usize::from(self.0[cell] & EXITS)];
        let heading = (*count > 0).then(|| headings[random.below(usize::from(*count))])?;
        Some((heading, heading.neighbour(cell, &self.0)?))
    }

    pub(crate) fn has_bomb(&self, cell: Cell) -> bool {
        self.0[cell] & BOMB != 0
    }

    pub(crate) fn set_bomb(&mut self, cell: Cell, has_bomb: bool) {
        self.0[cell] = self.0[cell] & EXITS | if has_bomb { BOMB } else { 0 };
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        self.0.values()
    }
}

const fn bit(heading: Heading) -> u8 {
    1 << heading as u8
}
