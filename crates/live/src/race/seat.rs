//! Who plays in one place at the table.

use std::str::FromStr;

use bots::Bot;
use common::text::{label, quoted};
use common::words::listed;
use race_players::Computer;

use crate::{HUMAN, OUTSIDE};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    name: String,
    pub(super) sitter: Sitter,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Sitter {
    #[default]
    Person,
    Computer(Computer),
    Outside(Bot),
    /// An outside bot had this seat. No file can start one, so somebody else must take it.
    Vacant,
}

impl Seat {
    pub const LONGEST_NAME: usize = 16;

    /// The rival that a new game offers first.
    pub const USUAL_RIVAL: Computer = Computer::Medium;

    /// With an empty name, the player goes by their number.
    pub fn new(name: &str, computer: Option<Computer>) -> Self {
        Self { name: String::new(), sitter: computer.map_or(Sitter::Person, Sitter::Computer) }
            .named(name)
    }

    pub fn outside(bot: Bot) -> Self {
        Self { name: String::new(), sitter: Sitter::Outside(bot) }
    }

    /// A seat that an outside bot had.
    pub fn vacant() -> Self {
        Self { name: String::new(), sitter: Sitter::Vacant }
    }

    pub(super) fn recorded(kind: &str) -> Result<Self, String> {
        if kind == OUTSIDE { Ok(Self::vacant()) } else { kind.parse() }
    }

    /// What a front end offers for a seat: a person, or a level.
    pub fn offers() -> impl Iterator<Item = Self> {
        [None].into_iter().chain(Computer::LEVELS.map(Some)).map(|computer| Self::new("", computer))
    }

    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self { name: label(name, Self::LONGEST_NAME), ..self }
    }

    pub fn name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !name.is_empty())
    }

    /// `human`, `outside`, or the name of a built-in player.
    pub fn kind(&self) -> &'static str {
        match self.sitter {
            Sitter::Person => HUMAN,
            Sitter::Computer(computer) => computer.name(),
            Sitter::Outside(_) | Sitter::Vacant => OUTSIDE,
        }
    }

    /// Its kind, unless it is a person's.
    pub fn computer(&self) -> Option<&'static str> {
        (self.sitter != Sitter::Person).then(|| self.kind())
    }

    pub(super) fn bot(&self) -> Option<&Bot> {
        if let Sitter::Outside(bot) = &self.sitter { Some(bot) } else { None }
    }
}

/// Reads `human` or the name of a built-in player.
impl FromStr for Seat {
    type Err = String;

    fn from_str(kind: &str) -> Result<Self, String> {
        let computer = Computer::named(kind.trim());
        if computer.is_none() && !kind.trim().eq_ignore_ascii_case(HUMAN) {
            let kinds = listed([HUMAN].into_iter().chain(Computer::ALL.map(Computer::name)), "or");
            return Err(format!("{} cannot take a seat; choose {kinds}", quoted(kind)));
        }
        Ok(Self::new("", computer))
    }
}
