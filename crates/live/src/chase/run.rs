//! A board, and what a squirrel from the workshop did on it.

use chase::{Board, Chase};
use serde::{Deserialize, Serialize};

use super::record::written;
use super::{LiveChase, Report, Reports, Strategy, moves_of_last_round};
use crate::record_body::ChaseRecord;
use crate::{Budget, RecordError};

/// It travels between Workers as text, and is not a stored format. It may end before its chase does.
#[derive(Serialize, Deserialize)]
pub struct Run {
    chase: ChaseRecord,
    reports: Reports,
}

#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error("the squirrel's run cannot be read: {0}")]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Record(#[from] RecordError),
}

impl Run {
    /// With no round yet.
    pub fn on(title: &str, board: &Board) -> Self {
        let game = LiveChase::new(title, board.clone(), Strategy::Vacant, Chase::DEFAULT_ROUNDS);
        Self { chase: game.chase_record(), reports: Reports::new() }
    }

    /// Adds the round that `chase` has just played.
    pub fn add_round(&mut self, chase: &Chase, report: Report) {
        self.chase.rounds.push(written(&moves_of_last_round(chase)));
        self.reports.insert(chase.round(), report);
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string(self).expect("it is only text and numbers")
    }

    /// The chase after the last round of the run in `text`.
    pub fn read(text: &[u8], budget: Budget) -> Result<LiveChase, RunError> {
        let Self { chase, reports } = serde_json::from_slice(text)?;
        // Whatever the text says, no built-in squirrel plays on where the run ends.
        Ok(LiveChase { reports: Some(reports), strategy: Strategy::Vacant, ..chase.play(budget)? })
    }
}
