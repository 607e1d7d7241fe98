//! A small file can describe a huge game. This measures one, and bounds the replay of a stranger's.

use std::time::{Duration, Instant};

use crate::{LiveChase, LiveGame, LiveGarden, LiveRace, Replay};

/// About how many cells take the memory of one animal, nest or turn.
const CELLS_A_THING: usize = 20;

pub trait Bulk {
    /// Roughly the memory that it takes, counted in cells.
    fn bulk(&self) -> usize;
}

/// How much a game may grow, and until when its record may be played.
#[derive(Clone, Copy)]
pub struct Bounds(Option<(usize, Instant)>);

impl Bounds {
    pub const NONE: Self = Self(None);

    /// The time counts from now.
    pub fn new(most_bulk: usize, time: Duration) -> Self {
        Self(Some((most_bulk, Instant::now() + time)))
    }

    pub(crate) fn check(self, game: &impl Bulk) -> Result<(), String> {
        match self.0 {
            Some((most_bulk, deadline)) if game.bulk() > most_bulk || Instant::now() > deadline => {
                Err("this game is too big to replay here".to_owned())
            }
            _ => Ok(()),
        }
    }
}

impl Bulk for LiveRace {
    fn bulk(&self) -> usize {
        CELLS_A_THING * self.finished_turns()
    }
}

impl Bulk for LiveChase {
    fn bulk(&self) -> usize {
        let (chase, cells) = (self.chase(), self.chase().scenery());
        let animals = chase.squirrels().len() + chase.terriers().len();
        cells.height() * cells.width() + CELLS_A_THING * animals
    }
}

impl Bulk for LiveGarden {
    fn bulk(&self) -> usize {
        let levels = self.game().levels().iter().map(|level| {
            let (cells, things) =
                (level.terrain().tiles(), 1 + level.nests().len() + level.insects().len());
            cells.height() * cells.width() + CELLS_A_THING * things
        });
        levels.sum()
    }
}

impl Bulk for LiveGame {
    fn bulk(&self) -> usize {
        match self {
            Self::Race(race) => race.bulk(),
            Self::Chase(chase) => chase.bulk(),
            Self::Garden(garden) => garden.bulk(),
        }
    }
}

impl Bulk for Replay {
    fn bulk(&self) -> usize {
        self.whole().bulk().max(self.shown().bulk())
    }
}
