//! Limits how many solvers run at once. A huge world takes one seconds and much memory, and a shared
//! server has many people who may ask.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

const MOST_SOLVERS: usize = 2;

static SOLVERS: AtomicUsize = AtomicUsize::new(0);

/// Leave to run one solver, until it is dropped.
pub(super) struct Permit(());

impl Permit {
    /// `None` while all are taken. There is no queue, so whoever stops asking costs nothing.
    pub(super) fn take() -> Option<Self> {
        let one_more = |count| (count < MOST_SOLVERS).then_some(count + 1);
        SOLVERS.fetch_update(Relaxed, Relaxed, one_more).ok().map(|_| Self(()))
    }

    pub(super) fn spend<T>(self, solve: impl FnOnce() -> T) -> T {
        solve()
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        SOLVERS.fetch_sub(1, Relaxed);
    }
}
