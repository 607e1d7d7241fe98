//! Opens a saved game.

use crate::record_body::Body;
use crate::save::Snapshot;
use crate::{LiveGame, Record, RecordError, Save, Stage};

/// A game where it stood.
pub struct Resumed {
    pub game: LiveGame,
    /// Why its earlier moves could not be played again, if they could not. It is then without them.
    pub lost_history: Option<RecordError>,
}

impl Save {
    pub fn resume(&self) -> Result<Resumed, RecordError> {
        let snapshot = serde_json::from_str(&self.snapshot).map_err(RecordError::Snapshot);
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
