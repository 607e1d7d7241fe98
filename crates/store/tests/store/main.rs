//! The store, on real files.

mod backups;
mod files;
mod games;
mod gardens;
mod guests;
mod players;
mod support;
mod versions;
