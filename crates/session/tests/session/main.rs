//! The controllers and the session, with a host that has only memory.

mod garden;
mod links;
mod memory;
mod playback;
mod quiz;
mod race;
mod requests;
mod saving;
mod workshop;
