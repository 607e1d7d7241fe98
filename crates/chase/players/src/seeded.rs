//! Random boards, made from a seed.

use chase::Board;
use common::Random;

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
    let mut cells =
        [b"S".repeat(squirrels), b"T".repeat(terriers), b"F".repeat(fences), b"Y".repeat(trees)]
            .concat();
    cells.resize(height * width, b'-');
    random.shuffle(&mut cells);
    Board::read(&cells.chunks(width).collect::<Vec<_>>().join(&b'\n'))
        .expect("it has a squirrel")
        .value
}
