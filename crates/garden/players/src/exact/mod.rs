//! The proven shortest route, by an A* search over the gardener's cell and progress.
//!
//! Each level is first charted on its own. The charts are out only where the way back through a door
//! is longer than they assume, so the search seldom leaves the route that it ends up with.

mod chart;
mod progress;

use common::Cell;
use garden::{Bonus, Game, Ground, Heading, Tile};
use indexmap::IndexMap;
use pathfinding::prelude::astar;

use crate::floor::{Floor, NEVER};
use chart::Chart;
use progress::{Beyond, Progress};

/// In one level. Each more would double the size of its chart.
pub(crate) const MOST_CARROTS: usize = 14;

/// Enough for the largest world with the most carrots in each of four levels.
const MOST_CHARTED: usize = 90_000_000;

/// Steps tried and levels copied, after which the search gives up.
const MOST_WORK: usize = 8_000_000;

/// The cost of a step, which no sum of discomforts can outweigh.
const STEP: u64 = 1 << 32;

/// Added to each step still to go, so that among equal routes the search presses on with one.
const HASTE: u64 = 2;

/// `None` if there is no route, or if finding the shortest would take too much time or memory.
pub(crate) fn shortest_route(game: &Game, floors: &[Floor]) -> Option<Vec<Heading>> {
    if floors.iter().any(|floor| floor.carrots.len() > MOST_CARROTS)
        || floors.iter().map(Chart::size).sum::<usize>() > MOST_CHARTED
    {
        return None;
    }
    let charts = floors.iter().map(Chart::of).collect();
    let mut search = Search { floors, charts, progresses: IndexMap::new(), work: 0 };
    let progress = search.remember(Progress::of(game, floors));
    let start = search.position(game.gardener().cell(), progress)?;
    let (positions, _) = astar(
        &start,
        |&position| search.successors(position),
        |position| u64::from(position.steps_to_go) * (STEP + HASTE),
        |position| position.steps_to_go == 0,
    )?;
    if search.work > MOST_WORK {
        return None;
    }
    let heading_between = |&[from, to]: &[Position; 2]| {
        Heading::ALL
            .into_iter()
            .find(|&way| search.step(from, way).is_some_and(|step| step.0 == to))
    };
    positions.array_windows().map(heading_between).collect()
}

/// Small, because a search may hold millions.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    /// The cell's place in reading order.
    ordinal: u32,
    /// An index into [`Search::progresses`].
    progress: u32,
    steps_to_go: u32,
}

struct Search<'a> {
    floors: &'a [Floor<'a>],
    charts: Vec<Chart>,
    progresses: IndexMap<Progress, Beyond>,
    work: usize,
}

impl Search<'_> {
    fn successors(&mut self, from: Position) -> Vec<(Position, u64)> {
        if self.work > MOST_WORK {
            return Vec::new();
        }
        Heading::ALL.into_iter().filter_map(|heading| self.step(from, heading)).collect()
    }

    /// Where a step leads and what it costs, unless it is refused or leads away from every hedgehog.
    fn step(&mut self, from: Position, heading: Heading) -> Option<(Position, u64)> {
        let (progress, _) = self.progresses.get_index(from.progress as usize)?;
        let floor = &self.floors[progress.here];
        let to = heading.neighbour(floor.tiles.nth_cell(from.ordinal as usize), floor.tiles);
        let to = to.filter(|&cell| floor.is_walkable(cell))?;
        self.work += 1;
        let (changed, arrival) = match floor.tiles[to].ground {
            Ground::Hedgehog => return Some((Position { steps_to_go: 0, ..from }, STEP)),
            Ground::Door(door) => {
                let (next, arrival) = progress.passing(door, to, self.floors)?;
                (Some(next), arrival)
            }
            _ => (floor.carrots.binary_search(&to).ok().and_then(|nth| progress.picking(nth)), to),
        };
        let progress = changed.map_or(from.progress, |next| self.remember(next));
        Some((self.position(arrival, progress)?, STEP + discomfort(floor.tiles[to])))
    }

    fn position(&self, cell: Cell, index: u32) -> Option<Position> {
        let (progress, &beyond) = self.progresses.get_index(index as usize)?;
        let steps_to_go = progress.estimate(cell, beyond, &self.charts);
        let ordinal = self.floors[progress.here].tiles.ordinal(cell) as u32;
        (steps_to_go != NEVER).then_some(Position { ordinal, progress: index, steps_to_go })
    }

    fn remember(&mut self, progress: Progress) -> u32 {
        self.work += self.floors.len();
        let entry = self.progresses.entry(progress);
        let index = entry.index() as u32;
        entry.or_insert_with_key(|progress| progress.beyond(self.floors, &self.charts));
        index
    }
}

/// Steers the choice between routes of one length away from dirt and rotten cores.
fn discomfort(tile: Tile) -> u64 {
    match tile {
        Tile { bonus: Some(Bonus::Core), .. } => 30,
        Tile { ground: Ground::Dirt, .. } => 1,
        _ => 0,
    }
}
