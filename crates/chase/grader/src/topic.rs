//! What each of the first three tests is about.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Topic {
    Closest,
    Away,
    Edges,
}

impl Topic {
    pub(crate) fn title(self) -> &'static str {
        match self {
            Self::Closest => "It names the closest terrier",
            Self::Away => "It runs the opposite way",
            Self::Edges => "It follows the edge rules",
        }
    }

    pub fn rule(self) -> &'static str {
        match self {
            Self::Closest => {
                "The closest terrier is the one at the least straight-line distance.\n\
                 Of several, it is the first in reading order."
            }
            Self::Away => "The squirrel moves away from the terrier, in the row and in the column.",
            Self::Edges => {
                "In order, each on the result of the one before, and diagonals too:\n\
                 in the bottom row, down becomes LEFT;\n\
                 in the leftmost column, left becomes UP;\n\
                 in the top row, up becomes RIGHT;\n\
                 in the rightmost column, right becomes DOWN."
            }
        }
    }
}
