//! The steps to each goal of one level, from any cell and with any of its carrots left.

use common::{Cell, Grid};

use crate::level_graph::{Goal, LevelGraph, Lock, UNREACHABLE};

/// Which of a level's carrots are left, with a bit for each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Carrots(u16);

impl Carrots {
    pub(super) fn all(graph: &LevelGraph) -> Self {
        Self((1 << graph.carrots.len()) - 1)
    }

    pub(super) fn without(self, nth: usize) -> Self {
        Self(self.0 & !(1 << nth))
    }

    pub(super) fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    fn iter(self) -> impl Iterator<Item = usize> {
        (0..u16::BITS as usize).filter(move |nth| self.0 >> nth & 1 == 1)
    }
}

const GOALS: [Goal; 3] = [Goal::Hedgehog, Goal::Onward, Goal::Back];

pub(super) struct DistanceTable {
    to_carrots: Vec<Grid<u32>>,
    /// For each of [`GOALS`] that the level has.
    approaches: [Option<Approach>; GOALS.len()],
}

struct Approach {
    while_shut: Grid<u32>,
    once_open: Grid<u32>,
    /// By the set of carrots left, then by one of them: the steps from it, by the rest, to the goal.
    tours: Vec<u32>,
}

impl DistanceTable {
    /// The most numbers that the table of `graph` can hold.
    pub(super) fn size(graph: &LevelGraph) -> usize {
        let (cells, carrots) = (graph.tiles.width() * graph.tiles.height(), graph.carrots.len());
        cells * carrots + GOALS.len() * (2 * cells + (carrots << carrots))
    }

    pub(super) fn of(graph: &LevelGraph) -> Self {
        let to_carrot = |&carrot| graph.distances([carrot].into_iter(), Lock::Shut);
        let to_carrots: Vec<_> = graph.carrots.iter().map(to_carrot).collect();
        let approaches = GOALS.map(|goal| {
            graph.goals(goal, Lock::Open).next()?;
            let [while_shut, once_open] =
                [Lock::Shut, Lock::Open].map(|lock| graph.distances(graph.goals(goal, lock), lock));
            let mut approach = Approach { while_shut, once_open, tours: Vec::new() };
            approach.plan_tours(graph, &to_carrots);
            Some(approach)
        });
        Self { to_carrots, approaches }
    }

    pub(super) fn steps(&self, from: Cell, left: Carrots, goal: Goal) -> u32 {
        self.approaches[goal as usize].as_ref().map_or(UNREACHABLE, |approach| {
            approach.while_shut[from].min(approach.by_carrots(from, left, &self.to_carrots))
        })
    }
}

impl Approach {
    /// The Held-Karp algorithm: the tours of each set are built on those of its subsets.
    fn plan_tours(&mut self, graph: &LevelGraph, to_carrots: &[Grid<u32>]) {
        for left in (0..=Carrots::all(graph).0).map(Carrots) {
            for (nth, &carrot) in graph.carrots.iter().enumerate() {
                let others = left.without(nth);
                let steps = if others == left {
                    UNREACHABLE
                } else {
                    self.by_carrots(carrot, others, to_carrots)
                };
                self.tours.push(steps);
            }
        }
    }

    /// The steps to pick all that is `left` and go on to the goal.
    fn by_carrots(&self, from: Cell, left: Carrots, to_carrots: &[Grid<u32>]) -> u32 {
        let tours = &self.tours[usize::from(left.0) * to_carrots.len()..];
        let starting_with = |nth: usize| to_carrots[nth][from].saturating_add(tours[nth]);
        left.iter().map(starting_with).min().unwrap_or(self.once_open[from])
    }
}
