//! Gives each fact that the network knows a number, which is that of its row of weights.
//!
//! A change here needs new weights and a new format version.

use race::{Column, Hedgehog, Player, Square, Track, Variant};

use super::terrain::{DISTANCES, FIELD_KINDS, PROSPECTS};

pub type Fact = u16;
/// Fills a place that has no fact. Its row is all zeros.
pub const NO_FACT: Fact = 0;

/// A run of facts: one for each combination of the answers to `N` questions.
pub(super) struct Block<const N: usize> {
    start: usize,
    /// How many each question has.
    answers: [usize; N],
}

impl<const N: usize> Block<N> {
    /// An answer beyond the last counts as the last, so that 2 of 3 stands for "two or more".
    #[inline(always)]
    pub(super) fn fact(&self, answers: [usize; N]) -> Fact {
        let mut index = 0;
        for (answer, count) in answers.into_iter().zip(self.answers) {
            index = index * count + answer.min(count - 1);
        }
        (self.start + index) as Fact
    }

    const fn then<const M: usize>(&self, answers: [usize; M]) -> Block<M> {
        Block { start: self.end(), answers }
    }

    const fn end(&self) -> usize {
        let (mut size, mut question) = (1, 0);
        while question < N {
            size *= self.answers[question];
            question += 1;
        }
        self.start + size
    }
}

const TRACKS: usize = Track::ALL.len();
const COLUMNS: usize = Column::ALL.len();
/// The columns before the goal.
const COURSE: usize = Column::GOAL.index();
/// On top; under one of its own; under one rival; under two; under more.
const COVERS: usize = 5;
/// Nobody; only its own; a rival.
pub(super) const WHO: usize = 3;

const NOTHING: Block<0> = Block { start: NO_FACT as usize, answers: [] };

// Of a player.
/// How many play, and how many turns after the mover's this one's comes.
pub(super) const SEAT: Block<2> = NOTHING.then([Player::MOST - 1, Player::MOST]);
/// Whether there are traps, which make it good to lag; the columns of its two rear hedgehogs.
pub(super) const REAR_PAIR: Block<3> = SEAT.then([2, COLUMNS, COLUMNS]);
pub(super) const FRONT_PAIR: Block<3> = REAR_PAIR.then([2, COLUMNS, COLUMNS]);
/// Whether there are traps; how many advances it needs to win.
pub(super) const WAY_TO_GO: Block<2> = FRONT_PAIR.then([2, (Hedgehog::EACH - 1) * COURSE + 1]);
/// The tracks on which it has a free hedgehog.
pub(super) const FREE_TRACKS: Block<1> = WAY_TO_GO.then([1 << TRACKS]);
/// How many of its own are trapped, and of each rival's; how many of each are in the rearmost column.
pub(super) const TRAPPED: Block<4> = FREE_TRACKS.then([4, 4, 3, 3]);

// Of a hedgehog that is not yet home.
/// On the standard board: its square and its cover.
pub(super) const SQUARE: Block<2> = TRAPPED.then([COURSE * TRACKS, COVERS]);
/// On any other: what black fields do, and the prospects on its track and to either side.
pub(super) const FIELDS_AROUND: Block<4> =
    SQUARE.then([FIELD_KINDS, PROSPECTS - 1, PROSPECTS, PROSPECTS]);
/// What black fields do; its column, counted from the rearmost if they trap; how far the next one
/// is; whether it is covered.
pub(super) const NEXT_FIELD: Block<4> = FIELDS_AROUND.then([FIELD_KINDS, COURSE, DISTANCES, 2]);
/// Its place among its owner's; its column; whether there are traps and it is in one; whether it is
/// covered, and rearmost.
pub(super) const RANK: Block<5> = NEXT_FIELD.then([Hedgehog::EACH, COURSE, 3, 2, 2]);
// The next three begin with whether `anarcho` is played, under which they mean quite other things.
/// If it is not free: its column, its cover, and the free ones on its track.
pub(super) const HELD: Block<4> = RANK.then([2, COURSE, COVERS, 3]);
/// If it is free: its column; its own and rival free ones on its track; who, or a black field, is next.
pub(super) const TRACK: Block<5> = HELD.then([2, COURSE, 2, 3, WHO + 1]);
/// Its column; its own and rival free ones beside it; who is beneath it, and free behind it.
pub(super) const NEIGHBOURS: Block<6> = TRACK.then([2, COURSE, 2, 2, WHO, WHO]);
/// Half its column; whether it is the mover's; who is diagonally behind and ahead; the free ones
/// on the tracks to either side.
pub(super) const DIAGONALS: Block<5> = NEIGHBOURS.then([COURSE / 2, 2, WHO, WHO, 3]);
/// In its place under `anarcho`: its column; whether it is the mover's; whether a rival could step
/// it into harm; how many are free in all.
pub(super) const EXPOSURE: Block<4> = DIAGONALS.then([COURSE, 2, 2, 5]);
/// If it is not on the board: whether it has yet to be placed.
pub(super) const ABSENT: Block<1> = EXPOSURE.then([2]);

pub const PLAYER_FACTS: usize = ABSENT.end();

// Of the game. These are numbered apart.
/// The rearmost column, and how many more than one are in it.
pub(super) const REARMOST: Block<2> = NOTHING.then([COLUMNS, 4]);
pub(super) const VARIANT: Block<1> = REARMOST.then([Variant::ALL.len()]);
/// A square that is a black field here and not in the standard game, or the other way round.
pub(super) const OTHER_FIELD: Block<1> = VARIANT.then([Square::COUNT]);

pub const GAME_FACTS: usize = OTHER_FIELD.end();
