//! What the terminal and the server give a session: this computer's seeds, threads, time and date.

mod stopwatch;
mod threads;

use std::sync::Arc;

use session::{Host, Storage};
pub use stopwatch::Stopwatch;
use threads::Threads;

/// A fixed port lets a bookmark, and a tab left open, find the server again.
pub const USUAL_PORT: u16 = 4664;

/// A link from the terminal. Another Hedgerow takes it too, whatever its address.
pub fn usual_link(fragment: &str) -> String {
    format!("http://localhost:{USUAL_PORT}/#{fragment}")
}

pub fn host(storage: impl Storage + 'static) -> Host {
    Host {
        storage: Arc::new(storage),
        seeds: Arc::new(fresh_seed),
        calendar: Arc::new(|| chrono::Local::now().date_naive().into()),
        workers: Arc::new(Threads),
    }
}

/// A seed for a game that the user gave none for.
pub fn fresh_seed() -> u64 {
    getrandom::u64().expect("the operating system provides randomness")
}
