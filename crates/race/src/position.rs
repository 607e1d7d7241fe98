//! A board with its players: who is trapped, who is free, and who has won.

use crate::{Board, Column, Hedgehog, Player, PlayerCount, Square, SquareSet, Step, Track};

const GOAL: SquareSet = SquareSet::column(Column::GOAL);

const BLACK_FIELDS: SquareSet = {
    const fn on(track: usize, column: usize) -> Square {
        Square::new(Column::ALL[column - 1], Track::ALL[track - 1])
    }
    let upper = SquareSet::EMPTY.with(on(1, 4)).with(on(2, 7)).with(on(3, 5));
    upper.with(on(4, 6)).with(on(5, 3)).with(on(6, 8))
};

/// A position that can occur: it comes from the opening, from legal play or from checked text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    players: PlayerCount,
    mover: Player,
    board: Board,
    winner: Option<Player>,
}

/// A player's line in the ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Players with as many hedgehogs in the goal share a place.
    pub place: usize,
    pub player: Player,
    pub in_goal: usize,
}

impl Position {
    /// The automatic setup: round by round, each hedgehog goes onto the shortest start stack that
    /// holds none of its owner's.
    pub fn opening(players: PlayerCount) -> Self {
        let mut board = Board::EMPTY;
        for round in 0..Hedgehog::EACH {
            for player in players.iter() {
                let square = SquareSet::column(Column::START)
                    .filter(|&square| board.stack(square).all(|other| other.owner() != player))
                    .min_by_key(|&square| board.stack(square).count())
                    .expect("there are more tracks than a player has hedgehogs");
                board.put(player.hedgehogs()[round], square);
            }
        }
        Self::new(players, Player::FIRST, board)
    }

    pub(crate) fn new(players: PlayerCount, mover: Player, board: Board) -> Self {
        let mut position = Self { players, mover, board, winner: None };
        position.winner = players.iter().find(|&player| position.has_won(player));
        position
    }

    pub fn players(&self) -> PlayerCount {
        self.players
    }

    /// The player whose turn it is.
    pub fn mover(&self) -> Player {
        self.mover
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn winner(&self) -> Option<Player> {
        self.winner
    }

    /// How many hedgehogs in the goal win.
    pub fn needed_to_win(&self) -> usize {
        3
    }

    pub fn black_fields(&self) -> SquareSet {
        BLACK_FIELDS
    }

    /// The earliest column with a hedgehog in it, which every trapped stack waits for.
    pub fn rearmost_column(&self) -> Column {
        self.board.occupied().first().map_or(Column::GOAL, Square::column)
    }

    /// The stacks on black fields that have a hedgehog in an earlier column.
    pub fn trapped(&self) -> SquareSet {
        self.board.occupied() & BLACK_FIELDS & SquareSet::beyond(self.rearmost_column())
    }

    /// The squares whose top hedgehog is free to move.
    pub fn free(&self) -> SquareSet {
        self.board.occupied() - self.trapped() - GOAL
    }

    /// How many of `player`'s hedgehogs are in the goal, covered ones included.
    pub fn in_goal(&self, player: Player) -> usize {
        let finished = GOAL.flat_map(|square| self.board.stack(square));
        finished.filter(|hedgehog| hedgehog.owner() == player).count()
    }

    /// The players from first to last.
    pub fn ranking(&self) -> Vec<Standing> {
        let standing = |player: Player| {
            let in_goal = self.in_goal(player);
            let ahead = self.players.iter().filter(|&rival| self.in_goal(rival) > in_goal);
            Standing { place: ahead.count() + 1, player, in_goal }
        };
        let mut ranking: Vec<Standing> = self.players.iter().map(standing).collect();
        ranking.sort_by_key(|standing| standing.place);
        ranking
    }

    pub(crate) fn has_won(&self, player: Player) -> bool {
        self.in_goal(player) >= self.needed_to_win()
    }

    /// Moves a free hedgehog. The caller has checked the step.
    #[inline]
    pub(crate) fn make(&mut self, step: Step) {
        debug_assert!(self.winner.is_none() && self.free().contains(step.from));
        let hedgehog = self.board.lift(step.from).expect("a free hedgehog is on the board");
        self.board.put(hedgehog, step.to);
        if GOAL.contains(step.to) && self.has_won(hedgehog.owner()) {
            self.winner = Some(hedgehog.owner());
        }
        debug_assert_eq!(self.hedgehog_count(), self.players.get() * Hedgehog::EACH);
    }

    pub(crate) fn end_turn(&mut self) {
        self.mover = self.players.after(self.mover);
    }

    fn hedgehog_count(&self) -> usize {
        self.board.occupied().flat_map(|square| self.board.stack(square)).count()
    }
}
