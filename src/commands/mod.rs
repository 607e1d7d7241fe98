//! A module for each command: its arguments, and what it prints.

pub(crate) mod garden;
pub(crate) mod hedgehogs;
mod race_hint;
mod race_match;
pub(crate) mod replay;
pub(crate) mod saved;
pub(crate) mod squirrels;
pub(crate) mod web;
