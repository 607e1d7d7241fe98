//! The garden's solver and autopilot.

mod autopilot;
mod campaign;
mod detour;
mod generated;
mod solving;
mod trial;
