//! Games in play. This layer adds to the rules what every front end needs: dice, undo, pacing,
//! records, and the words that tell what happened.
//!
//! ```
//! use live::{Dice, LiveRace};
//! use race::Position;
//!
//! let dice = Dice::new(1, vec!["3".parse()?]);
//! let mut game = LiveRace::new(Position::opening("2".parse()?), dice);
//! game.proceed();
//! game.choose(Some("a3-a4".parse()?))?;
//! assert_eq!(game.tell_turn(&game.turns()[0]), "Player 1 rolls 3. Sidestep a3-a4.");
//! assert!(game.undo());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bounds;
mod chase;
mod file_kind;
mod game;
mod garden;
mod race;
mod record;
mod replay;
mod save;
mod seed;

pub use bounds::{Bounds, Bulk};
pub use chase::{
    Answer, Brain, Challenge, LiveChase, Mark, PuzzleProgress, Report, tell_intent, tell_round,
    tell_summary, tell_unreported_move,
};
pub use file_kind::FileKind;
use game::HUMAN;
pub use game::{Kind, LiveGame, OUTSIDE, Vacancy};
pub use garden::{
    Guide, Headline, LiveGarden, PlayerName, Progress, Score, Victory, tell_garden_event, tell_time,
};
pub use race::{Advice, Dice, Lesson, LiveRace, Seat, TurnLog, Wording, tell_chance};
pub use record::Record;
pub use replay::Replay;
pub use save::{Save, Stage};
pub use seed::fresh_seed;
