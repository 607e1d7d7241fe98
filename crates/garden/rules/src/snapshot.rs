//! A game's state apart from its world, for saving. Its field names are a stored format.

use common::{Cell, Grid, Random};
use serde::{Deserialize, Serialize};

use crate::{Bonus, Game, Gardener, Insect, Level, Script, Settings, Status, Tile, World};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    clock: u64,
    level_index: usize,
    gardener: Gardener,
    random: Random,
    levels: Vec<LevelSnapshot>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct LevelSnapshot {
    clock: u64,
    last_exit: Option<Cell>,
    /// Only the cells that differ from the world's.
    bonuses: Vec<(Cell, Option<Bonus>)>,
    insects: Vec<Insect>,
    insects_so_far: u64,
}

impl Game {
    /// `world` is the one that this game began with.
    pub fn snapshot(&self, world: &World) -> Snapshot {
        let levels = self.levels.iter().zip(&world.levels).map(|(level, original)| {
            let tiles = level.terrain.tiles().iter();
            let changed = tiles.filter(|&(cell, tile)| *tile != original[cell]);
            LevelSnapshot {
                clock: level.clock,
                last_exit: level.last_exit,
                bonuses: changed.map(|(cell, tile)| (cell, tile.bonus)).collect(),
                insects: level.insects.clone(),
                insects_so_far: level.insects_so_far,
            }
        });
        Snapshot {
            clock: self.clock,
            level_index: self.here,
            gardener: self.gardener.clone(),
            random: self.random.clone(),
            levels: levels.collect(),
        }
    }

    /// The game that `snapshot` was taken of, or `None` when it does not fit `world`.
    ///
    /// A snapshot leaves out the pace: see [`Game::note_step_at`].
    pub fn restore(world: &World, snapshot: Snapshot) -> Option<Self> {
        let Snapshot { clock, level_index, gardener, random, levels } = snapshot;
        let fits = levels.len() == world.levels.len()
            && world.levels.get(level_index)?.contains(gardener.cell())
            && clock <= Script::LONGEST
            && levels.iter().all(|level| level.clock <= clock)
            && gardener.fits(clock, &world.settings);
        let levels = fits.then_some(levels)?.into_iter().zip(&world.levels);
        let levels = levels.map(|(level, tiles)| level.restore(tiles, &world.settings));
        let levels = levels.collect::<Option<Vec<Level>>>()?;

        let (settings, here) = (world.settings, level_index);
        let mut game = Self { settings, levels, here, gardener, clock, random, may_step_from: 0 };
        let level = &mut game.levels[level_index];
        level.schedule_insects(game.gardener.cell());
        let is_overdue = level.insects.iter().any(|insect| {
            insect.next_event(game.gardener.cell()).is_some_and(|time| time <= level.clock)
        });
        (!is_overdue || game.status() != Status::Playing).then_some(game)
    }
}

impl LevelSnapshot {
    fn restore(self, original: &Grid<Tile>, settings: &Settings) -> Option<Level> {
        let changed = self.bonuses.iter().map(|(cell, _)| *cell);
        let mut cells =
            changed.chain(self.last_exit).chain(self.insects.iter().map(|insect| insect.cell));
        if !cells.all(|cell| original.contains(cell))
            || !self.insects.iter().all(|i| i.fits(self.clock, settings))
            || self.insects_so_far > u64::MAX / 2
        {
            return None;
        }
        let mut tiles = original.clone();
        self.bonuses.into_iter().for_each(|(cell, bonus)| tiles[cell].bonus = bonus);
        let mut level = Level::new(&tiles);
        (level.clock, level.last_exit) = (self.clock, self.last_exit);
        (level.insects, level.insects_so_far) = (self.insects, self.insects_so_far);
        level.schedule_spawn();
        Some(level)
    }
}
