//! How long a bot's game may last.

use clap::{Args, value_parser};
use garden_players::Attempt;

#[derive(Args, Clone, Copy)]
pub(super) struct TimeLimit {
    /// Stop a bot's game after so many seconds on the game's clock, at most 86,400
    #[arg(long, value_name = "SECONDS", default_value_t = Attempt::USUAL_TIME_LIMIT / 1000)]
    #[arg(value_parser = value_parser!(u64).range(1..=86_400))]
    time_limit: u64,
}

impl TimeLimit {
    pub(super) fn ms(self) -> u64 {
        self.time_limit * 1000
    }
}
