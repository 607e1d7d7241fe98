//! What a session cannot do for itself.

use std::sync::Arc;

use live::{Day, Workers};

use crate::storage::Storage;

/// In milliseconds. A longer gap means that the machine slept, and no game should have run on.
pub(crate) const LONGEST_TICK: u64 = 500;

#[derive(Clone)]
pub struct Host {
    pub storage: Arc<dyn Storage>,
    /// Gives each new game its seed.
    pub seeds: Arc<dyn Fn() -> u64 + Send + Sync>,
    /// Gives the date where the host is.
    pub calendar: Arc<dyn Fn() -> Day + Send + Sync>,
    pub workers: Arc<dyn Workers>,
}

impl Host {
    pub fn seed(&self) -> u64 {
        (self.seeds)()
    }

    pub fn today(&self) -> Day {
        (self.calendar)()
    }

    /// The same, except that every game gets `seed`.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seeds: Arc::new(move || seed), ..self }
    }
}
