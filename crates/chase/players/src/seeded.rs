//! Random boards, made from a seed.

use std::iter::repeat_n;

use chase::Board;
use chase::Piece::{Empty, Fence, Squirrel, Terrier, Tree};
use common::{Grid, Random};

#[derive(Clone, Copy, Debug)]
pub struct Population {
    /// At least one.
    pub squirrels: usize,
    pub terriers: usize,
    pub fences: usize,
    pub trees: usize,
}

/// A board of this size, which must have room for the `population`.
pub fn seeded_board(
    height: usize,
    width: usize,
    population: Population,
    random: &mut Random,
) -> Board {
    let Population { squirrels, terriers, fences, trees } = population;
    let mut cells = Vec::with_capacity(height * width);
    let counts = [(Squirrel, squirrels), (Terrier, terriers), (Fence, fences), (Tree, trees)];
    counts.into_iter().for_each(|(piece, count)| cells.extend(repeat_n(piece, count)));
    cells.resize(height * width, Empty);
    random.shuffle(&mut cells);
    Board::of(Grid::new(width, cells)).expect("it has a squirrel, and is within the limit")
}
