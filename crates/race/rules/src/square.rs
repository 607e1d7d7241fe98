//! Tracks, columns and the squares where they cross.

use std::fmt;
use std::str::FromStr;

use common::text::quoted;

/// One of the six rows, numbered from 1 at the top. A roll of the die names one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Track(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the tracks and the die's faces are 1 to 6")]
pub struct TrackError;

impl Track {
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn numbered(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn number(self) -> usize {
        self.index() + 1
    }
}

impl FromStr for Track {
    type Err = TrackError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse().ok().and_then(Self::numbered).ok_or(TrackError)
    }
}

impl fmt::Display for Track {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// One of the nine columns, `a` to `i` or 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Column(u8);

impl Column {
    pub const START: Self = Self(0);
    pub const GOAL: Self = Self(8);
    pub const ALL: [Self; 9] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];

    pub fn numbered(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    pub fn lettered(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_lowercase();
        Self::ALL.into_iter().find(|column| column.letter() == letter)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn number(self) -> usize {
        self.index() + 1
    }

    pub fn letter(self) -> char {
        char::from(b'a' + self.0)
    }
}

/// A square, written `d1`. Squares sort by column and then by track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u8);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a square: those are a1 to i6", quoted(.0))]
pub struct SquareError(String);

impl Square {
    pub const COUNT: usize = Track::ALL.len() * Column::ALL.len();
    const A_COLUMN: u8 = Track::ALL.len() as u8;

    pub const fn new(column: Column, track: Track) -> Self {
        Self(column.0 * Self::A_COLUMN + track.0)
    }

    pub(crate) fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub fn column(self) -> Column {
        Column(self.0 / Self::A_COLUMN)
    }

    pub fn track(self) -> Track {
        Track(self.0 % Self::A_COLUMN)
    }
}

impl FromStr for Square {
    type Err = SquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let square = match *text.as_bytes() {
            [letter, digit @ b'0'..=b'9'] => {
                Column::lettered(letter.into()).zip(Track::numbered((digit - b'0').into()))
            }
            _ => None,
        };
        let (column, track) = square.ok_or_else(|| SquareError(text.to_owned()))?;
        Ok(Self::new(column, track))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column().letter(), self.track())
    }
}
