//! One answer of a candidate, with all that is needed to judge it.

use chase::{Direction, Instinct, Sight};
use chase_players::SquirrelAnswer;
use common::Cell;

use crate::scene::pair;
use crate::topic::Topic;

pub(crate) struct Observation {
    pub(crate) cell: Cell,
    /// The height and the width.
    pub(crate) size: (usize, usize),
    /// In reading order.
    pub(crate) terriers: Vec<Cell>,
    pub(crate) closest: Option<Cell>,
    pub(crate) expected: Direction,
    /// Where the edge rules point off the board, so that any answer will do.
    pub(crate) is_faulty_corner: bool,
    pub(crate) answer: SquirrelAnswer,
}

impl Observation {
    pub(crate) fn of(answer: SquirrelAnswer, sight: &Sight) -> Self {
        let (cell, board) = (sight.cell, sight.chase.scenery());
        let expected = Instinct::Handout.choose(sight);
        let mut terriers: Vec<Cell> =
            sight.chase.terriers().iter().map(|terrier| terrier.cell).collect();
        terriers.sort();
        Self {
            cell,
            size: (board.height(), board.width()),
            terriers,
            closest: sight.closest_terrier,
            expected,
            is_faulty_corner: board.shifted(cell, expected.offset()).is_none(),
            answer,
        }
    }

    pub(crate) fn is_right(&self, topic: Topic) -> bool {
        match topic {
            Topic::Closest => self.answer.closest == self.closest.map(pair),
            Topic::Away | Topic::Edges => {
                self.is_faulty_corner || self.answer.direction == self.expected
            }
        }
    }

    /// The direction before the edge rules.
    pub(crate) fn away(&self) -> Direction {
        self.closest.map_or(Direction::Stay, |terrier| Direction::between(terrier, self.cell))
    }
}
