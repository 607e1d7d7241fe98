//! What somebody's squirrel is shown, and how its answer is read.

use std::fmt;

use chase::{Chase, Direction, Piece};
use common::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquirrelAnswer {
    pub direction: Direction,
    /// The row and column that it gave for the closest terrier, which may be anything.
    pub closest: Option<(i64, i64)>,
}

/// One of a starter's three methods that the grader asks it to leave out, with its right result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    Closest(Cell),
    Direction(Direction),
    Edges,
}

/// The words that follow `skip` in the bot protocol.
impl fmt::Display for Skip {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Closest(cell) => write!(f, "closest {} {}", cell.row, cell.column),
            Self::Direction(direction) => write!(f, "direction {}", direction.name()),
            Self::Edges => f.write_str("edges"),
        }
    }
}

/// The rows of the board as a bot sees them. A fence hides whoever is under it.
pub fn picture(chase: &Chase) -> Vec<String> {
    let mut letters = chase.scenery().map(|piece| match piece {
        Piece::Fence => 'F',
        Piece::Tree => 'Y',
        _ => '-',
    });
    let squirrels = chase.squirrels().iter().filter_map(|squirrel| squirrel.running_at());
    squirrels.filter(|&cell| !chase.hides(cell)).for_each(|cell| letters[cell] = 'S');
    chase.terriers().iter().for_each(|terrier| letters[terrier.cell] = 'T');
    letters.rows().map(String::from_iter).collect()
}

impl SquirrelAnswer {
    pub fn read(line: &str) -> Option<Self> {
        let words: Vec<&str> = line.split_whitespace().collect();
        let closest = match words[..] {
            [_] => None,
            [_, word, row, column] if word.eq_ignore_ascii_case("closest") => {
                Some((row.parse().ok()?, column.parse().ok()?))
            }
            _ => return None,
        };
        Some(Self { direction: words[0].parse().ok()?, closest })
    }
}
