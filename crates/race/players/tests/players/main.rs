//! The race's computer players and coach.

mod coach;
mod computers;
mod matches;
mod reasons;
mod rollouts;
mod support;
mod variants;
mod weights;
