//! The starter's three methods. After a fault, a test is tried again without those it does not need.

use chase::{Direction, Sight};
use chase_players::Skip;

use crate::topic::Topic;

#[derive(Clone, Copy)]
pub(crate) enum Method {
    Closest,
    Direction,
    Edges,
}

impl Method {
    /// What to leave out of each try at a topic. The fewest come first, as a method may count on
    /// what the one before it has stored.
    pub(crate) fn left_out_in_turn(topic: Topic) -> &'static [&'static [Self]] {
        use Method::{Closest, Direction, Edges};
        match topic {
            Topic::Closest => &[&[], &[Direction, Edges]],
            Topic::Away => &[&[], &[Edges], &[Closest, Edges]],
            Topic::Edges => &[&[], &[Direction], &[Closest], &[Closest, Direction]],
        }
    }

    pub(crate) fn skip(self, sight: &Sight) -> Option<Skip> {
        let terrier = sight.closest_terrier?;
        Some(match self {
            Self::Closest => Skip::Closest(terrier),
            Self::Direction => Skip::Direction(Direction::between(terrier, sight.cell)),
            Self::Edges => Skip::Edges,
        })
    }
}
