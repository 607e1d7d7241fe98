//! The race's computer players, its coach, and matches between players.
//!
//! One learned evaluator gives every level, the hints and the review.
//!
//! ```
//! use common::{Random, Stream};
//! use race_players::{Computer, coach};
//! use race::Position;
//!
//! let (position, roll) = (Position::opening("2".parse()?), Some("3".parse()?));
//! let turn = Computer::Expert.choose_turn(&position, roll, &mut Random::new(1, Stream::Players));
//! assert!(coach::hint(&position, roll).iter().any(|rated| rated.turn == turn));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod chances;
pub mod coach;
mod computer;
pub mod evaluator;
mod greedy;
mod handicap;
mod matches;
mod outside;
pub mod ratings;
mod reasons;
mod review;
mod rollout;
mod search;

pub use chances::Chances;
pub use computer::Computer;
pub use matches::{Entrant, Game, Match, Score};
pub use outside::OutsideRacer;
