//! Tells whether two findings are the same, whatever their wording.

use std::fmt::Display;

/// A code for the kind of finding, with the values that tell one of that kind from another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FindingId {
    code: &'static str,
    arguments: Vec<String>,
}

impl FindingId {
    pub fn new(code: &'static str) -> Self {
        Self { code, arguments: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, argument: impl Display) -> Self {
        self.arguments.push(argument.to_string());
        self
    }
}
