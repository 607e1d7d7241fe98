//! Reads what a player types at the console's questions.

use common::text::quoted;
use race::{Column, Decision, Race, Refusal, Square, Step, Track, Way};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Request {
    Help,
    Hint,
    Undo,
    Quit,
}

/// Why an answer names no step.
#[derive(Debug, thiserror::Error)]
pub(super) enum AnswerError {
    #[error("{} is not a forward move: type a column", quoted(.0))]
    NoAdvance(String),
    #[error("{} is not a sidestep: type a square and up or down, or no", quoted(.0))]
    NoSidestep(String),
    #[error("{} is not a start square: type its track", quoted(.0))]
    NoStart(String),
    #[error("{} is off the board: the tracks are 1 to 6, the columns 1 to 9 or a to i", quoted(.0))]
    OffTheBoard(String),
    #[error("say which way {0} goes: add up or down")]
    NoWay(Square),
    #[error(transparent)]
    Rules(#[from] Refusal),
}

/// Case and spaces don't matter, so every answer is first squeezed to this form.
pub(super) fn squeeze(typed: &str) -> String {
    typed.to_lowercase().split_whitespace().collect()
}

pub(super) fn request(answer: &str) -> Option<Request> {
    match answer {
        "help" | "?" => Some(Request::Help),
        "hint" => Some(Request::Hint),
        "undo" => Some(Request::Undo),
        "quit" | "q" | "exit" => Some(Request::Quit),
        _ => None,
    }
}

/// The step that a squeezed `answer` names, or `None` when it declines.
pub(super) fn step(answer: &str, race: &Race) -> Result<Option<Step>, AnswerError> {
    let track = match race.decision() {
        Decision::Place { .. } => return placement(answer).map(Some),
        Decision::Advance { roll } => Some(roll),
        _ => None,
    };
    if matches!(answer, "" | "n" | "no") {
        return Ok(None);
    }
    let not_understood = || match track {
        Some(_) => AnswerError::NoAdvance(answer.to_owned()),
        None => AnswerError::NoSidestep(answer.to_owned()),
    };
    let (from, rest) = square(answer, track)?.ok_or_else(not_understood)?;
    let way = match rest.trim_start_matches([',', '-']) {
        "u" | "up" => Way::Up,
        "d" | "down" => Way::Down,
        "" if track.is_some() => Way::Forward,
        "" => {
            race.check_hedgehog(from)?;
            return Err(AnswerError::NoWay(from));
        }
        rest => match square(rest, None)? {
            Some((to, "")) if to != from => return Ok(Some(Step { from, to })),
            _ => return Err(not_understood()),
        },
    };
    Ok(Some(race.step_towards(from, way)?))
}

/// A start square, or its track alone.
fn placement(answer: &str) -> Result<Step, AnswerError> {
    let by_track = answer.parse().ok().map(|track| (Square::new(Column::START, track), ""));
    match square(answer, None)?.or(by_track) {
        Some((square, "")) => Ok(Step { from: square, to: square }),
        _ => Err(AnswerError::NoStart(answer.to_owned())),
    }
}

/// The square that `text` starts with, and what follows it: `d3`, or `3,4` for track and column.
/// With a `track` to go by, a column alone will do.
fn square(text: &str, track: Option<Track>) -> Result<Option<(Square, &str)>, AnswerError> {
    let number = |digit: u8| usize::from(digit - b'0');
    let (track, column, length) = match (text.as_bytes(), track) {
        (&[row @ b'0'..=b'9', b',', column @ b'0'..=b'9', ..], _) => {
            (Track::numbered(number(row)), Column::numbered(number(column)), 3)
        }
        (&[row @ b'0'..=b'9', column @ b'0'..=b'9', ..], _) => {
            (Track::numbered(number(row)), Column::numbered(number(column)), 2)
        }
        (&[letter @ b'a'..=b'z', row @ b'0'..=b'9', ..], _) => {
            (Track::numbered(number(row)), Column::lettered(letter.into()), 2)
        }
        (&[column @ b'0'..=b'9'], Some(_)) => (track, Column::numbered(number(column)), 1),
        (&[letter @ b'a'..=b'i'], Some(_)) => (track, Column::lettered(letter.into()), 1),
        _ => return Ok(None),
    };
    let (column, track) =
        column.zip(track).ok_or_else(|| AnswerError::OffTheBoard(text[..length].to_owned()))?;
    Ok(Some((Square::new(column, track), &text[length..])))
}
