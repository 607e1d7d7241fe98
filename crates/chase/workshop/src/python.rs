//! What is asked of Python, and what comes back. `page/site/workshop/harness.py` is the other end.

use common::time_limits::{MOVE_MS, START_MS};
use serde::{Deserialize, Serialize};

pub type Python<'a> = &'a mut dyn FnMut(&Question) -> Outcome;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Question {
    /// Imports the squirrel afresh.
    Start,
    Move {
        field: Vec<String>,
        row: usize,
        column: usize,
        /// Each as the bot protocol has it after `skip`.
        skips: Vec<String>,
    },
}

impl Question {
    pub fn most_ms(&self) -> u32 {
        match self {
            Self::Start => START_MS,
            Self::Move { .. } => MOVE_MS,
        }
    }
}

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Outcome {
    pub ending: Ending,
    /// The line of `squirrel.py` at which it was cut short.
    pub line: Option<u32>,
    pub calls: Vec<Call>,
    /// The start of it.
    pub printed: String,
    /// How many more lines there were.
    pub lines_left_out: usize,
}

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Ending {
    /// With the line that a process would have written.
    Answered {
        answer: String,
    },
    /// `error` is the last line of a traceback.
    Raised {
        error: String,
    },
    Late,
    OutOfMemory,
    /// Python itself has stopped.
    #[default]
    Crashed,
}

/// One of the three functions, as the harness called it.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Call {
    pub function: String,
    /// Where it is defined.
    pub line: Option<u32>,
    /// As Python shows it, if it got that far.
    pub returned: Option<String>,
}

impl Outcome {
    /// Safe to show, with a word on what was left out.
    pub(crate) fn shown_prints(&self) -> Vec<String> {
        let more = (self.lines_left_out > 0)
            .then(|| format!("… and {}", common::words::counted(self.lines_left_out, "more line")));
        self.printed.lines().map(common::text::printable).chain(more).collect()
    }
}
