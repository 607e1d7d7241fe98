//! Any of the three games, for the code that stores and opens them all alike.

use serde::{Deserialize, Serialize};

use crate::{LiveChase, LiveGarden, LiveRace, Record};

/// What records and front ends call a person, and an outside bot. A bot's command is never stored.
pub(crate) const HUMAN: &str = "human";
pub const OUTSIDE: &str = "outside";

/// The question to ask before a game that had an outside bot goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vacancy {
    pub question: String,
    pub offers: Vec<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[serde(rename = "hedgehogs")]
    Race,
    #[serde(rename = "squirrels")]
    Chase,
    Garden,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Race, Self::Chase, Self::Garden];

    /// The name of its command.
    pub fn name(self) -> &'static str {
        match self {
            Self::Race => "hedgehogs",
            Self::Chase => "squirrels",
            Self::Garden => "garden",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Race => "Hedgehogs in a Hurry",
            Self::Chase => "Terriers and Squirrels",
            Self::Garden => "Save the Hedgehog!",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LiveGame {
    Race(LiveRace),
    Chase(LiveChase),
    Garden(LiveGarden),
}

impl LiveGame {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Race(_) => Kind::Race,
            Self::Chase(_) => Kind::Chase,
            Self::Garden(_) => Kind::Garden,
        }
    }

    pub fn vacancy(&self) -> Option<Vacancy> {
        match self {
            Self::Race(race) => race.vacancy(),
            Self::Chase(chase) => chase.vacancy(),
            Self::Garden(_) => None,
        }
    }

    /// Answers the [`Vacancy`] with one of its offers.
    pub fn fill(&mut self, offer: &str) -> Result<(), String> {
        match self {
            Self::Race(race) => race.fill(offer),
            Self::Chase(chase) => chase.fill(offer),
            Self::Garden(_) => Ok(()),
        }
    }

    pub fn record(&self) -> Record {
        match self {
            Self::Race(race) => race.record(),
            Self::Chase(chase) => chase.record(),
            Self::Garden(garden) => garden.record(),
        }
    }
}

/// The name of a board or world, fit to show. It may come from a file's name or a record.
pub(crate) fn title(text: &str) -> String {
    common::text::label(text, 40)
}
