//! What a player can ask of a race, and why they may be refused.

use race::{Square, Step, Turn, Way};
use serde::Deserialize;

use crate::notation::{parsed, parsed_if_any};

/// A key or a click. The [`Cursor`](super::Cursor) says what it means.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum RaceRequest {
    /// Selects a later or an earlier one of the hedgehogs that can move.
    Select {
        by: i8,
    },
    /// Moves the selected hedgehog.
    Go {
        #[serde(deserialize_with = "parsed")]
        #[cfg_attr(feature = "typescript", ts(type = "'up' | 'down'"))]
        way: Way,
    },
    /// A click on a square.
    Point {
        #[serde(deserialize_with = "parsed")]
        #[cfg_attr(feature = "typescript", ts(type = "string"))]
        square: Square,
    },
    /// Declines a sidestep, moves the selected hedgehog, or cuts the beat short.
    Confirm,
    /// A step, or none.
    Choose {
        #[serde(default, deserialize_with = "parsed_if_any")]
        #[cfg_attr(feature = "typescript", ts(type = "string | null"))]
        step: Option<Step>,
    },
    /// The steps of a hint, up to the one whose arrow was pressed.
    Follow {
        #[serde(deserialize_with = "parsed")]
        #[cfg_attr(feature = "typescript", ts(type = "string"))]
        steps: Turn,
    },
    Undo,
    Hint,
    Rematch,
}

/// What a request comes to, for whoever holds the race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RaceCommand {
    Choose(Option<Step>),
    Follow(Turn),
    /// Takes the action that needs nobody's choice.
    Proceed,
    Undo,
    Hint,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RaceRefusal {
    #[error(transparent)]
    Rules(#[from] race::Refusal),
    #[error("follow the lesson for now")]
    Lesson,
    #[error("there is no choice to make now")]
    NoChoice,
    #[error("there is nothing to undo")]
    NothingToUndo,
}
