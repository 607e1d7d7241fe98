//! Every step that answers one decision.

use std::hint::select_unpredictable;

use crate::{Rules, SquareSet, Step, Way};

/// The legal steps of one decision, as the squares that may be left in each of up to two ways.
#[derive(Clone, Debug)]
pub struct Steps([(Way, SquareSet); 2]);

impl Steps {
    /// Those that go `way` from the `movable` squares.
    #[inline(always)]
    pub(crate) fn one_way(way: Way, movable: SquareSet, rules: Rules) -> Self {
        Self([(way, origins(way, movable, rules)), (way, SquareSet::EMPTY)])
    }

    #[inline(always)]
    pub(crate) fn sideways(movable: SquareSet, rules: Rules) -> Self {
        Self([
            (Way::Up, origins(Way::Up, movable, rules)),
            (Way::Down, origins(Way::Down, movable, rules)),
        ])
    }

    /// The squares whose top hedgehog can move, or on which one can be placed.
    #[inline]
    pub fn origins(&self) -> SquareSet {
        self.0[0].1 | self.0[1].1
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.origins().is_empty()
    }

    /// The step with this `index`. Random play spends much of its time here, and no processor can
    /// guess its branches, so it has few.
    #[inline(always)]
    pub(crate) fn get(&self, index: usize) -> Option<Step> {
        let [(one_way, one), (other_way, other)] = self.0;
        let is_first = index < one.len();
        let (squares, index) =
            select_unpredictable(is_first, (one, index), (other, index.wrapping_sub(one.len())));
        let from = squares.get(index)?;
        Some(select_unpredictable(is_first, one_way.step_from(from), other_way.step_from(from)))
    }
}

#[inline(always)]
fn origins(way: Way, movable: SquareSet, rules: Rules) -> SquareSet {
    let open = movable & rules.open_towards(way);
    if rules.walls().is_empty() { open } else { avoiding(rules.walls(), way, open) }
}

#[cold]
fn avoiding(walls: SquareSet, way: Way, origins: SquareSet) -> SquareSet {
    origins.filter(|&from| !walls.contains(way.step_from(from).to)).collect()
}

impl Iterator for Steps {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        self.0.iter_mut().find_map(|(way, origins)| Some(way.step_from(origins.next()?)))
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0[0].1.len() + self.0[1].1.len();
        (count, Some(count))
    }
}

impl ExactSizeIterator for Steps {}
