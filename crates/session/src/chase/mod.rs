//! Terriers and Squirrels.

mod animal;
mod controller;
mod puzzle;
mod puzzle_view;
mod view;

pub use controller::ChaseController;
pub use puzzle::{PuzzleController, PuzzleRequest};
pub(crate) use view::{ChaseView, TooManyPieces, check_size};
