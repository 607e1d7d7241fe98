//! How many steps each cell is from one of them.

use std::collections::VecDeque;

use common::{Cell, Grid};
use garden::Heading;

pub(crate) struct Distances(Grid<Option<u16>>);

impl Distances {
    pub(crate) fn from(origin: Cell, open: &Grid<bool>) -> Self {
        let mut steps = open.map(|_| None);
        steps[origin] = Some(0);
        let mut queue = VecDeque::from([(origin, 0)]);
        while let Some((cell, so_far)) = queue.pop_front() {
            for (_, next) in Heading::around(cell, open) {
                if open[next] && steps[next].is_none() {
                    steps[next] = Some(so_far + 1);
                    queue.push_back((next, so_far + 1));
                }
            }
        }
        Self(steps)
    }

    /// `None` if no way leads there.
    pub(crate) fn to(&self, cell: Cell) -> Option<usize> {
        self.0[cell].map(usize::from)
    }

    /// The cells of a shortest way from `cell` back to the origin, with both ends.
    pub(crate) fn way_back(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), |&here| {
            let nearer = self.to(here)?.checked_sub(1)?;
            let mut neighbours = Heading::around(here, &self.0).map(|(_, next)| next);
            neighbours.find(|&next| self.to(next) == Some(nearer))
        })
    }
}
