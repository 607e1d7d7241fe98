//! The four ways that a character can face and step.

use common::{Cell, Grid};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Heading {
    Up,
    Down,
    Left,
    Right,
}

impl Heading {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Its letter in a script.
    pub fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The cells beside `cell`, each with the way to it.
    pub fn around<T>(cell: Cell, grid: &Grid<T>) -> impl Iterator<Item = (Self, Cell)> {
        Self::ALL.into_iter().filter_map(move |way| Some((way, way.neighbour(cell, grid)?)))
    }

    /// The next cell this way, unless `cell` is on that edge of `grid`.
    pub fn neighbour<T>(self, cell: Cell, grid: &Grid<T>) -> Option<Cell> {
        // A table, since no processor could guess the branches of an insect's flight.
        const OFFSETS: [(isize, isize); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        grid.shifted(cell, OFFSETS[self as usize])
    }
}
