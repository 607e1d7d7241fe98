//! Where the insects that were seen are likely to be, given that each move is a fair draw.

use std::collections::BTreeMap;

use common::{Cell, Grid};
use garden::{Game, Heading, STEP_PAUSE, Species, Tile};

use super::sighting::Sighting;

/// How many turns of one step each it looks ahead.
pub(super) const HORIZON: usize = 6;

/// The expected number of insects on each cell. Ordered, so that sums always round the same way.
type Swarm = BTreeMap<Cell, f32>;

/// For each coming turn, the harm to expect from spending it on a cell.
pub(super) struct Forecast([BTreeMap<Cell, f32>; HORIZON]);

impl Forecast {
    pub(super) fn new(game: &Game, seen: Option<&Sighting>, harm: impl Fn(Species) -> f32) -> Self {
        let mut forecast = Self(Default::default());
        if let Some(seen) = seen {
            Species::ALL.into_iter().for_each(|kind| forecast.add(game, seen, kind, harm(kind)));
        }
        forecast
    }

    pub(super) fn harm(&self, turn: usize, cell: Cell) -> f32 {
        self.0[turn].get(&cell).copied().unwrap_or_default()
    }

    fn add(&mut self, game: &Game, seen: &Sighting, species: Species, harm: f32) {
        let (now, tiles) = (game.level().clock(), game.level().terrain().tiles());
        let moves = |from, to| species.moves_between(from, to, game.settings());
        let reach = HORIZON + moves(seen.time, now + HORIZON as u64 * STEP_PAUSE) as usize;
        let mut swarm = Swarm::new();
        for &(cell, kind) in &seen.insects {
            if kind == species && steps_apart(cell, game.gardener().cell()) <= reach {
                *swarm.entry(cell).or_default() += 1.0;
            }
        }
        for _ in 0..moves(seen.time, now) {
            swarm = after_a_move(&swarm, tiles);
        }
        for (harms, start) in self.0.iter_mut().zip((now..).step_by(STEP_PAUSE as usize)) {
            // The gardener meets those that are there already, and those that come during the turn.
            let mut count = |swarm: &Swarm| {
                swarm
                    .iter()
                    .for_each(|(&cell, share)| *harms.entry(cell).or_default() += share * harm);
            };
            count(&swarm);
            for _ in 0..moves(start, start + STEP_PAUSE) {
                swarm = after_a_move(&swarm, tiles);
                count(&swarm);
            }
        }
    }
}

fn after_a_move(swarm: &Swarm, tiles: &Grid<Tile>) -> Swarm {
    let mut moved = Swarm::new();
    for (&from, share) in swarm {
        let ways = || {
            let neighbours = Heading::around(from, tiles).map(|(_, cell)| cell);
            neighbours.filter(|&cell| tiles[cell].ground.lets_insects_pass())
        };
        match ways().count() {
            0 => *moved.entry(from).or_default() += share,
            count => ways().for_each(|to| *moved.entry(to).or_default() += share / count as f32),
        }
    }
    moved
}

fn steps_apart(a: Cell, b: Cell) -> usize {
    a.row.abs_diff(b.row) + a.column.abs_diff(b.column)
}
