//! How much of the server a guest's own games may take.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use live::Budget;
use session::{OverQuota, Quota};

/// In [`live::Footprint`]'s cells: what every guest is sure of, what one may have, and what all
/// together may have beyond the first.
const ASSURED: usize = 10_000;
const MOST: usize = 500_000;
const MOST_TOGETHER: usize = 20 * MOST;

/// The coach takes some 5 ms for each.
const MOST_REVIEWED_TURNS: usize = 2000;

pub(crate) const MOST_GUEST_FILE_BYTES: usize = 256 * 1024;

/// What guests have reserved beyond their assured share.
#[derive(Clone, Default)]
pub(crate) struct Pool(Arc<AtomicUsize>);

pub(crate) struct GuestQuota {
    pool: Pool,
    reserved: usize,
}

impl Pool {
    pub(crate) fn quota(&self) -> GuestQuota {
        GuestQuota { pool: self.clone(), reserved: 0 }
    }
}

impl Quota for GuestQuota {
    fn reserve(&mut self, footprint: usize) -> Result<(), OverQuota> {
        if footprint > MOST {
            return Err(OverQuota::TooBig);
        }
        let wanted = footprint.saturating_sub(ASSURED);
        let changed =
            |total| Some(total - self.reserved + wanted).filter(|&new| new <= MOST_TOGETHER);
        self.pool.0.fetch_update(Relaxed, Relaxed, changed).or(Err(OverQuota::NoRoom))?;
        self.reserved = wanted;
        Ok(())
    }

    fn budget(&self) -> Budget {
        Budget::STRANGER
    }

    fn allows_restoring(&self) -> bool {
        false
    }

    fn most_reviewed_turns(&self) -> usize {
        MOST_REVIEWED_TURNS
    }

    fn most_file_bytes(&self) -> usize {
        MOST_GUEST_FILE_BYTES
    }
}

impl Drop for GuestQuota {
    fn drop(&mut self) {
        self.pool.0.fetch_sub(self.reserved, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn big_games_share_a_pool_and_small_ones_always_fit() {
        let pool = Pool::default();
        let reserving = |footprint| {
            let mut quota = pool.quota();
            quota.reserve(footprint).ok().map(|()| quota)
        };
        assert!(reserving(MOST + 1).is_none());
        let mut big: Vec<_> = (0..100).map_while(|_| reserving(MOST)).collect();
        assert_eq!(big.len(), 20);
        assert!(reserving(ASSURED).is_some());
        big.pop();
        assert!(reserving(MOST).is_some());
    }
}
