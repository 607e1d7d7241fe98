//! The garden's rules and files.

mod drafts;
mod files;
mod properties;
mod rules;
