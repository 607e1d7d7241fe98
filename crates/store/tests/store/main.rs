//! The store, on real files.

mod backups;
mod files;
mod games;
mod guests;
mod players;
mod support;
mod versions;
