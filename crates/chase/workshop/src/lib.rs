//! The workshop's three jobs: it runs a student's squirrel on a board, grades it, and enters it in
//! the contest.
//!
//! On the site this is a WebAssembly program of its own, in one Worker with Python. A job asks
//! Python the same [`Question`]s whenever it gets the same [`Outcome`]s. So when a Worker has to be
//! ended, the next one catches up from the outcomes so far, and the job goes on.

#[cfg(target_arch = "wasm32")]
pub mod bindings;
mod contest;
mod fault;
mod grade;
mod job;
mod python;
mod run;
mod scene;
mod squirrel;

pub use job::{Finished, Job};
pub use python::{Call, Ending, Outcome, Python, Question};
