//! A chase in which a person moves the squirrel: a puzzle.

use std::sync::LazyLock;

use chase::{Chase, Direction};
use chase_players::Puzzle;
use common::Cell;
use common::words::counted;

use super::{LiveChase, Strategy};

/// Which puzzle a chase is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleInfo {
    pub number: usize,
    pub title: &'static str,
    pub par: usize,
}

impl PuzzleInfo {
    /// Their pars are worked out once.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<PuzzleInfo>> = LazyLock::new(|| {
            let info =
                |one: Puzzle| PuzzleInfo { number: one.number, title: one.title, par: one.par() };
            Puzzle::all().map(info).collect()
        });
        &ALL
    }
}

impl LiveChase {
    /// The puzzle with this number, counted from 1.
    pub fn puzzle(number: usize) -> Option<Self> {
        let puzzle = Puzzle::all().nth(number.checked_sub(1)?)?;
        let title = format!("Puzzle {number}: {}", puzzle.title);
        Some(Self::new(&title, puzzle.board, Strategy::Person, Chase::DEFAULT_ROUNDS))
    }

    pub fn puzzle_info(&self) -> Option<PuzzleInfo> {
        self.puzzle_info
    }

    /// Each way that the person can go, staying included, with the cell that it leads to.
    pub fn options(&self) -> Vec<(Direction, Cell)> {
        let is_open = self.puzzle_info.is_some() && !self.shown.is_over();
        let Some(from) = self.shown.squirrels()[0].running_at().filter(|_| is_open) else {
            return Vec::new();
        };
        let leads_to = |way| {
            if way == Direction::Stay { Some(from) } else { self.shown.open_to_squirrel(from, way) }
        };
        Direction::ALL.into_iter().filter_map(|way| Some((way, leads_to(way)?))).collect()
    }

    /// Plays a round with this move, if it is one of the options.
    pub fn steer(&mut self, direction: Direction) {
        if self.options().iter().any(|&(open, _)| open == direction) {
            self.play_moves(vec![direction]);
        }
    }

    /// Goes back to after `round`, and forgets the moves since.
    pub fn take_back(&mut self, round: u32) {
        self.seek(round);
        self.played_rounds = self.shown.round();
        self.final_score = self.final_score.filter(|_| self.shown.is_over());
        self.moves.truncate(self.played_rounds as usize);
    }

    pub fn is_solved(&self) -> bool {
        self.puzzle_info.is_some() && self.shown.summary().safe > 0
    }

    /// How the puzzle stands.
    pub(super) fn tell_puzzle(&self) -> Option<String> {
        let (par, rounds) = (self.puzzle_info?.par, self.shown.round() as usize);
        Some(match self.shown.summary() {
            _ if self.is_solved() && rounds == par => format!("Safe in {par} rounds. That is par!"),
            _ if self.is_solved() => {
                format!("Safe in {}. It can be done in {par}.", counted(rounds, "round"))
            }
            summary if summary.eaten > 0 => "Caught! Undo, and try another way.".to_owned(),
            _ if self.shown.is_over() => "Time is up. Undo, or start again.".to_owned(),
            _ => {
                format!("Reach the tree; par is {par} rounds. Under a fence, no terrier sees you.")
            }
        })
    }
}
