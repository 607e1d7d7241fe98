//! The assignment's rubric. The `handout` squirrel is the model answer, and each test is all or nothing.
//!
//! It asks a [`Candidate`], so it grades a process and the workshop's Python alike.

mod candidate;
mod cases;
mod failure;
mod feedback;
mod methods;
mod mistakes;
mod observation;
mod rubric;
mod scene;
mod topic;

pub use candidate::Candidate;
pub use failure::{Cause, Failure};
pub use feedback::WrongAnswer;
pub use rubric::{Pass, Rubric, Test};
pub use scene::{Scene, pair};
pub use topic::Topic;
