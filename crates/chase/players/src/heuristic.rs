//! Rules of thumb, with which a plan is played out to see how it ends.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::sync::Arc;

use chase::{Chase, Direction, Instinct, Piece, Sight};
use common::Grid;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Heuristic {
    Instinct(Instinct),
    /// Makes for the nearest tree or fence, given each cell's distance from one.
    Shelter(Arc<Grid<u16>>),
}

impl Heuristic {
    pub(crate) fn all(chase: &Chase) -> [Self; 3] {
        let board = chase.scenery();
        let mut distances = board.map(|&piece| if piece == Piece::Empty { u16::MAX } else { 0 });
        let mut frontier: VecDeque<_> = distances.cells_where(|&distance| distance == 0).collect();
        while let Some(cell) = frontier.pop_front() {
            for next in
                Direction::ALL.into_iter().filter_map(|way| board.shifted(cell, way.offset()))
            {
                if distances[next] == u16::MAX {
                    distances[next] = distances[cell] + 1;
                    frontier.push_back(next);
                }
            }
        }
        [
            Self::Instinct(Instinct::Handout),
            Self::Instinct(Instinct::Dodger),
            Self::Shelter(Arc::new(distances)),
        ]
    }

    pub(crate) fn choose(&self, sight: &Sight) -> Direction {
        let distances = match self {
            Self::Instinct(instinct) => return instinct.choose(sight),
            Self::Shelter(distances) => distances,
        };
        let rating = |&direction: &Direction| {
            let to = sight.chase.open_to_squirrel(sight.cell, direction).unwrap_or(sight.cell);
            let room =
                sight.closest_terrier.map_or(usize::MAX, |terrier| terrier.squared_distance(to));
            let is_out_of_reach = distances[to] == 0 || room > 2;
            (is_out_of_reach, Reverse(distances[to]), room)
        };
        Direction::ALL.into_iter().max_by_key(rating).unwrap_or(Direction::Stay)
    }
}
