//! The course's own two squirrels.

use common::Cell;
use strum::{IntoStaticStr, VariantArray};

use crate::Direction::{self, Down, DownLeft, DownRight, Left, Right, Stay, Up, UpLeft, UpRight};
use crate::{Board, Lettering, Sight};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Instinct {
    /// Runs straight from the closest terrier, and clockwise along the edges.
    Handout,
    /// Runs from the closest terrier, sweeping past the edge and other animals.
    Dodger,
}

impl Instinct {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The handout's rules for the edges that `cell` lies on. Each acts on the result of the one before.
    pub fn edge_rules(
        cell: Cell,
        (height, width): (usize, usize),
    ) -> impl Iterator<Item = EdgeRule> {
        let rules = [
            (cell.row == height - 1, EdgeRule([DownLeft, Down, DownRight], Left)),
            (cell.column == 0, EdgeRule([DownLeft, Left, UpLeft], Up)),
            (cell.row == 0, EdgeRule([UpLeft, Up, UpRight], Right)),
            (cell.column == width - 1, EdgeRule([DownRight, Right, UpRight], Down)),
        ];
        rules.into_iter().filter_map(|(applies, rule)| applies.then_some(rule))
    }

    pub fn choose(self, sight: &Sight) -> Direction {
        let Some(terrier) = sight.closest_terrier else { return Stay };
        let away = Direction::between(terrier, sight.cell);
        match self {
            Self::Handout => {
                let size = (sight.chase.scenery().height(), sight.chase.scenery().width());
                Self::edge_rules(sight.cell, size)
                    .fold(away, |direction, rule| rule.apply(direction))
            }
            Self::Dodger => {
                away.sweep(|way| sight.chase.open_to_squirrel(sight.cell, way).is_some())
            }
        }
    }
}

/// At one edge, the directions that lead off the board and what they become.
#[derive(Clone, Copy, Debug)]
pub struct EdgeRule([Direction; 3], Direction);

impl EdgeRule {
    pub fn apply(self, direction: Direction) -> Direction {
        if self.0.contains(&direction) { self.1 } else { direction }
    }
}

impl Board {
    /// The squirrel of the year that the board comes from.
    pub fn default_instinct(&self) -> Instinct {
        match self.lettering {
            Lettering::Handout => Instinct::Handout,
            Lettering::Later => Instinct::Dodger,
        }
    }
}
