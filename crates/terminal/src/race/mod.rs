//! The screens of Hedgehogs in a Hurry.

mod board;
mod options;
mod panel;
mod quiz;
mod review;
mod screen;
mod setup;

pub(crate) use screen::{RaceScreen, draw_replay};
pub use setup::RaceSetup;
