//! The store, on real files.

mod files;
mod games;
mod guests;
mod players;
mod support;
mod versions;
