//! Who plays one player's part in a race.

use std::str::FromStr;
use std::sync::Arc;

use common::text::{label, quoted};
use common::words::listed;
use race_players::{Computer, OutsideRacer};

use crate::bot_handle::BotHandle;
use crate::name::{LONGEST_NAME, is_blank};
use crate::{HUMAN, OUTSIDE};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    name: String,
    pub(super) occupant: Occupant,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Occupant {
    #[default]
    Person,
    Computer(Computer),
    Outside(BotHandle<dyn OutsideRacer>),
    /// An outside bot had this seat. No file can start one, so somebody else must take it.
    Vacant,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{} cannot take a seat; choose {}",
    quoted(.0),
    listed([HUMAN].into_iter().chain(Computer::ALL.map(Computer::name)), "or")
)]
pub struct UnknownSeat(String);

impl Seat {
    /// The rival that a new game offers first.
    pub const USUAL_RIVAL: Computer = Computer::Medium;

    /// With a blank name, the player goes by their number.
    pub fn new(name: &str, computer: Option<Computer>) -> Self {
        Self {
            name: String::new(),
            occupant: computer.map_or(Occupant::Person, Occupant::Computer),
        }
        .named(name)
    }

    pub fn outside(bot: Arc<dyn OutsideRacer>) -> Self {
        Self { name: String::new(), occupant: Occupant::Outside(BotHandle(bot)) }
    }

    /// A seat that an outside bot had.
    pub fn vacant() -> Self {
        Self { name: String::new(), occupant: Occupant::Vacant }
    }

    pub(super) fn recorded(kind: &str) -> Result<Self, UnknownSeat> {
        if kind == OUTSIDE { Ok(Self::vacant()) } else { kind.parse() }
    }

    /// What a front end offers for a seat: a person, or a level.
    pub fn offers() -> impl Iterator<Item = Self> {
        [None].into_iter().chain(Computer::LEVELS.map(Some)).map(|computer| Self::new("", computer))
    }

    #[must_use]
    pub fn named(self, name: &str) -> Self {
        Self { name: label(name, LONGEST_NAME), ..self }
    }

    pub fn name(&self) -> Option<&str> {
        Some(self.name.as_str()).filter(|name| !is_blank(name))
    }

    /// `human`, `outside`, or the name of a built-in player.
    pub fn kind(&self) -> &'static str {
        match self.occupant {
            Occupant::Person => HUMAN,
            Occupant::Computer(computer) => computer.name(),
            Occupant::Outside(_) | Occupant::Vacant => OUTSIDE,
        }
    }

    /// Its kind, unless it is a person's.
    pub fn computer(&self) -> Option<&'static str> {
        (self.occupant != Occupant::Person).then(|| self.kind())
    }

    pub(super) fn bot(&self) -> Option<&dyn OutsideRacer> {
        if let Occupant::Outside(bot) = &self.occupant { Some(&**bot) } else { None }
    }
}

/// Reads `human` or the name of a built-in player.
impl FromStr for Seat {
    type Err = UnknownSeat;

    fn from_str(kind: &str) -> Result<Self, UnknownSeat> {
        match kind.trim().parse() {
            Ok(computer) => Ok(Self::new("", Some(computer))),
            Err(_) if kind.trim().eq_ignore_ascii_case(HUMAN) => Ok(Self::default()),
            Err(_) => Err(UnknownSeat(kind.to_owned())),
        }
    }
}
