//! The solver's route as a list of stops, so that the autopilot may stray between them.

use std::collections::HashMap;

use common::Cell;
use garden::{Bonus, Game, Ground, Heading, Tile};
use pathfinding::prelude::dijkstra_reach;

use crate::level_graph::is_walkable;
use crate::walker::Walker;
use crate::{Landmark, route};

/// The effort of a step on grass. Dirt and cores add to it.
pub(super) const STEP_EFFORT: u32 = 4;

/// How much farther from a stop than where it set out the autopilot may go.
const MOST_DETOUR: u32 = 12 * STEP_EFFORT;

/// A [`Landmark`] on the route.
#[derive(Clone, Copy, Debug)]
struct Stop {
    level_number: usize,
    cell: Cell,
}

#[derive(Clone, Debug)]
pub(super) struct Waypoints {
    /// The next one is last.
    stops: Vec<Stop>,
    /// From each cell that it may stray to, the effort to reach the next stop.
    efforts: HashMap<Cell, u32>,
    /// The least of those efforts that has been left so far.
    nearest: u32,
}

impl Waypoints {
    /// It has no stops if the game can't be won.
    pub(super) fn new(game: &Game) -> Self {
        let mut stops = Vec::new();
        let mut walker = Walker::new(game);
        for heading in route(game).unwrap_or_default() {
            let (cell, tile) = walker.ahead(heading);
            if Landmark::on(tile).is_some() {
                stops.push(Stop { level_number: walker.game().level_number(), cell });
            }
            if walker.step(heading).is_break() {
                break;
            }
        }
        stops.reverse();
        Self { stops, efforts: HashMap::new(), nearest: u32::MAX }
    }

    pub(super) fn has_stops(&self) -> bool {
        !self.stops.is_empty()
    }

    /// Crosses off the stops that have been reached, and gives the next.
    pub(super) fn next_stop(&mut self, game: &Game) -> Option<Cell> {
        let tiles = game.level().terrain().tiles();
        let is_done = |stop: &mut Stop| {
            stop.level_number != game.level_number() || is_picked(tiles[stop.cell])
        };
        while self.stops.pop_if(is_done).is_some() {
            self.efforts.clear();
        }
        let stop = self.stops.last()?.cell;
        if self.efforts.is_empty() {
            (self.efforts, self.nearest) = (efforts_to(stop, game), u32::MAX);
        }
        Some(stop)
    }

    /// `None` for a cell that is blocked, or too far out of the way.
    pub(super) fn effort_from(&self, cell: Cell) -> Option<u32> {
        self.efforts.get(&cell).copied()
    }

    /// Notes a move to `cell`, and says whether it is the nearest yet to the next stop.
    pub(super) fn comes_nearer_than_ever(&mut self, cell: Cell) -> bool {
        let nearer = self.effort_from(cell).filter(|&effort| effort < self.nearest);
        self.nearest = nearer.unwrap_or(self.nearest);
        nearer.is_some()
    }
}

pub(super) fn effort(tile: Tile) -> u32 {
    match tile {
        Tile { bonus: Some(Bonus::Core), .. } => 5 * STEP_EFFORT,
        Tile { ground: Ground::Dirt, .. } => STEP_EFFORT + 1,
        _ => STEP_EFFORT,
    }
}

fn is_picked(stop: Tile) -> bool {
    stop.ground == Ground::Dirt && stop.bonus != Some(Bonus::Carrots)
}

/// Searches outwards from `stop`, and no farther than is needed, because a level may be huge.
fn efforts_to(stop: Cell, game: &Game) -> HashMap<Cell, u32> {
    let (tiles, gardener) = (game.level().terrain().tiles(), game.gardener().cell());
    let is_open = |cell: Cell| {
        let ground = tiles[cell].ground;
        is_walkable(ground, game.settings()) && !matches!(ground, Ground::Door(_))
    };
    let ways_in = |&onto: &Cell| {
        let neighbours = Heading::around(onto, tiles).map(|(_, from)| from);
        neighbours.filter(move |&from| is_open(from)).map(move |from| (from, effort(tiles[onto])))
    };
    let mut efforts = HashMap::new();
    let mut limit = u32::MAX;
    for reached in dijkstra_reach(&stop, ways_in) {
        if reached.total_cost > limit {
            break;
        }
        if reached.node.squared_distance(gardener) == 1 {
            limit = limit.min(reached.total_cost + effort(tiles[reached.node]) + MOST_DETOUR);
        }
        efforts.insert(reached.node, reached.total_cost);
    }
    efforts
}
