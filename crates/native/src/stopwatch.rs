//! Measures the time between a session's ticks.

use std::time::{Duration, Instant};

pub struct Stopwatch {
    last_lap: Instant,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { last_lap: Instant::now() }
    }

    /// The whole milliseconds since the last lap. The remainder counts towards the next.
    pub fn lap(&mut self) -> u64 {
        let ms = self.last_lap.elapsed().as_millis() as u64;
        self.last_lap = self.after(ms);
        ms
    }

    /// When this lap will be `ms` long.
    pub fn after(&self, ms: u64) -> Instant {
        self.last_lap + Duration::from_millis(ms)
    }
}
