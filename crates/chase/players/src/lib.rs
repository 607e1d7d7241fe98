//! Planning against the terriers, whose every move can be foreseen: the `clever` squirrel, the
//! puzzles and their par, seeded boards and contests.
//!
//! ```
//! use chase_players::Plan;
//! use chase::{Board, Chase};
//!
//! let mut chase = Chase::new(&Board::read(b"T---S\n-----\n---F-").unwrap().value, 100);
//! let mut plan = Plan::best_for(&chase);
//! while !chase.is_over() {
//!     chase.play_round(|sight| plan.next_move(sight));
//! }
//! assert_eq!(chase.summary().score, 100);
//! ```

mod contest;
mod exhaustive;
mod heuristic;
mod outside;
mod plan;
mod puzzle;
mod question;
mod rollout;
mod search;
mod seeded;

pub use contest::{Contest, Standing};
pub use outside::{NamedTerrier, OutsideSquirrel};
pub use plan::Plan;
pub use puzzle::{Puzzle, quickest_escape};
pub use question::{Skip, SquirrelAnswer, picture};
pub use seeded::{Population, seeded_board};
