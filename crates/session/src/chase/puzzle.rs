//! A chase in which a person steers the squirrel.

use chase::Direction;
use live::LiveChase;
use serde::Deserialize;

use crate::notation::parsed;
use crate::slot::Slot;

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PuzzleRequest {
    Steer {
        #[serde(deserialize_with = "parsed")]
        #[cfg_attr(feature = "typescript", ts(type = "string"))]
        direction: Direction,
    },
    Undo,
    Restart,
}

pub struct PuzzleController {
    game: LiveChase,
    slot: Slot,
}

impl PuzzleController {
    pub fn new(game: LiveChase, slot: Slot) -> Self {
        Self { game, slot }
    }

    pub fn game(&self) -> &LiveChase {
        &self.game
    }

    pub fn slot(&self) -> &Slot {
        &self.slot
    }

    pub(crate) fn slot_mut(&mut self) -> &mut Slot {
        &mut self.slot
    }

    pub fn handle(&mut self, request: PuzzleRequest) {
        let (was_solved, round) = (self.game.is_solved(), self.game.chase().round());
        match request {
            PuzzleRequest::Steer { direction } => self.game.steer(direction),
            PuzzleRequest::Undo => self.game.take_back(round.saturating_sub(1)),
            PuzzleRequest::Restart => self.game.take_back(0),
        }
        // A solve that is taken back stays among the games, and the new try is one of its own.
        if was_solved && !self.game.is_solved() {
            self.slot = self.slot.next();
        }
        self.save();
        if let Some(puzzle) =
            self.game.puzzle_info().filter(|_| !was_solved && self.game.is_solved())
        {
            self.slot.credit_puzzle(puzzle.number, self.game.chase().round());
        }
    }

    pub(crate) fn save(&mut self) {
        self.slot.save(self.game.save(), &self.game.summary());
    }
}
