//! A set of squares in one machine word, so that a rule asks about the whole board at once.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use crate::{Column, Square, SquareError, Track};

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
    const fn beyond(column: Column) -> Self {
        Self(Self::ALL.0 << ((column.index() + 1) * Track::ALL.len()) & Self::ALL.0)
    }

    /// Every square that is nearer to the goal than the rearmost of these.
    #[inline]
    pub(crate) fn beyond_the_rearmost(self) -> Self {
        // Negating a number flips the bits above its lowest one. That is quicker than dividing.
        let from_the_rearmost = self.0 | self.0.wrapping_neg();
        let column_ends = from_the_rearmost & Self::track(Track::ALL[Track::ALL.len() - 1]).0;
        Self((column_ends ^ column_ends.wrapping_neg()) & Self::ALL.0)
    }

    /// The squares of the columns between these two.
    pub(crate) const fn between(rear: Column, front: Column) -> Self {
        Self(Self::beyond(rear).0 & !Self::beyond(front).0 & !Self::column(front).0)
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

    /// The square with this `index` among the set's. Most sets are small, and for those it takes
    /// the same few instructions whatever the index.
    #[inline(always)]
    pub(crate) fn get(mut self, index: usize) -> Option<Square> {
        const USUAL: usize = 3;
        for skipped in 0..USUAL {
            self.0 &= self.0.wrapping_sub((skipped < index).into());
        }
        self.nth(index.saturating_sub(USUAL))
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

impl DoubleEndedIterator for SquareSet {
    #[inline]
    fn next_back(&mut self) -> Option<Square> {
        let last = Square::from_index(self.0.checked_ilog2()? as usize);
        *self = self.without(last);
        Some(last)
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

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, Self::with)
    }
}

/// Reads `c1,e2`, with commas or spaces, or `none`.
impl FromStr for SquareSet {
    type Err = SquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("none") {
            return Ok(Self::EMPTY);
        }
        text.split([',', ' ']).filter(|name| !name.is_empty()).map(str::parse).collect()
    }
}

impl fmt::Display for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.map(|square| square.to_string()).collect();
        if names.is_empty() { f.write_str("none") } else { f.write_str(&names.join(",")) }
    }
}
