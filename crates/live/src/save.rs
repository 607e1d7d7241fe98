//! A game as the store keeps it: its record, and a snapshot of where it stands.

use serde::{Deserialize, Serialize};

use crate::chase::Reports;
use crate::race::RaceSnapshot;
use crate::record::{Body, from_json};
use crate::{Kind, LiveGame, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub kind: Kind,
    pub stage: Stage,
    /// One line for a list of games.
    pub summary: String,
    pub record: String,
    pub snapshot: String,
}

impl Save {
    pub(crate) fn new(stage: Stage, summary: String, record: Record, snapshot: Snapshot) -> Self {
        let snapshot =
            serde_json::to_string(&snapshot).expect("a snapshot is only text and numbers");
        Self { kind: record.kind(), stage, summary, record: record.to_file(), snapshot }
    }

    /// The game where it stood, or what is wrong with the save.
    pub fn resume(&self) -> Result<LiveGame, String> {
        match (Record::parse(&self.record)?.0, from_json(&self.snapshot)?) {
            (Body::Race(record), Snapshot::Race(state)) => {
                let race = record.resume(state)?;
                Ok(LiveGame::Race(if self.stage == Stage::Over { race.superseded() } else { race }))
            }
            (Body::Chase(record), Snapshot::Chase { round, reports }) => {
                record.resume(round, reports).map(LiveGame::Chase)
            }
            (Body::Garden(record), Snapshot::Garden(state)) => {
                record.resume(state).map(LiveGame::Garden)
            }
            _ => Err("its record and its snapshot are of different games".to_owned()),
        }
    }
}
