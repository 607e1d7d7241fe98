//! Where the hedgehogs are. The board knows stacks and no rules.

use std::iter::successors;

use crate::{Hedgehog, Player, Square, SquareSet};

/// Each square knows its top hedgehog and each hedgehog the one beneath it, so stacks have no
/// height limit and the whole board is cheap to copy.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    tops: [Option<Hedgehog>; Square::COUNT],
    beneath: [Option<Hedgehog>; Hedgehog::MOST],
    /// The squares by who is on top: nobody, and then each player. So a move takes no branch.
    by_top: [SquareSet; 1 + Player::MOST],
}

impl Board {
    pub(crate) const EMPTY: Self = Self {
        tops: [None; Square::COUNT],
        beneath: [None; Hedgehog::MOST],
        by_top: {
            let mut by_top = [SquareSet::EMPTY; _];
            by_top[0] = SquareSet::ALL;
            by_top
        },
    };

    pub fn top(&self, square: Square) -> Option<Hedgehog> {
        self.tops[square.index()]
    }

    /// The hedgehogs on `square`, from the top down.
    pub fn stack(&self, square: Square) -> impl Iterator<Item = Hedgehog> {
        successors(self.top(square), |above| self.beneath[above.index()])
    }

    /// The owners of the hedgehogs on `square`, from the bottom up.
    pub fn owners(&self, square: Square) -> Vec<Player> {
        let mut owners: Vec<Player> = self.stack(square).map(Hedgehog::owner).collect();
        owners.reverse();
        owners
    }

    pub fn height(&self, square: Square) -> usize {
        self.stack(square).count()
    }

    /// How many of `player`'s hedgehogs are on `squares`, covered ones included.
    pub fn count(&self, player: Player, squares: SquareSet) -> usize {
        let hedgehogs = (squares & self.occupied()).flat_map(|square| self.stack(square));
        hedgehogs.filter(|hedgehog| hedgehog.owner() == player).count()
    }

    /// How many hedgehogs are on the board.
    pub fn total(&self) -> usize {
        self.occupied().map(|square| self.height(square)).sum()
    }

    pub fn occupied(&self) -> SquareSet {
        SquareSet::ALL - self.by_top[0]
    }

    /// The squares whose top hedgehog is `player`'s.
    pub fn topped_by(&self, player: Player) -> SquareSet {
        self.by_top[player.number()]
    }

    #[inline]
    pub(crate) fn put(&mut self, hedgehog: Hedgehog, square: Square) {
        self.beneath[hedgehog.index()] = self.top(square);
        self.set_top(square, Some(hedgehog));
    }

    #[inline]
    pub(crate) fn lift(&mut self, square: Square) -> Option<Hedgehog> {
        let hedgehog = self.top(square)?;
        self.set_top(square, self.beneath[hedgehog.index()]);
        Some(hedgehog)
    }

    #[inline]
    fn set_top(&mut self, square: Square, top: Option<Hedgehog>) {
        let old = std::mem::replace(&mut self.tops[square.index()], top);
        let [old, new] = [old, top].map(Hedgehog::owners_number);
        self.by_top[old] = self.by_top[old].without(square);
        self.by_top[new] = self.by_top[new].with(square);
    }
}

/// One player's hedgehogs are all alike, so boards compare by owners.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        let mut squares = self.occupied() | other.occupied();
        squares.all(|square| self.owners(square) == other.owners(square))
    }
}

impl Eq for Board {}
