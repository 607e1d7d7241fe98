//! What the network sees of a position: a short list of the facts that hold in it.
//!
//! A change here needs new weights and a new format version.

use race::{Column, Hedgehog, Player, PlayerCount, Position, Rules, Square, SquareSet, Track};

const TRACKS: usize = Track::ALL.len();
const COLUMNS: usize = Column::ALL.len();
const GOAL: usize = Column::GOAL.index();

/// On top; under one of its own; under one rival; under two; under more.
const COVERS: usize = 5;
const COLUMN_PAIRS: usize = COLUMNS * (COLUMNS + 1) / 2;
/// Stragglers beyond this many count as this many.
const MOST_STRAGGLERS: usize = 4;

// Where each kind of fact starts among one seat's inputs.
const HEDGEHOG: usize = 0;
const TRAP_AND_WAIT: usize = HEDGEHOG + GOAL * TRACKS * COVERS;
const REAR_PAIR: usize = TRAP_AND_WAIT + TRACKS * GOAL;
const FRONT_PAIR: usize = REAR_PAIR + COLUMN_PAIRS;
const PROGRESS: usize = FRONT_PAIR + COLUMN_PAIRS;
const FREE_TRACKS: usize = PROGRESS + (Hedgehog::EACH - 1) * GOAL + 1;
const A_SEAT: usize = FREE_TRACKS + (1 << TRACKS);

/// The inputs that belong to no seat: the rearmost column, with how many are in it.
const SHARED: usize = COLUMNS * MOST_STRAGGLERS;
/// Two facts a hedgehog, four a player, and the shared one.
const MOST_FACTS: usize = 2 * Hedgehog::MOST + 4 * Player::MOST + 1;

/// The inputs that are 1. All others are 0.
#[derive(Clone, Debug)]
pub struct Inputs {
    facts: [u16; MOST_FACTS],
    count: usize,
}

/// How many turns after the mover's `player`'s comes. The network knows players only by this.
#[inline]
pub fn seat_of(player: Player, position: &Position) -> usize {
    let (player, mover) = (player.index(), position.mover().index());
    if player < mover { player + position.players().get() - mover } else { player - mover }
}

impl Inputs {
    /// How many inputs a network for so many `players` has.
    pub fn width(players: PlayerCount) -> usize {
        SHARED + A_SEAT * players.get()
    }

    pub fn of(position: &Position) -> Self {
        let mut inputs = Self { facts: [0; MOST_FACTS], count: 0 };
        let start_of = |player| SHARED + A_SEAT * seat_of(player, position);
        let (board, trapped, free) = (position.board(), position.trapped(), position.free());
        let rearmost = position.rearmost_column().index();
        let mut stragglers = 0;
        // Squares come in order, so each player's columns end up sorted from the rear.
        let mut columns = [[GOAL; Hedgehog::EACH]; Player::MOST];
        let mut found = [0; Player::MOST];
        if position.rules() != Rules::STANDARD {
            // A hedgehog that is removed or not yet placed counts as one at the start.
            for player in position.players().iter() {
                found[player.index()] =
                    position.rules().hedgehogs_each() - board.count(player, SquareSet::ALL);
                columns[player.index()][..found[player.index()]].fill(0);
            }
        }

        for square in board.occupied() - SquareSet::column(Column::GOAL) {
            let column = square.column().index();
            for (above, hedgehog) in board.stack(square).enumerate() {
                let owner = hedgehog.owner();
                let under_rival = !board.topped_by(owner).contains(square);
                let cover = (above + usize::from(under_rival | (above > 1))).min(COVERS - 1);
                inputs.push(start_of(owner) + HEDGEHOG + square.index() * COVERS + cover);
                if trapped.contains(square) {
                    let trap = square.track().index() * GOAL;
                    inputs.push(start_of(owner) + TRAP_AND_WAIT + trap + column - rearmost);
                }
                columns[owner.index()][found[owner.index()]] = column;
                found[owner.index()] += 1;
                stragglers += usize::from(column == rearmost);
            }
        }
        for player in position.players().iter() {
            let start = start_of(player);
            let [last, third, second, first] = columns[player.index()];
            inputs.push(start + REAR_PAIR + pair(last, third));
            inputs.push(start + FRONT_PAIR + pair(second, first));
            inputs.push(start + PROGRESS + first + second + third);
            inputs.push(start + FREE_TRACKS + tracks_of(free & board.topped_by(player)));
        }
        inputs.push(rearmost * MOST_STRAGGLERS + stragglers.clamp(1, MOST_STRAGGLERS) - 1);
        inputs
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.facts[..self.count].iter().map(|&fact| fact.into())
    }

    fn push(&mut self, fact: usize) {
        self.facts[self.count] = fact as u16;
        self.count += 1;
    }
}

/// Numbers the pairs of columns in which `rear` is not ahead of `front`.
fn pair(rear: usize, front: usize) -> usize {
    front * (front + 1) / 2 + rear
}

/// A bit for each track that has one of `squares`.
fn tracks_of(squares: SquareSet) -> usize {
    squares.map(Square::track).fold(0, |tracks, track| tracks | 1 << track.index())
}
