//! How large a board may be.

/// The limit for both the height and the width.
pub(super) const LONGEST_SIDE: usize = 2_000;
pub(super) const LIMIT: &str = "the limit is 2,000 by 2,000 cells";
