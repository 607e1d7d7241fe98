//! A module for each command: its arguments, and what it prints.

mod built_in;
pub(crate) mod chase;
pub(crate) mod garden;
pub(crate) mod manual;
pub(crate) mod new;
pub(crate) mod race;
pub(crate) mod replay;
pub(crate) mod saved;
pub(crate) mod web;
