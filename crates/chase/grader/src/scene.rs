//! A board as one squirrel saw it at its move.

use std::fmt;

use chase::Sight;
use chase_players::picture;
use common::Cell;

/// The widest board that is drawn.
const LARGEST_DRAWN: usize = 60;

pub struct Scene {
    pub rows: Vec<String>,
    pub round: u32,
    pub cell: Cell,
}

impl Scene {
    pub(crate) fn of(sight: &Sight) -> Self {
        Self { rows: picture(sight.chase), round: sight.chase.round(), cell: sight.cell }
    }

    pub fn tell_place(&self) -> String {
        format!("In round {}, with the squirrel at {}", self.round, at(pair(self.cell)))
    }
}

impl fmt::Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:", self.tell_place())?;
        if self.rows.len().max(self.rows[0].len()) <= LARGEST_DRAWN {
            f.write_str("\n    ")?;
            (0..self.rows[0].len()).try_for_each(|column| write!(f, "{column:3}"))?;
            for (number, row) in self.rows.iter().enumerate() {
                write!(f, "\n{number:4}")?;
                row.chars().try_for_each(|letter| write!(f, "{letter:>3}"))?;
            }
        }
        Ok(())
    }
}

pub(crate) fn at((row, column): (i64, i64)) -> String {
    format!("row {row}, column {column}")
}

/// A cell in the form in which a bot names one.
pub fn pair(cell: Cell) -> (i64, i64) {
    (cell.row as i64, cell.column as i64)
}
