//! What a bot did wrong, in words for its author.

use std::fmt;
use std::time::Duration;

use common::text::{printable, quoted};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("the bot cannot be started: {0}")]
    NoStart(String),
    #[error(
        "the bot did not greet with 'ready' within {} s: did you flush stdout? If it is slow to load, give it a longer --start-time",
        .0.as_secs_f64()
    )]
    NoGreeting(Duration),
    #[error(
        "the bot did not answer within {0} ms. Is it in an endless loop? If not, did you flush stdout?"
    )]
    Late(u128),
    #[error(
        "the bot said {}, which is not {expected}; print debugging lines to stderr, or start them with #",
        quoted(line)
    )]
    Unreadable { line: String, expected: &'static str },
    #[error("the bot's turn {} is not one of the legal turns", quoted(.0))]
    Illegal(String),
    #[error("the bot answers without reading its input")]
    NotReading,
    #[error("the bot has exited ({0})")]
    Exited(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub problem: Problem,
    /// The end of what the bot had written to stderr.
    pub stderr: String,
}

impl Fault {
    /// Whether a busy machine could be to blame.
    pub fn is_timeout(&self) -> bool {
        matches!(self.problem, Problem::NoGreeting(_) | Problem::Late(_))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.problem, quote_stderr("Its stderr ends with:", &self.stderr))
    }
}

/// Lines to add to a message, or nothing if the bot printed nothing.
pub fn quote_stderr(heading: &str, stderr: &str) -> String {
    let lines: String =
        stderr.trim_end().lines().map(|line| format!("\n  | {}", printable(line))).collect();
    if lines.is_empty() { lines } else { format!("\n{heading}{lines}") }
}

impl std::error::Error for Fault {}
