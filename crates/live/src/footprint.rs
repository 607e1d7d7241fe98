//! A small file can describe a huge game. This measures one.

use chase::Chase;
use garden::Game;

/// About how many cells take the memory of one animal, nest or turn.
pub(crate) const CELLS_A_THING: usize = 20;

pub trait Footprint {
    /// Roughly the memory that it takes, counted in cells.
    fn footprint(&self) -> usize;
}

impl Footprint for Chase {
    fn footprint(&self) -> usize {
        let animals = self.squirrels().len() + self.terriers().len();
        self.scenery().height() * self.scenery().width() + CELLS_A_THING * animals
    }
}

impl Footprint for Game {
    fn footprint(&self) -> usize {
        let levels = self.levels().iter().map(|level| {
            let (cells, things) =
                (level.terrain().tiles(), 1 + level.nests().len() + level.insects().len());
            cells.height() * cells.width() + CELLS_A_THING * things
        });
        levels.sum()
    }
}
