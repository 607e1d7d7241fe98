//! Why a squirrel gave no usable answer, in words for a beginner.

use chase::Direction;
use common::text::label;
use serde::Serialize;

use crate::python::{Call, Ending, Outcome, Question};

#[derive(Clone, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Fault {
    /// Of `squirrel.py`.
    line: Option<u32>,
    problem: String,
    advice: Option<&'static str>,
    /// What each function that had finished returned.
    calls: Vec<String>,
    printed: String,
}

const FIND_CLOSEST: &str = "find_closest";

/// What the harness can make of `find_closest`'s result.
const TERRIER: &str =
    "It must return a row and a column as whole numbers, such as (2, 5), or None.";
const NO_RETURN: &str = "A function that reaches its end without a return gives None. \
                         Does every way through it end in a return?";
const DIRECTIONS: &str = "The directions are \"UP\", \"UP_RIGHT\", \"RIGHT\", \"DOWN_RIGHT\", \
                          \"DOWN\", \"DOWN_LEFT\", \"LEFT\", \"UP_LEFT\" and \"STAY\".";

impl Fault {
    pub(crate) fn of(question: &Question, outcome: &Outcome, printed: Vec<String>) -> Self {
        let seconds = question.most_ms() / 1000;
        let (problem, advice) = match &outcome.ending {
            Ending::Raised { error } => (label(error, 400), advice_on(error, outcome)),
            Ending::Late if outcome.lines_left_out > 0 => (
                format!("It was still printing after {seconds} s, so it was stopped."),
                Some("A print may stand in a loop that never ends."),
            ),
            Ending::Late => (
                format!("It was still running after {seconds} s, so it was stopped."),
                Some(
                    "Is it in an endless loop? Something in a while loop must change its condition.",
                ),
            ),
            Ending::OutOfMemory => (
                "It used up all its memory, so it was stopped.".to_owned(),
                Some("Does a list or a string grow without end?"),
            ),
            Ending::Crashed => (
                "Python itself stopped, and has been started again.".to_owned(),
                Some("A very deep recursion can do that."),
            ),
            Ending::Answered { .. } => Default::default(),
        };
        let calls = outcome.calls.iter().filter_map(tell_call).collect();
        let fault =
            Self { line: outcome.line, problem, advice, calls, printed: printed.join("\n") };
        match (culprit(outcome), outcome.calls.last()) {
            (Some((call, advice)), _) => Self {
                line: call.line,
                problem: format!("{}, which cannot be used.", tell_call(call).unwrap_or_default()),
                advice: Some(advice),
                calls: Vec::new(),
                ..fault
            },
            // Such as a function that takes other arguments than it is given.
            (None, last) => Self { line: fault.line.or(last.and_then(|call| call.line)), ..fault },
        }
    }
}

/// Where every function finished, the one whose result is of no use, with what would be.
fn culprit(outcome: &Outcome) -> Option<(&Call, &'static str)> {
    let has_finished = outcome.calls.iter().all(|call| call.returned.is_some());
    let finder = outcome.calls.iter().find(|call| call.function == FIND_CLOSEST);
    let answer = match &outcome.ending {
        Ending::Answered { answer } => answer,
        Ending::Raised { .. } if has_finished && outcome.line.is_none() => {
            return Some((finder?, TERRIER));
        }
        _ => return None,
    };
    let direction = answer.split(" closest ").next().unwrap_or_default();
    if direction.trim().parse::<Direction>().is_ok() {
        return Some((finder?, TERRIER));
    }
    // A wrong direction is often only passed on by the last function.
    let last = &outcome.calls.last()?.returned;
    let mut choosers = outcome.calls.iter().filter(|call| call.function != FIND_CLOSEST);
    let first = choosers.find(|call| call.returned == *last)?;
    Some((first, if last.as_deref() == Some("None") { NO_RETURN } else { DIRECTIONS }))
}

fn tell_call(call: &Call) -> Option<String> {
    Some(format!("{} returned {}", label(&call.function, 40), label(call.returned.as_ref()?, 80)))
}

/// For the errors that this assignment invites.
fn advice_on(error: &str, outcome: &Outcome) -> Option<&'static str> {
    let is = |kind: &str| error.starts_with(kind);
    let gave_none = |call: &Call| call.returned.as_deref() == Some("None");
    Some(match () {
        () if is("IndentationError") || is("TabError") => {
            "After a colon, a block is indented further, and all of its lines alike. Tab and Shift+Tab move lines."
        }
        () if is("SyntaxError: invalid character") || is("SyntaxError: invalid non-printable") => {
            "Pasted text may bring curly quotes or odd spaces. Type them again."
        }
        () if error.contains("'str' object does not support item assignment") => {
            "Each row of field is a string, which cannot be changed. list(field[row]) can be."
        }
        () if is("IndexError") => {
            "Rows run from 0 to len(field) - 1, and columns from 0 to len(field[0]) - 1. \
             In field[row][column] the row comes first."
        }
        () if is("UnboundLocalError") => {
            "No line that gives it a value has run. Is that line in an if or a loop that was passed over?"
        }
        () if is("RecursionError") => "A function calls itself without end.",
        () if is("ModuleNotFoundError") => {
            "The workshop has most of Python's standard library, but no packages or graphics."
        }
        () if is("SystemExit") => "Take out exit(): your squirrel is asked for many moves.",
        () if is("NameError")
            && Direction::ALL
                .iter()
                .any(|way| error.contains(&format!("name '{}'", way.name()))) =>
        {
            "A direction is a string, so it needs quotes."
        }
        () if error.contains("NoneType") && outcome.calls.iter().any(gave_none) => {
            "An earlier function returned None, which was then used as a value."
        }
        () if outcome.line.is_none() && (is("AttributeError") || is("TypeError")) => {
            "Keep the names and the parameters of the three functions as the starter has them."
        }
        () => return None,
    })
}
