//! Every step that answers one decision.

use crate::{Rules, SquareSet, Step, Way};

/// The legal steps of one decision, as the squares that may be left in each way.
#[derive(Clone, Debug, Default)]
pub struct Steps([SquareSet; Way::ALL.len()]);

impl Steps {
    #[inline]
    pub(crate) fn new(movable: SquareSet, is_allowed: impl Fn(Way) -> bool, rules: Rules) -> Self {
        let origins = |way: Way| match is_allowed(way) {
            true => movable & rules.open_towards(way),
            false => SquareSet::EMPTY,
        };
        let steps = Self(Way::ALL.map(origins));
        if rules.walls().is_empty() { steps } else { steps.avoiding(rules.walls()) }
    }

    #[cold]
    fn avoiding(self, walls: SquareSet) -> Self {
        Self(Way::ALL.map(|way| {
            self.0[way as usize].filter(|&from| !walls.contains(way.step_from(from).to)).collect()
        }))
    }

    /// The squares whose top hedgehog can move, or on which one can be placed.
    #[inline]
    pub fn origins(&self) -> SquareSet {
        self.0.into_iter().fold(SquareSet::EMPTY, |all, origins| all | origins)
    }

    pub fn is_empty(&self) -> bool {
        self.origins().is_empty()
    }
}

impl Iterator for Steps {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        let mut ways = Way::ALL.into_iter().zip(&mut self.0);
        ways.find_map(|(way, origins)| Some(way.step_from(origins.next()?)))
    }

    /// Skips a whole way at a time. Random play spends much of its time here.
    #[inline]
    fn nth(&mut self, mut skip: usize) -> Option<Step> {
        for (way, origins) in Way::ALL.into_iter().zip(&mut self.0) {
            if skip < origins.len() {
                return Some(way.step_from(origins.nth(skip)?));
            }
            skip -= std::mem::take(origins).len();
        }
        None
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.iter().map(SquareSet::len).sum();
        (count, Some(count))
    }
}

impl ExactSizeIterator for Steps {}
