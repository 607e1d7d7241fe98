//! How large a world may be.

pub(super) const LONGEST_SIDE: usize = 1_000;
pub(super) const MOST_CELLS: usize = 4_000_000;
pub(super) const LIMIT: &str =
    "the limit is 1,000 by 1,000 cells a level and 4 million cells in all";
