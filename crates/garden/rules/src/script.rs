//! A game's inputs as text: `RRD 5000 L`.

use std::fmt;
use std::str::FromStr;

use common::text::quoted;

use crate::Heading;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Step(Heading),
    /// So many milliseconds.
    Wait(u64),
}

/// Steps and waits in order. Waits that follow each other are one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Script(Vec<Input>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScriptError {
    #[error("{} at character {place} is neither a step (U, D, L, R) nor a wait in milliseconds", quoted(.text))]
    Unknown { text: String, place: usize },
    #[error("the waits add up to more than {} ms", Script::LONGEST)]
    TooLong,
}

impl Script {
    /// The most that the waits may add up to.
    ///
    /// Far from overflowing a clock, and exact as a JSON number in any language.
    pub const LONGEST: u64 = 1_000_000_000_000_000;

    pub fn inputs(&self) -> &[Input] {
        &self.0
    }

    pub fn push(&mut self, input: Input) {
        match (self.0.last_mut(), input) {
            (_, Input::Wait(0)) => {}
            (Some(Input::Wait(before)), Input::Wait(ms)) => *before += ms,
            _ => self.0.push(input),
        }
    }
}

impl FromStr for Script {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut script = Self::default();
        let mut waited: u64 = 0;
        let mut letters = (1..).zip(text.chars()).peekable();
        while let Some((place, letter)) = letters.next() {
            let heading =
                Heading::ALL.into_iter().find(|h| h.letter().eq_ignore_ascii_case(&letter));
            if let Some(heading) = heading {
                script.push(Input::Step(heading));
            } else if letter.is_ascii_digit() {
                let mut digits = String::from(letter);
                while let Some((_, digit)) = letters.next_if(|(_, next)| next.is_ascii_digit()) {
                    digits.push(digit);
                }
                let ms = digits.parse().ok().filter(|&ms| ms <= Self::LONGEST - waited);
                let ms = ms.ok_or(ScriptError::TooLong)?;
                waited += ms;
                script.push(Input::Wait(ms));
            } else if !letter.is_whitespace() {
                return Err(ScriptError::Unknown { text: letter.into(), place });
            }
        }
        Ok(script)
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut previous = None;
        for &input in &self.0 {
            if !matches!(
                (previous.replace(input), input),
                (None, _) | (Some(Input::Step(_)), Input::Step(_))
            ) {
                f.write_str(" ")?;
            }
            match input {
                Input::Step(heading) => write!(f, "{}", heading.letter())?,
                Input::Wait(ms) => write!(f, "{ms}")?,
            }
        }
        Ok(())
    }
}
