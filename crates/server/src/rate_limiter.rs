//! How many messages a guest may send.

use std::time::{Duration, Instant};

const A_MESSAGE: Duration = Duration::from_millis(10);
const BURST: u32 = 300;

/// 100 messages a second, and 300 at once after a pause.
pub(crate) struct RateLimiter {
    /// When the messages so far will have been paid for.
    paid_up: Instant,
}

impl RateLimiter {
    pub(crate) fn new(now: Instant) -> Self {
        Self { paid_up: now }
    }

    pub(crate) fn admits(&mut self, now: Instant) -> bool {
        self.paid_up = self.paid_up.max(now) + A_MESSAGE;
        self.paid_up <= now + A_MESSAGE * BURST
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_steady_rate_is_admitted_for_ever_and_a_burst_up_to_its_limit() {
        let start = Instant::now();
        let mut limiter = RateLimiter::new(start);
        assert!((0..10_000).all(|nth| limiter.admits(start + A_MESSAGE * nth)));
        let later = start + Duration::from_secs(1000);
        assert_eq!((0..400).take_while(|_| limiter.admits(later)).count(), 300);
    }
}
