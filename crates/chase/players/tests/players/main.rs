//! The clever squirrel, the puzzles and contests.

mod contests;
mod planning;
