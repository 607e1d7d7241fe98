//! How the hedgehogs come onto the start squares.

use crate::{Board, Column, Group, Player, PlayerCount, Position, Rules, Square, SquareSet, Track};

const START: SquareSet = SquareSet::column(Column::START);

impl Position {
    /// The standard game's opening.
    pub fn opening(players: PlayerCount) -> Self {
        Self::opening_under(Rules::STANDARD, players)
    }

    /// Under a setup variant the board is empty, and the first turns are placements.
    pub fn opening_under(rules: Rules, players: PlayerCount) -> Self {
        let (board, unplaced) = match rules.chosen(Group::Setup) {
            None => (automatic_setup(players, rules.hedgehogs_each()), 0),
            Some(_) => (Board::EMPTY, players.get() * rules.hedgehogs_each()),
        };
        Self::new(rules, players, Player::FIRST, board, unplaced)
    }

    /// Where the mover may place a hedgehog: on the rolled track, or without a roll on a lowest
    /// stack, or on any when each of those holds one of theirs.
    pub(crate) fn places(&self, roll: Option<Track>) -> SquareSet {
        let (board, mover) = (self.board(), self.mover());
        let least = START.map(|square| board.height(square)).min();
        let lowest: SquareSet =
            START.filter(|&square| Some(board.height(square)) == least).collect();
        match roll {
            Some(track) => START & SquareSet::track(track),
            None if { lowest }.all(|square| holds(board, square, mover)) => START,
            None => lowest,
        }
    }
}

/// Round by round, each hedgehog goes onto the shortest start stack that holds none of its owner's.
fn automatic_setup(players: PlayerCount, hedgehogs_each: usize) -> Board {
    let mut board = Board::EMPTY;
    for round in 0..hedgehogs_each {
        for player in players.iter() {
            let square = START
                .filter(|&square| !holds(&board, square, player))
                .min_by_key(|&square| board.height(square))
                .expect("there are more tracks than a player has hedgehogs");
            board.put(player.hedgehogs()[round], square);
        }
    }
    board
}

fn holds(board: &Board, square: Square, player: Player) -> bool {
    board.stack(square).any(|hedgehog| hedgehog.owner() == player)
}
