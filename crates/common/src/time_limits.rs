//! How long somebody's program may take, in milliseconds, as a process or in the workshop.

pub const START_MS: u32 = 10_000;
pub const MOVE_MS: u32 = 1000;
