//! The race's rules.

mod properties;
mod rules;
mod variants;
