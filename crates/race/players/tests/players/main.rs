//! The race's computer players and coach.

mod coach;
mod computers;
mod matches;
mod support;
mod weights;
