//! Your squirrel. Fill in the three functions; main.rs does the rest.
//!
//! `field[row][column]` is S (squirrel), T (terrier), F (fence), Y (tree) or - (empty). Row 0 is at
//! the top, and column 0 at the left. Use `println!` freely: it goes to stderr.
//!
//! The directions are "UP", "UP_RIGHT", "RIGHT", "DOWN_RIGHT", "DOWN", "DOWN_LEFT", "LEFT",
//! "UP_LEFT" and "STAY".

// Remove this line once you use every argument.
#![allow(unused_variables)]

/// A row and a column.
pub type Cell = (usize, usize);

/// The closest terrier, if there is one.
///
/// Measure in a straight line. Of equally close terriers, take the first in reading order: the top
/// row first, and each row from left to right.
pub fn find_closest(field: &[Vec<char>], squirrel: Cell) -> Option<Cell> {
    None
}

/// The direction straight away from the terrier, or "STAY" without one.
pub fn choose_direction(squirrel: Cell, terrier: Option<Cell>) -> &'static str {
    "LEFT"
}

/// Applies these rules in order, each to the result of the one before.
///
/// 1. In the bottom row, DOWN_LEFT, DOWN and DOWN_RIGHT become LEFT.
/// 2. In the leftmost column, DOWN_LEFT, LEFT and UP_LEFT become UP.
/// 3. In the top row, UP_LEFT, UP and UP_RIGHT become RIGHT.
/// 4. In the rightmost column, DOWN_RIGHT, RIGHT and UP_RIGHT become DOWN.
pub fn stay_on_board(direction: &'static str, squirrel: Cell, field: &[Vec<char>]) -> &'static str {
    direction
}
