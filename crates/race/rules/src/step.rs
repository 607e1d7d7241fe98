//! One hedgehog's move to a neighbouring square.

use std::fmt;
use std::str::FromStr;

use common::text::quoted;
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::{Column, Square, SquareError, SquareSet, Track};

/// The ways that a hedgehog can go. Up is towards track 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Way {
    Up,
    Down,
    Forward,
    /// Onto the board, in a placement.
    In,
}

impl Way {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_sideways(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    /// The squares from which this way leads off the board.
    #[inline]
    pub(crate) fn edge(self) -> SquareSet {
        match self {
            Self::Up => SquareSet::track(Track::ALL[0]),
            Self::Down => SquareSet::track(Track::ALL[5]),
            Self::Forward => SquareSet::column(Column::GOAL),
            Self::In => SquareSet::EMPTY,
        }
    }

    /// Past an edge it comes round to the other side. The rules say whether that is allowed.
    #[inline]
    pub fn step_from(self, from: Square) -> Step {
        const TRACKS: isize = Track::ALL.len() as isize;
        let (usually, at_the_edge) = match self {
            Self::Up => (-1, TRACKS - 1),
            Self::Down => (1, 1 - TRACKS),
            Self::Forward => (TRACKS, TRACKS - Square::COUNT as isize),
            Self::In => (0, 0),
        };
        let offset = if self.edge().contains(from) { at_the_edge } else { usually };
        Step { from, to: Square::from_index(from.index().wrapping_add_signed(offset)) }
    }
}

/// A move of the top hedgehog on `from`, written `a3-a4`. A placement ends where it begins, and is
/// written `a3`.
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
        Way::ALL.into_iter().find(|way| way.step_from(self.from) == self)
    }
}

impl FromStr for Step {
    type Err = StepError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let misshapen = || StepError::Shape(text.to_owned());
        match text.split_once('-') {
            None => text.parse().map(|square| Way::In.step_from(square)).map_err(|_| misshapen()),
            Some((from, to)) if from.eq_ignore_ascii_case(to) => Err(misshapen()),
            Some((from, to)) => Ok(Self { from: from.parse()?, to: to.parse()? }),
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.from == self.to { self.to.fmt(f) } else { write!(f, "{}-{}", self.from, self.to) }
    }
}
