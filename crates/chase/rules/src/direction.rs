//! The nine moves of an animal, and the sweep that looks for an open one.

use std::cmp::Ordering::{Equal, Greater, Less};

use common::Cell;
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr, EnumString)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE", ascii_case_insensitive)]
pub enum Direction {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
    Stay,
}

use Direction::{Down, DownLeft, DownRight, Left, Right, Stay, Up, UpLeft, UpRight};

impl Direction {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    /// Clockwise, and it does not come round again: an animal that wants `Down` has two tries.
    const SWEEP: [Self; 9] =
        [DownLeft, Left, UpLeft, Up, UpRight, Right, DownRight, Down, DownLeft];

    /// As the course writes it: `UP_LEFT`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The signs of the differences in row and column.
    pub fn between(from: Cell, to: Cell) -> Self {
        match (to.row.cmp(&from.row), to.column.cmp(&from.column)) {
            (Less, Less) => UpLeft,
            (Less, Equal) => Up,
            (Less, Greater) => UpRight,
            (Equal, Less) => Left,
            (Equal, Equal) => Stay,
            (Equal, Greater) => Right,
            (Greater, Less) => DownLeft,
            (Greater, Equal) => Down,
            (Greater, Greater) => DownRight,
        }
    }

    /// The change in row and column.
    pub fn offset(self) -> (isize, isize) {
        match self {
            UpLeft => (-1, -1),
            Up => (-1, 0),
            UpRight => (-1, 1),
            Left => (0, -1),
            Stay => (0, 0),
            Right => (0, 1),
            DownLeft => (1, -1),
            Down => (1, 0),
            DownRight => (1, 1),
        }
    }

    /// The first open direction of the sweep that starts at this one.
    pub(crate) fn sweep(self, is_open: impl Fn(Self) -> bool) -> Self {
        let mut tries = Self::SWEEP.into_iter().skip_while(|&direction| direction != self);
        tries.find(|&direction| is_open(direction)).unwrap_or(Stay)
    }
}
