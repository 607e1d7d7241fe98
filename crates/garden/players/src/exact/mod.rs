//! The proven shortest route, by an A* search over the gardener's cell and progress.
//!
//! Each level first gets a table of distances. A table is too low only where the way back through a door
//! is longer than it assumes, so the search seldom leaves the route that it ends up with.

mod distance_table;
mod progress;

use common::Cell;
use garden::{Bonus, Game, Ground, Heading, Tile};
use indexmap::IndexMap;
use pathfinding::prelude::astar;

use crate::level_graph::{LevelGraph, UNREACHABLE};
use distance_table::DistanceTable;
use progress::{Beyond, Progress};

/// In one level. Each more would double the size of its table.
pub(crate) const MOST_CARROTS: usize = 14;

/// Enough for the largest world with the most carrots in each of four levels.
const MOST_TABLE_ENTRIES: usize = 90_000_000;

/// Steps tried and levels copied, after which the search gives up.
const MOST_WORK: usize = 8_000_000;

/// The cost of a step, which no sum of tile penalties can outweigh.
const STEP: u64 = 1 << 32;

/// Added to each step still to go, so that among equal routes the search finishes one first.
const TIE_BREAK: u64 = 2;

/// `None` if there is no route, or if finding the shortest would take too much time or memory.
pub(crate) fn shortest_route(game: &Game, graphs: &[LevelGraph]) -> Option<Vec<Heading>> {
    if graphs.iter().any(|graph| graph.carrots.len() > MOST_CARROTS)
        || graphs.iter().map(DistanceTable::size).fold(0, usize::saturating_add)
            > MOST_TABLE_ENTRIES
    {
        return None;
    }
    let tables = graphs.iter().map(DistanceTable::of).collect();
    let mut search = Search { graphs, tables, progresses: IndexMap::new(), work: 0 };
    let progress = search.remember(Progress::of(game, graphs));
    let start = search.position(game.gardener().cell(), progress)?;
    let (positions, _) = astar(
        &start,
        |&position| search.successors(position),
        |position| u64::from(position.steps_to_go) * (STEP + TIE_BREAK),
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
    graphs: &'a [LevelGraph<'a>],
    tables: Vec<DistanceTable>,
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
        let graph = &self.graphs[progress.here];
        let to = heading.neighbour(graph.tiles.nth_cell(from.ordinal as usize), graph.tiles);
        let to = to.filter(|&cell| graph.is_walkable(cell))?;
        self.work += 1;
        let (changed, arrival) = match graph.tiles[to].ground {
            Ground::Hedgehog => return Some((Position { steps_to_go: 0, ..from }, STEP)),
            Ground::Door(door) => {
                let (next, arrival) = progress.passing(door, to, self.graphs)?;
                (Some(next), arrival)
            }
            _ => (graph.carrots.binary_search(&to).ok().and_then(|nth| progress.picking(nth)), to),
        };
        let progress = changed.map_or(from.progress, |next| self.remember(next));
        Some((self.position(arrival, progress)?, STEP + tile_penalty(graph.tiles[to])))
    }

    fn position(&self, cell: Cell, index: u32) -> Option<Position> {
        let (progress, &beyond) = self.progresses.get_index(index as usize)?;
        let steps_to_go = progress.estimate(cell, beyond, &self.tables);
        let ordinal = self.graphs[progress.here].tiles.ordinal(cell) as u32;
        (steps_to_go != UNREACHABLE).then_some(Position { ordinal, progress: index, steps_to_go })
    }

    fn remember(&mut self, progress: Progress) -> u32 {
        self.work += self.graphs.len();
        let entry = self.progresses.entry(progress);
        let index = entry.index() as u32;
        entry.or_insert_with_key(|progress| progress.beyond(self.graphs, &self.tables));
        index
    }
}

/// Steers the choice between routes of one length away from dirt and rotten cores.
fn tile_penalty(tile: Tile) -> u64 {
    match tile {
        Tile { bonus: Some(Bonus::Core), .. } => 30,
        Tile { ground: Ground::Dirt, .. } => 1,
        _ => 0,
    }
}
