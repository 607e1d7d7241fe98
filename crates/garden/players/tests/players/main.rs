//! The garden's solver and autopilot.

mod autopilot;
mod campaign;
mod solving;
mod trial;
