//! The course's own two squirrels.

use crate::Direction::{self, Down, DownLeft, DownRight, Left, Right, Stay, Up, UpLeft, UpRight};
use crate::Sight;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instinct {
    /// Runs straight from the closest terrier, and clockwise along the edges.
    Handout,
    /// Runs from the closest terrier, sweeping past the edge and other animals.
    Dodger,
}

impl Instinct {
    pub const ALL: [Self; 2] = [Self::Handout, Self::Dodger];

    pub fn name(self) -> &'static str {
        match self {
            Self::Handout => "handout",
            Self::Dodger => "dodger",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|instinct| instinct.name().eq_ignore_ascii_case(name))
    }

    pub fn choose(self, sight: &Sight) -> Direction {
        let Some(terrier) = sight.closest_terrier else { return Stay };
        let away = Direction::between(terrier, sight.cell);
        match self {
            Self::Handout => follow_edges(away, sight),
            Self::Dodger => {
                away.sweep(|way| sight.chase.open_to_squirrel(sight.cell, way).is_some())
            }
        }
    }
}

/// The handout's four edge rules. Each acts on the result of the one before.
fn follow_edges(mut direction: Direction, sight: &Sight) -> Direction {
    let (cell, board) = (sight.cell, sight.chase.scenery());
    if cell.row == board.height() - 1 && matches!(direction, DownLeft | Down | DownRight) {
        direction = Left;
    }
    if cell.column == 0 && matches!(direction, DownLeft | Left | UpLeft) {
        direction = Up;
    }
    if cell.row == 0 && matches!(direction, UpLeft | Up | UpRight) {
        direction = Right;
    }
    if cell.column == board.width() - 1 && matches!(direction, DownRight | Right | UpRight) {
        direction = Down;
    }
    direction
}
