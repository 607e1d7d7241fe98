//! Playing Save the Hedgehog! by computer: a solver that ignores insects, an autopilot that dodges
//! them, a bot's attempt at a world, and the stars that a win earns.
//!
//! ```
//! use garden::World;
//!
//! let world = World::read(b"level1 = FPD\nlevel2 = <LH\ngardenerEnergy = 5").unwrap().value;
//! let solution = garden_players::solve(&world).unwrap();
//! assert_eq!(solution.script.to_string(), "LRR 1000 R 1000 R");
//! assert_eq!(garden_players::stars(5, solution.steps), 3);
//! ```

mod attempt;
mod autopilot;
mod blind;
mod bot;
mod exact;
mod leg;
mod level_graph;
mod rough;
mod solution;
mod solver;
mod stars;
mod walker;

pub use attempt::{Attempt, Turn};
pub use autopilot::Autopilot;
pub use bot::{Bot, Fault, OutsideGardener, UnknownBot};
pub use leg::{Landmark, Leg, next_leg};
pub use solution::Solution;
pub use solver::{Unsolvable, route, solve};
pub use stars::{StarLimits, stars};
