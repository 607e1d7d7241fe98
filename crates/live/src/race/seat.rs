//! Who plays in one place at the table.

use std::str::FromStr;

use ground::text::{label, quoted};
use ground::words::listed;
use players::Computer;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    name: String,
    computer: Option<Computer>,
}

impl Seat {
    pub const LONGEST_NAME: usize = 16;
    pub const HUMAN: &str = "human";

    /// The rival that a new game offers first.
    pub const USUAL_RIVAL: Computer = Computer::Medium;

    /// With an empty name, the player goes by their number.
    pub fn new(name: &str, computer: Option<Computer>) -> Self {
        Self { name: label(name, Self::LONGEST_NAME), computer }
    }

    /// What a front end offers for a seat: a person, or a level.
    pub fn offers() -> impl Iterator<Item = Self> {
        [None].into_iter().chain(Computer::LEVELS.map(Some)).map(|computer| Self::new("", computer))
    }

    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self::new(name, self.computer)
    }

    pub fn name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !name.is_empty())
    }

    pub fn computer(&self) -> Option<Computer> {
        self.computer
    }

    /// `human`, or the name of a built-in player.
    pub fn kind(&self) -> &'static str {
        self.computer.map_or(Self::HUMAN, Computer::name)
    }
}

/// Reads a [`Seat::kind`].
impl FromStr for Seat {
    type Err = String;

    fn from_str(kind: &str) -> Result<Self, String> {
        let computer = Computer::named(kind.trim());
        if computer.is_none() && !kind.trim().eq_ignore_ascii_case(Self::HUMAN) {
            let kinds =
                listed([Self::HUMAN].into_iter().chain(Computer::ALL.map(Computer::name)), "or");
            return Err(format!("{} cannot take a seat; choose {kinds}", quoted(kind)));
        }
        Ok(Self::new("", computer))
    }
}
