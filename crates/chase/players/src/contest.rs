//! Ranks squirrels by their total score over the same boards.

use std::cmp::Reverse;

use chase::{Board, BuiltInBoard, Chase};
use common::{Random, Stream};

use crate::{Population, seeded_board};

pub struct Contest {
    boards: Vec<Board>,
    rounds: u32,
}

/// An entrant's totals over all the boards.
#[derive(Debug, PartialEq, Eq)]
pub struct Standing<'a, E> {
    /// From 1. Equal scores share a place.
    pub place: usize,
    pub entrant: &'a E,
    pub score: u64,
    pub eaten: usize,
}

impl Contest {
    pub const USUAL_EXTRA_BOARDS: u16 = 20;

    /// On the built-in boards and `seeded` more, for at most `rounds` rounds each.
    pub fn new(seeded: u16, seed: u64, rounds: u32) -> Self {
        let mut random = Random::new(seed, Stream::Boards);
        let built_in = BuiltInBoard::ALL.map(BuiltInBoard::board).into_iter();
        let boards = built_in.chain((0..seeded).map(|_| random_board(&mut random))).collect();
        Self { boards, rounds }
    }

    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// The best first, and equals in the order given. `play` plays one chase to its end.
    pub fn rank<'a, E>(
        &self,
        entrants: &'a [E],
        mut play: impl FnMut(&E, &mut Chase),
    ) -> Vec<Standing<'a, E>> {
        let totals = |entrant| {
            let (mut score, mut eaten) = (0, 0);
            for board in &self.boards {
                let mut chase = Chase::new(board, self.rounds);
                play(entrant, &mut chase);
                score += chase.summary().score;
                eaten += chase.summary().eaten;
            }
            (entrant, score, eaten)
        };
        let mut totals: Vec<_> = entrants.iter().map(totals).collect();
        totals.sort_by_key(|&(_, score, _)| Reverse(score));
        let standings = totals.iter().map(|&(entrant, score, eaten)| {
            let place = 1 + totals.partition_point(|&(_, other, _)| other > score);
            Standing { place, entrant, score, eaten }
        });
        standings.collect()
    }
}

fn random_board(random: &mut Random) -> Board {
    let [squirrels, terriers, fences, trees, height, width] =
        [3, 4, 3, 2, 7, 9].map(|bound| random.below(bound));
    let population = Population { squirrels: squirrels + 1, terriers: terriers + 1, fences, trees };
    seeded_board(8 + height, 8 + width, population, random)
}
