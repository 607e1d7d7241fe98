//! The rules of Hedgehogs in a Hurry.
//!
//! A [`Race`] says which [`Decision`] is next and takes one [`Action`] at a time. The die is an
//! action like any other, so the rules hold no randomness. A [`Position`] carries its
//! [`Rules`], which are the standard ones unless a [`Variant`] was chosen.
//!
//! ```
//! use race::{Action, Position, Race};
//!
//! let mut race = Race::new(Position::opening("2".parse()?));
//! race.play(Action::Roll("3".parse()?))?;
//! race.play(Action::Step("a3-a4".parse()?))?;
//! assert_eq!(race.play(Action::Pass), Ok(())); // Track 3 is empty now.
//! assert_eq!(race.position().to_string(), "players=2 turn=2 a1=12 a2=21 a4=21 a5=1 a6=2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod event;
mod notation;
mod player;
mod position;
mod race;
mod refusal;
mod rules;
mod series;
mod setup;
mod square;
mod square_set;
mod step;
mod steps;
mod turn;
mod variant;

pub use board::Board;
pub use event::Event;
pub use notation::PositionError;
pub use player::{Hedgehog, Player, PlayerCount, PlayerCountError};
pub use position::{Position, Standing};
pub use race::{Action, Decision, Race};
pub use refusal::Refusal;
pub use rules::{Rules, RulesError};
pub use series::{Scoring, ScoringError, Series};
pub use square::{Column, Square, SquareError, Track, TrackError};
pub use square_set::SquareSet;
pub use step::{Step, StepError, Way};
pub use steps::Steps;
pub use turn::{MOST_TURNS, Turn, perft};
pub use variant::{Group, Variant, VariantError};
