//! The rules and board files of Terriers and Squirrels.
//!
//! A [`Chase`] plays a round at a time, and asks its caller for each squirrel's move.
//!
//! ```
//! use chase::{Board, Chase, Instinct};
//!
//! let board = Board::read(b"T-S-Y").unwrap().value;
//! let mut chase = Chase::new(&board, 100);
//! while !chase.is_over() {
//!     chase.play_round(|sight| Instinct::Handout.choose(sight));
//! }
//! assert_eq!((chase.round(), chase.summary().safe), (2, 1));
//! ```

mod animal;
mod board;
mod built_in;
mod chase;
mod direction;
mod file;
mod instinct;
mod nearest;

pub use animal::{Fate, Intent, Squirrel, Terrier};
pub use board::{Board, Lettering, Piece};
pub use built_in::BuiltInBoard;
pub use chase::{Chase, Sight, Summary};
pub use direction::Direction;
pub use file::Draft;
pub use instinct::{EdgeRule, Instinct};
