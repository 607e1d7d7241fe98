//! The board on which a chase starts.

use common::Grid;

/// What a cell holds at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    Empty,
    Squirrel,
    Terrier,
    Fence,
    Tree,
}

/// The course changed two letters between its years.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lettering {
    /// `T` is a terrier and `Y` a tree.
    Handout,
    /// `D` is a terrier and `T` a tree.
    Later,
}

impl Lettering {
    pub(crate) fn piece(self, letter: char) -> Option<Piece> {
        Some(match (letter.to_ascii_uppercase(), self) {
            ('-' | '.', _) => Piece::Empty,
            ('S', _) => Piece::Squirrel,
            ('F', _) => Piece::Fence,
            ('D', _) | ('T', Self::Handout) => Piece::Terrier,
            ('Y', _) | ('T', Self::Later) => Piece::Tree,
            _ => return None,
        })
    }

    pub fn letter(self, piece: Piece) -> char {
        match (piece, self) {
            (Piece::Empty, _) => '-',
            (Piece::Squirrel, _) => 'S',
            (Piece::Fence, _) => 'F',
            (Piece::Terrier, Self::Handout) | (Piece::Tree, Self::Later) => 'T',
            (Piece::Terrier, Self::Later) => 'D',
            (Piece::Tree, Self::Handout) => 'Y',
        }
    }
}

/// A checked board, with at least one squirrel. It displays as a board file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) pieces: Grid<Piece>,
    pub(crate) lettering: Lettering,
}

impl Board {
    /// The limit for both the height and the width.
    pub const LONGEST_SIDE: usize = 2_000;

    /// In the handout's lettering. `None` without a squirrel, or past the limit.
    pub fn of(pieces: Grid<Piece>) -> Option<Self> {
        let fits = pieces.height().max(pieces.width()) <= Self::LONGEST_SIDE;
        let is_usable = fits && pieces.values().contains(&Piece::Squirrel);
        is_usable.then_some(Self { pieces, lettering: Lettering::Handout })
    }

    pub fn pieces(&self) -> &Grid<Piece> {
        &self.pieces
    }

    pub fn count(&self, kind: Piece) -> usize {
        self.pieces.cells_where(|&piece| piece == kind).count()
    }
}
