//! A game as the store keeps it: its record, and a snapshot of where it stands.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use crate::chase::Reports;
use crate::race::RaceSnapshot;
use crate::record::Body;
use crate::{Kind, LiveGame, Record, RecordError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub kind: Kind,
    pub stage: Stage,
    pub record: String,
    pub snapshot: String,
}

/// A game where it stood.
pub struct Resumed {
    pub game: LiveGame,
    /// Why its earlier moves could not be played again, if they could not. It is then without them.
    pub lost_history: Option<RecordError>,
}

impl Save {
    pub(crate) fn new(stage: Stage, record: Record, snapshot: Snapshot) -> Self {
        let snapshot =
            serde_json::to_string(&snapshot).expect("a snapshot is only text and numbers");
        Self { kind: record.kind(), stage, record: record.to_file(), snapshot }
    }

    pub fn resume(&self) -> Result<Resumed, RecordError> {
        let snapshot = serde_json::from_str(&self.snapshot);
        let (game, lost_history) = match (Record::parse(&self.record)?.0, snapshot?) {
            (Body::Race(record), Snapshot::Race(state)) => {
                let (race, lost) = record.resume(state)?;
                let race = if self.stage == Stage::Over { race.superseded() } else { race };
                (LiveGame::Race(race), lost)
            }
            (Body::Chase(record), Snapshot::Chase { round, reports }) => {
                let (chase, lost) = record.resume(round, reports)?;
                (LiveGame::Chase(chase), lost)
            }
            (Body::Garden(record), Snapshot::Garden(state)) => {
                (LiveGame::Garden(record.resume(state)?), None)
            }
            _ => return Err(RecordError::MixedGames),
        };
        Ok(Resumed { game, lost_history })
    }
}
