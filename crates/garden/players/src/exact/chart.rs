//! The steps to each goal of one level, from any cell and with any of its carrots left.

use common::{Cell, Grid};

use crate::floor::{Floor, Goal, Lock, NEVER};

/// Which of a floor's carrots are left, with a bit for each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Carrots(u16);

impl Carrots {
    pub(super) fn all(floor: &Floor) -> Self {
        Self((1 << floor.carrots.len()) - 1)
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

pub(super) struct Chart {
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

impl Chart {
    /// The most numbers that the chart of `floor` can hold.
    pub(super) fn size(floor: &Floor) -> usize {
        let (cells, carrots) = (floor.tiles.width() * floor.tiles.height(), floor.carrots.len());
        cells * carrots + GOALS.len() * (2 * cells + (carrots << carrots))
    }

    pub(super) fn of(floor: &Floor) -> Self {
        let to_carrot = |&carrot| floor.distances([carrot].into_iter(), Lock::Shut);
        let to_carrots: Vec<_> = floor.carrots.iter().map(to_carrot).collect();
        let approaches = GOALS.map(|goal| {
            floor.goals(goal, Lock::Open).next()?;
            let [while_shut, once_open] =
                [Lock::Shut, Lock::Open].map(|lock| floor.distances(floor.goals(goal, lock), lock));
            let mut approach = Approach { while_shut, once_open, tours: Vec::new() };
            approach.plan_tours(floor, &to_carrots);
            Some(approach)
        });
        Self { to_carrots, approaches }
    }

    pub(super) fn steps(&self, from: Cell, left: Carrots, goal: Goal) -> u32 {
        self.approaches[goal as usize].as_ref().map_or(NEVER, |approach| {
            approach.while_shut[from].min(approach.by_carrots(from, left, &self.to_carrots))
        })
    }
}

impl Approach {
    /// The Held-Karp algorithm: the tours of each set are built on those of its subsets.
    fn plan_tours(&mut self, floor: &Floor, to_carrots: &[Grid<u32>]) {
        for left in (0..=Carrots::all(floor).0).map(Carrots) {
            for (nth, &carrot) in floor.carrots.iter().enumerate() {
                let others = left.without(nth);
                let steps = if others == left {
                    NEVER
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
