//! The shortest way through one level, by all its carrots.

use common::{Cell, Grid};

use crate::distances::Distances;

/// What a level asks of the gardener.
pub(crate) struct Goals {
    pub(crate) start: Cell,
    pub(crate) carrots: Vec<Cell>,
    pub(crate) end: Cell,
}

impl Goals {
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        [self.start].into_iter().chain(self.carrots.iter().copied()).chain([self.end])
    }

    /// The cell after each step. `None` if some goal is cut off.
    pub(crate) fn tour(&self, open: &Grid<bool>) -> Option<Vec<Cell>> {
        let cells: Vec<Cell> = self.cells().collect();
        let from_start = Distances::from(self.start, open);
        cells.iter().try_for_each(|&cell| from_start.to(cell).map(drop))?;
        let others = cells[1..].iter().map(|&cell| Distances::from(cell, open));
        let distances: Vec<Distances> = [from_start].into_iter().chain(others).collect();

        let steps = |from: usize, to: usize| distances[to].to(cells[from]).unwrap_or_default();
        let order = shortest_order(cells.len(), steps);
        let legs = order.array_windows().map(|&[from, to]| distances[to].way_back(cells[from]));
        Some(legs.flat_map(|leg| leg.skip(1)).collect())
    }
}

/// An order of `0..count` that keeps the first and the last in place, by Held and Karp's method.
fn shortest_order(count: usize, steps: impl Fn(usize, usize) -> usize) -> Vec<usize> {
    let (end, all_visited) = (count - 1, (1 << (count - 1)) - 1);
    // By the set of visited places and the present one: the steps still to go, and the next place.
    let mut onward = vec![(0, end); (all_visited + 1) * end];
    for visited in (1..=all_visited).rev() {
        for here in (0..end).filter(|here| visited & (1 << here) != 0) {
            let by = |next: usize| {
                (steps(here, next) + onward[(visited | (1 << next)) * end + next].0, next)
            };
            let best = (1..end).filter(|next| visited & (1 << next) == 0).map(by).min();
            onward[visited * end + here] = best.unwrap_or((steps(here, end), end));
        }
    }
    let (mut order, mut visited, mut here) = (vec![0], 0, 0);
    while here != end {
        visited |= 1 << here;
        here = onward[visited * end + here].1;
        order.push(here);
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tour_fetches_the_carrots_behind_it_first() {
        let at = |column| Cell::new(0, column);
        let goals = Goals { start: at(2), carrots: vec![at(3), at(0)], end: at(5) };
        let mut open = Grid::filled(1, 6, true);
        assert_eq!(goals.tour(&open).unwrap(), [1, 0, 1, 2, 3, 4, 5].map(at));
        open[at(1)] = false;
        assert_eq!(goals.tour(&open), None);
    }
}
