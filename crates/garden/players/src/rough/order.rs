//! A short order in which to pick many carrots: the nearest first, then improved by local changes.

use common::Cell;

use crate::level_graph::{Goal, LevelGraph, Lock};

/// Ordering takes a search of the level for each carrot, and then time that grows with their cube.
const MOST_CARROTS: usize = 200;

/// Shared out equally among the levels.
const MOST_CELLS_SEARCHED: usize = 20_000_000;

/// The carrots of `graph` on the way from `from` to `goal`. Empty if they are too many to order.
pub(super) fn short_tour(
    graph: &LevelGraph,
    from: Cell,
    goal: Goal,
    level_count: usize,
) -> Vec<Cell> {
    let (count, cells) = (graph.carrots.len(), graph.tiles.width() * graph.tiles.height());
    if count > MOST_CARROTS || (count * cells).saturating_mul(level_count) > MOST_CELLS_SEARCHED {
        return Vec::new();
    }
    let stops: Vec<Cell> = [from].into_iter().chain(graph.carrots.iter().copied()).collect();
    let steps = Steps::between(graph, &stops, goal);
    let mut tour = steps.nearest_first();
    while steps.reverse_stretches(&mut tour) | steps.move_stops(&mut tour) {}
    tour[1..=count].iter().map(|&stop| stops[stop]).collect()
}

/// A triangle of distances. The start is stop 0, and the goal is the last.
struct Steps(Vec<Vec<u32>>);

impl Steps {
    fn between(graph: &LevelGraph, stops: &[Cell], goal: Goal) -> Self {
        let to_stops = stops.iter().map(|&stop| graph.distances([stop].into_iter(), Lock::Shut));
        let to_goal = graph.distances(graph.goals(goal, Lock::Open), Lock::Open);
        let rows = to_stops.chain([to_goal]).enumerate();
        Self(rows.map(|(nth, to)| stops[..nth].iter().map(|&stop| to[stop]).collect()).collect())
    }

    fn apart(&self, a: usize, b: usize) -> u64 {
        self.0[a.max(b)][a.min(b)].into()
    }

    fn nearest_first(&self) -> Vec<usize> {
        let mut tour: Vec<usize> = (0..self.0.len()).collect();
        let goal = tour.len() - 1;
        for next in 1..goal {
            let nearest = (next..goal).min_by_key(|&nth| self.apart(tour[next - 1], tour[nth]));
            tour.swap(next, nearest.unwrap_or(next));
        }
        tour
    }

    /// Walks any stretch backwards where that is shorter (2-opt), and says whether there was one.
    fn reverse_stretches(&self, tour: &mut [usize]) -> bool {
        let mut is_shorter = false;
        for first in 1..tour.len() - 1 {
            for last in first + 1..tour.len() - 1 {
                let ends = |a, b| self.apart(tour[first - 1], a) + self.apart(b, tour[last + 1]);
                if ends(tour[last], tour[first]) < ends(tour[first], tour[last]) {
                    tour[first..=last].reverse();
                    is_shorter = true;
                }
            }
        }
        is_shorter
    }

    /// Moves each carrot to where it is the least detour, and says whether any moved.
    fn move_stops(&self, tour: &mut Vec<usize>) -> bool {
        let mut is_shorter = false;
        for nth in 1..tour.len() - 1 {
            let stop = tour.remove(nth);
            let detour = |place: usize| {
                let (before, after) = (tour[place - 1], tour[place]);
                (self.apart(before, stop) + self.apart(stop, after)).cast_signed()
                    - self.apart(before, after).cast_signed()
            };
            let best = (1..tour.len()).min_by_key(|&place| (detour(place), place != nth));
            is_shorter |= best != Some(nth);
            tour.insert(best.unwrap_or(nth), stop);
        }
        is_shorter
    }
}
