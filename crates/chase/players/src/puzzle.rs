//! Boards on which a person steers one squirrel to the tree.

use std::collections::{HashSet, VecDeque};

use chase::{Board, Chase, Direction};

use crate::exhaustive::{after, key};

/// In rising difficulty, each a title and its rows, with a blank line between two.
const PUZZLES: &str = include_str!("../puzzles.txt");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Counted from 1.
    pub number: usize,
    pub title: &'static str,
    pub board: Board,
}

impl Puzzle {
    pub fn all() -> impl Iterator<Item = Self> {
        (1..).zip(PUZZLES.split("\n\n")).map(|(number, text)| {
            let (title, rows) = text.split_once('\n').expect("a title and rows");
            Self {
                number,
                title,
                board: Board::read(rows.as_bytes()).expect("a test reads every puzzle").value,
            }
        })
    }

    /// The puzzle that `board` is, if any.
    pub fn with_board(board: &Board) -> Option<Self> {
        Self::all().find(|puzzle| puzzle.board == *board)
    }

    /// The fewest rounds in which it can be solved.
    pub fn par(&self) -> usize {
        quickest_escape(&self.board).expect("a test solves every puzzle").len()
    }
}

/// The shortest way to a tree for the only squirrel of `board`, by breadth-first search.
pub fn quickest_escape(board: &Board) -> Option<Vec<Direction>> {
    let mut frontier = VecDeque::from([(Chase::new(board, Chase::DEFAULT_ROUNDS), Vec::new())]);
    let mut seen = HashSet::new();
    while let Some((chase, moves)) = frontier.pop_front() {
        for direction in Direction::ALL {
            let (next, moves) = (after(&chase, direction), [&moves[..], &[direction]].concat());
            if next.summary().safe > 0 {
                return Some(moves);
            }
            if !next.is_over() && seen.insert(key(&next)) {
                frontier.push_back((next, moves));
            }
        }
    }
    None
}
