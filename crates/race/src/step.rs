//! One hedgehog's move to a neighbouring square.

use std::fmt;
use std::str::FromStr;

use ground::text::quoted;

use crate::{Column, Square, SquareError, SquareSet, Track};

/// The ways that a hedgehog can go. Up is towards track 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Down,
    Forward,
}

impl Way {
    pub const ALL: [Self; 3] = [Self::Up, Self::Down, Self::Forward];

    /// The squares that have a neighbour this way. The board does not wrap.
    pub(crate) fn open_from(self) -> SquareSet {
        let edge = match self {
            Self::Up => SquareSet::track(Track::ALL[0]),
            Self::Down => SquareSet::track(Track::ALL[5]),
            Self::Forward => SquareSet::column(Column::GOAL),
        };
        SquareSet::ALL - edge
    }

    #[inline]
    pub(crate) fn step_from(self, from: Square) -> Option<Step> {
        let to = match self {
            Self::Up => from.index().wrapping_sub(1),
            Self::Down => from.index() + 1,
            Self::Forward => from.index() + Track::ALL.len(),
        };
        (self.open_from().contains(from)).then(|| Step { from, to: Square::from_index(to) })
    }
}

/// A move of the top hedgehog on `from`, written `a3-a4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub from: Square,
    pub to: Square,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StepError {
    #[error("{} is not a step: write one as a3-a4", quoted(.0))]
    Shape(String),
    #[error(transparent)]
    Square(#[from] SquareError),
}

impl Step {
    /// `None` when no hedgehog could ever make this step.
    #[inline]
    pub fn way(self) -> Option<Way> {
        Way::ALL.into_iter().find(|way| way.step_from(self.from) == Some(self))
    }
}

impl FromStr for Step {
    type Err = StepError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (from, to) = text.split_once('-').ok_or_else(|| StepError::Shape(text.to_owned()))?;
        Ok(Self { from: from.parse()?, to: to.parse()? })
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

/// The legal steps of one decision, as the squares that may be left in each way.
#[derive(Clone, Debug, Default)]
pub struct Steps([SquareSet; 3]);

impl Steps {
    #[inline]
    pub(crate) fn new(movable: SquareSet, ways: &[Way]) -> Self {
        let origins = |way: Way| match ways.contains(&way) {
            true => movable & way.open_from(),
            false => SquareSet::EMPTY,
        };
        Self(Way::ALL.map(origins))
    }

    /// The squares whose top hedgehog can move.
    pub fn origins(&self) -> SquareSet {
        self.0[0] | self.0[1] | self.0[2]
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
        ways.find_map(|(way, origins)| way.step_from(origins.next()?))
    }

    /// Skips a whole way at a time. Random play spends much of its time here.
    #[inline]
    fn nth(&mut self, mut skip: usize) -> Option<Step> {
        for (way, origins) in Way::ALL.into_iter().zip(&mut self.0) {
            if skip < origins.len() {
                return way.step_from(origins.nth(skip)?);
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
