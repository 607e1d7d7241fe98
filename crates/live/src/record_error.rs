//! Why a record or a save cannot be played.

use chase::Chase;
use common::text::quoted;
use common::words::counted;
use garden::{STEP_PAUSE, ScriptError};

use crate::json::brief;
use crate::{NameError, OverBudget};

pub(crate) const FORMAT: &str = "hedgerow-record";
pub(crate) const VERSION: u32 = 1;

/// Any of the rules' own errors.
pub(crate) type Cause = Box<dyn std::error::Error + Send + Sync>;

#[derive(Debug, thiserror::Error)]
pub enum RecordError {
    #[error("this is not a readable record: {}", brief(.0))]
    Json(#[from] serde_json::Error),
    #[error("this is not a record: it lacks \"format\": \"{FORMAT}\" or a version")]
    NoHeader,
    #[error("this record has version {0}, and this Hedgerow reads version {VERSION}")]
    Version(u32),
    #[error("its snapshot is damaged ({}), but its record can be exported", brief(.0))]
    Snapshot(serde_json::Error),
    #[error("its record and its snapshot are of different games")]
    MixedGames,
    #[error("in the {key}, {cause}")]
    Field { key: &'static str, cause: Cause },
    #[error(transparent)]
    Player(Cause),
    #[error(transparent)]
    OverBudget(#[from] OverBudget),

    #[error("the race is longer than the limit of 20,000 turns")]
    TooManyTurns,
    #[error("{players} players start, but seats lists {seats}")]
    SeatCount { players: usize, seats: usize },
    #[error("the series cannot have these scores before this game")]
    SeriesScores,
    #[error("turn {number}, {}, is illegal: {cause}", quoted(written))]
    Turn { number: usize, written: String, cause: TurnError },
    #[error("its dice have been rolled more often than any game does")]
    Dice,
    #[error("its turns no longer lead to where it stood")]
    OtherPosition,

    #[error("the limit must be from 1 to {} rounds", Chase::MAX_ROUNDS)]
    RoundLimit,
    #[error("round {number} is illegal: {cause}")]
    Round { number: usize, cause: RoundError },

    #[error("the seed is not a whole number")]
    Seed,
    #[error("in the day, {0}")]
    Day(#[from] crate::DayError),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("in the script, {0}")]
    Script(#[from] ScriptError),
    #[error("the game is longer than the limit of 24 hours")]
    TooLong,
    #[error("step {number}, {letter} at {ms} ms, is illegal: {cause}")]
    Step { number: usize, letter: char, ms: u64, cause: StepError },
}

#[derive(Debug, thiserror::Error)]
pub enum TurnError {
    #[error("a turn is written as 3: a3-a4 a4-b4")]
    NoRoll,
    #[error(transparent)]
    Roll(#[from] race::TrackError),
    #[error(transparent)]
    Steps(#[from] race::StepError),
    #[error(transparent)]
    Refused(#[from] race::Refusal),
}

#[derive(Debug, thiserror::Error)]
pub enum RoundError {
    #[error("{} is not a direction", quoted(.0))]
    Direction(String),
    #[error("the chase is over")]
    Over,
    #[error("it has {} for {}", counted(*moves, "move"), counted(*squirrels, "squirrel"))]
    MoveCount { moves: usize, squirrels: usize },
}

#[derive(Debug, thiserror::Error)]
pub enum StepError {
    #[error("the game is over")]
    Over,
    #[error("it comes less than {STEP_PAUSE} ms after the step before")]
    TooSoon,
    #[error("{0}")]
    Refused(garden::Refusal),
    #[error("its small letter marks it as refused, but nothing is in the way")]
    NotRefused,
}

impl RecordError {
    pub(crate) fn in_field<E: Into<Cause>>(key: &'static str) -> impl Fn(E) -> Self {
        move |cause| Self::Field { key, cause: cause.into() }
    }
}
