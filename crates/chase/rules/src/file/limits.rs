//! How large a board may be.

pub(super) const LONGEST_SIDE: usize = crate::Board::LONGEST_SIDE;
pub(super) const LIMIT: &str = "the limit is 2,000 by 2,000 cells";
