//! What the terminal and the server give a session: this computer's seeds, threads and time.

mod stopwatch;
mod threads;

use std::sync::Arc;

use session::{Host, Storage};
pub use stopwatch::Stopwatch;
use threads::Threads;

pub fn host(storage: impl Storage + 'static) -> Host {
    Host { storage: Arc::new(storage), seeds: Arc::new(fresh_seed), workers: Arc::new(Threads) }
}

/// A seed for a game that the user gave none for.
pub fn fresh_seed() -> u64 {
    getrandom::u64().expect("the operating system provides randomness")
}
