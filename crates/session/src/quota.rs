//! How much of its host a session may take.

use common::text::MAX_FILE_BYTES;
use live::Budget;

/// What a host doesn't limit is left as for somebody on their own computer.
pub trait Quota: Send {
    /// Sets room aside for a game of this [`live::Footprint`], in place of the last one.
    fn reserve(&mut self, _footprint: usize) -> Result<(), OverQuota> {
        Ok(())
    }

    /// For playing a record.
    fn budget(&self) -> Budget {
        Budget::RECORD
    }

    /// A backup's games are opened with no budget.
    fn allows_restoring(&self) -> bool {
        true
    }

    fn most_reviewed_turns(&self) -> usize {
        usize::MAX
    }

    fn most_file_bytes(&self) -> usize {
        MAX_FILE_BYTES
    }
}

pub struct Unlimited;

impl Quota for Unlimited {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OverQuota {
    #[error("this game is too big for a guest")]
    TooBig,
    #[error("the server has no room for another big game just now")]
    NoRoom,
    #[error("this race is too long for a guest to review")]
    LongReview,
    #[error("a guest cannot restore a backup on somebody else's server")]
    Restoring,
}
