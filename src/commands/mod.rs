//! A module for each command: its arguments, and what it prints.

pub(crate) mod garden;
pub(crate) mod hedgehogs;
mod race_hint;
mod race_match;
pub(crate) mod squirrels;
