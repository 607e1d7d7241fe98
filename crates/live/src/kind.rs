//! The three games, and the kinds of player that they share.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// What records and front ends call a person, and an outside bot. A bot's command is never stored.
pub(crate) const HUMAN: &str = "human";
pub const OUTSIDE: &str = "outside";

/// In records, the store and the commands, it is written as its command's name.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    #[serde(rename = "hedgehogs")]
    #[strum(to_string = "hedgehogs")]
    Race,
    #[serde(rename = "squirrels")]
    #[strum(to_string = "squirrels")]
    Chase,
    Garden,
}

impl Kind {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    pub fn title(self) -> &'static str {
        match self {
            Self::Race => "Hedgehogs in a Hurry",
            Self::Chase => "Terriers and Squirrels",
            Self::Garden => "Save the Hedgehog!",
        }
    }
}

/// The question to ask before a game that had an outside bot goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vacancy {
    pub question: String,
    pub offers: Vec<&'static str>,
}

/// The name of a board or world, fit to show. It may come from a file's name or a record.
pub(crate) fn title(text: &str) -> String {
    common::text::label(text, 40)
}
