//! What a record holds for each game.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub(crate) enum Body {
    #[serde(rename = "hedgehogs")]
    Race(RaceRecord),
    #[serde(rename = "squirrels")]
    Chase(ChaseRecord),
    Garden(GardenRecord),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RaceRecord {
    pub(crate) seats: Vec<SeatRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) variants: Vec<String>,
    /// Black fields of the players' own: `c1,e2`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) black: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) series: Option<SeriesRecord>,
    pub(crate) start: String,
    /// Each finished turn with its roll, if it has one: `3: a3-a4 a4-b4`.
    pub(crate) turns: Vec<String>,
}

/// The standing before this race.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SeriesRecord {
    pub(crate) scoring: String,
    pub(crate) played: u16,
    pub(crate) scores: Vec<u16>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SeatRecord {
    pub(crate) name: String,
    /// Left out for a person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) computer: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ChaseRecord {
    pub(crate) title: String,
    pub(crate) bot: String,
    pub(crate) limit: u32,
    /// The lines of its board file.
    pub(crate) board: Vec<String>,
    /// For each round, the move of each running squirrel: `UP DOWN_LEFT`.
    pub(crate) rounds: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GardenRecord {
    pub(crate) title: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) player: Option<String>,
    /// The date whose garden it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) day: Option<String>,
    /// Which garden of an endless run it is, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) run: Option<u32>,
    /// As text, because many JSON tools round a number this long.
    pub(crate) seed: String,
    /// The lines of its world file.
    pub(crate) world: Vec<String>,
    /// The lines of a script. A small letter is a step that was refused.
    pub(crate) script: Vec<String>,
}
