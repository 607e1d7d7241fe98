//! A game as the store keeps it: its record, and a snapshot of where it stands.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use crate::chase::Reports;
use crate::{Dice, Kind, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Stage {
    /// Nobody has done anything yet.
    New,
    Playing,
    Over,
}

/// What a record leaves out, and enough to go on with should a rule have changed since.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Snapshot {
    #[serde(rename = "hedgehogs")]
    Race(RaceSnapshot),
    #[serde(rename = "squirrels")]
    Chase {
        round: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reports: Option<Reports>,
    },
    Garden(garden::Snapshot),
}

/// The dice are here, so that no record tells a coming roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct RaceSnapshot {
    pub(crate) dice: Dice,
    /// After the last finished turn.
    pub(crate) position: String,
    /// Once the next turn's die has been rolled, the answers so far: a step or `pass` each.
    pub(crate) answers: Option<Vec<String>>,
}

/// Its JSON is part of a backup, and of the browser's database.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Save {
    #[serde(rename = "game")]
    pub kind: Kind,
    pub stage: Stage,
    pub record: String,
    pub snapshot: String,
}

impl Save {
    pub(crate) fn new(stage: Stage, record: Record, snapshot: Snapshot) -> Self {
        let snapshot =
            serde_json::to_string(&snapshot).expect("a snapshot is only text and numbers");
        Self { kind: record.kind(), stage, record: record.to_file(), snapshot }
    }
}
