//! Which puzzles a player has solved, and which to offer next.

use std::collections::BTreeMap;

use common::words::counted;

use super::PuzzleInfo;
use crate::PlayerName;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleProgress {
    pub player: PlayerName,
    /// By the puzzle's number, the fewest rounds in which it was solved.
    pub bests: BTreeMap<usize, usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    Unsolved,
    Solved,
    InPar,
}

impl PuzzleProgress {
    pub fn best(&self, puzzle: PuzzleInfo) -> Option<usize> {
        self.bests.get(&puzzle.number).copied()
    }

    pub fn mark(&self, puzzle: PuzzleInfo) -> Mark {
        match self.best(puzzle) {
            None => Mark::Unsolved,
            Some(rounds) if rounds > puzzle.par => Mark::Solved,
            Some(_) => Mark::InPar,
        }
    }

    /// The puzzle to offer first: the next from the furthest one solved.
    pub fn next(&self) -> usize {
        self.next_after(self.bests.keys().max().copied().unwrap_or(0)).unwrap_or(1)
    }

    /// Going round from `number`, the first other puzzle that is unsolved, or else over par.
    pub fn next_after(&self, number: usize) -> Option<usize> {
        let others = PuzzleInfo::all().iter().filter(|puzzle| puzzle.number != number);
        let open = others.filter(|&&puzzle| self.mark(puzzle) != Mark::InPar);
        let next = open.min_by_key(|&&puzzle| (self.mark(puzzle), puzzle.number < number));
        next.map(|puzzle| puzzle.number)
    }

    /// `solved in 7 rounds; par is 5`, unless it is unsolved.
    pub fn tell_mark(&self, puzzle: PuzzleInfo) -> Option<String> {
        let rounds = counted(self.best(puzzle)?, "round");
        Some(match self.mark(puzzle) {
            Mark::InPar => format!("in par, {rounds}"),
            Mark::Solved | Mark::Unsolved => format!("solved in {rounds}; par is {}", puzzle.par),
        })
    }

    /// `3 of 12 solved, 1 in par`
    pub fn tell(&self) -> String {
        let count =
            |least| PuzzleInfo::all().iter().filter(|&&one| self.mark(one) >= least).count();
        let (solved, in_par) = (count(Mark::Solved), count(Mark::InPar));
        format!("{solved} of {} solved, {in_par} in par", PuzzleInfo::all().len())
    }
}
