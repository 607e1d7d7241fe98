//! A set of squares in one machine word, so that a rule asks about the whole board at once.

use std::ops::{BitAnd, BitOr, Sub};

use crate::{Column, Square, Track};

/// Bit `n` stands for the square with index `n`. It iterates in the squares' order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SquareSet(u64);

impl SquareSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << Square::COUNT) - 1);
    const FIRST_COLUMN: u64 = (1 << Track::ALL.len()) - 1;
    const FIRST_TRACK: u64 = Self::ALL.0 / Self::FIRST_COLUMN;

    pub const fn column(column: Column) -> Self {
        Self(Self::FIRST_COLUMN << (column.index() * Track::ALL.len()))
    }

    pub const fn track(track: Track) -> Self {
        Self(Self::FIRST_TRACK << track.index())
    }

    /// Every square that is nearer to the goal than `column`.
    pub fn beyond(column: Column) -> Self {
        Self(Self::ALL.0 << (column.number() * Track::ALL.len())) & Self::ALL
    }

    #[must_use]
    pub const fn with(self, square: Square) -> Self {
        Self(self.0 | 1 << square.index())
    }

    #[must_use]
    pub fn without(self, square: Square) -> Self {
        self - Self::EMPTY.with(square)
    }

    pub fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    pub fn first(self) -> Option<Square> {
        (!self.is_empty()).then(|| Square::from_index(self.0.trailing_zeros() as usize))
    }
}

impl Iterator for SquareSet {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let first = self.first()?;
        self.0 &= self.0 - 1; // Clears the lowest bit.
        Some(first)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for SquareSet {}

impl BitAnd for SquareSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for SquareSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for SquareSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
