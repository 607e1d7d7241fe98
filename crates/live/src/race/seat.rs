//! Who plays in one place at the table.

use ground::text::label;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    name: String,
}

impl Seat {
    pub const LONGEST_NAME: usize = 16;

    /// With an empty name, the player goes by their number.
    pub fn new(name: &str) -> Self {
        Self { name: label(name, Self::LONGEST_NAME) }
    }

    pub fn name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !name.is_empty())
    }
}
