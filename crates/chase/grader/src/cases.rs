//! The positions of the first three tests. Each has one squirrel and tries one idea alone.

use chase::{Board, Direction, Piece};
use chase_players::{Population, seeded_board};
use common::{Cell, Grid, Random, Stream};

use crate::topic::Topic;

/// How many seeded cases each test has.
const SEEDED: usize = 12;

/// Ties in every arrangement, and boards on which each other way of measuring picks another terrier.
const CLOSEST: [&str; 14] = [
    "ST-/---",
    "S--/--T",
    "TST",
    "T/S/T",
    "-T/TS",
    "ST/T-",
    "--T/-S-/T--",
    "T--/-ST",
    "T-T/-S-/T-T",
    "--T/S--/T--/---",
    "S--T/----/--T-",
    "S---T/-----/-----/---T-",
    "S----T/------/------/----T-",
    "---T--/------/------/------/S----T",
];

impl Topic {
    /// The fixed cases and the seeded ones, smallest first.
    pub(crate) fn cases(self, seed: u64) -> Vec<Board> {
        let mut random = Random::new(seed, Stream::Boards);
        let terriers =
            |random: &mut Random| if self == Self::Closest { 2 + random.below(6) } else { 1 };
        let drawn = std::iter::repeat_with(|| {
            let population =
                Population { squirrels: 1, terriers: terriers(&mut random), fences: 0, trees: 0 };
            seeded_board(4 + random.below(8), 4 + random.below(8), population, &mut random)
        });
        let fixed = match self {
            Self::Closest => CLOSEST.iter().map(|rows| board(&rows.replace('/', "\n"))).collect(),
            Self::Away | Self::Edges => neighbours(),
        };
        let fits =
            |board: &Board| self == Self::Closest || is_at_an_edge(board) == (self == Self::Edges);
        let mut cases: Vec<Board> =
            fixed.into_iter().filter(fits).chain(drawn.filter(fits).take(SEEDED)).collect();
        cases.sort_by_key(|board| board.pieces().height() * board.pieces().width());
        cases
    }
}

/// On a 3 by 3 board, the squirrel on each cell with the terrier on each side of it.
fn neighbours() -> Vec<Board> {
    let empty = Grid::filled(3, 3, '-');
    let arranged = |squirrel: Cell, way: Direction| {
        let terrier =
            empty.shifted(squirrel, way.offset()).filter(|&terrier| terrier != squirrel)?;
        let mut letters = empty.clone();
        (letters[squirrel], letters[terrier]) = ('S', 'T');
        Some(board(&letters.rows().map(String::from_iter).collect::<Vec<_>>().join("\n")))
    };
    empty
        .iter()
        .flat_map(|(cell, _)| Direction::ALL.map(|way| arranged(cell, way)))
        .flatten()
        .collect()
}

fn is_at_an_edge(board: &Board) -> bool {
    let pieces = board.pieces();
    let mut squirrels = pieces.cells_where(|&piece| piece == Piece::Squirrel);
    squirrels
        .any(|cell| Direction::ALL.iter().any(|way| pieces.shifted(cell, way.offset()).is_none()))
}

fn board(rows: &str) -> Board {
    Board::read(rows.as_bytes()).expect("the cases are well formed").value
}
