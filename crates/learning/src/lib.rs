//! The three games as environments for reinforcement learning: numbered actions in, arrays and
//! rewards out. The Python package offers them, so what they give for a seed must not change.

mod arrays;
mod batch;
mod chase;
mod environment;
mod garden;
mod prefetch;
mod race;

pub use arrays::{Observations, Outcomes};
pub use batch::{Batch, BatchError};
pub use chase::{Boards, SquirrelEnvironment};
pub use environment::{Environment, Layout};
pub use garden::{GardenEnvironment, Gardens};
pub use race::{RaceEnvironment, RaceEpisode, RaceSetup, action_names};
