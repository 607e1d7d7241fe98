//! Games in play. This layer adds to the rules what a whole game needs: dice, undo, records, and
//! the words that tell what happened. Seeds, time and background work are handed to it.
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

mod backup;
mod bot_handle;
mod budget;
mod chase;
mod course;
mod file_kind;
mod footprint;
mod game;
mod garden;
mod json;
mod kind;
mod name;
mod race;
mod record;
mod record_body;
mod record_error;
mod replay;
mod results;
mod resume;
mod save;
mod summary;
mod task;

pub use backup::{Backup, DatedSave};
pub use budget::{Budget, OverBudget};
pub use chase::{
    Answer, LiveChase, Mark, PuzzleInfo, PuzzleProgress, Report, Run, RunError, Strategy,
    UnknownStrategy, tell_intent, tell_round, tell_summary, tell_unreported_move,
};
pub use course::Course;
pub use file_kind::FileKind;
pub use footprint::Footprint;
pub use game::LiveGame;
pub use garden::{
    BotReport, Day, DayError, Guide, Headline, HintJob, LiveGarden, Progress, Score, Victory,
    tell_bot, tell_garden_event, tell_time,
};
use kind::HUMAN;
pub use kind::{Kind, OUTSIDE, Vacancy};
pub use name::{LONGEST_NAME, NameError, PlayerName, look_alike};
pub use race::{
    Advice, Dice, Lesson, LiveRace, RACE_PICTURE_KEY, Seat, TurnLog, UnknownSeat, Wording,
    race_picture, tell_chance, tell_rated,
};
pub use record::Record;
pub use record_error::RecordError;
pub use replay::Replay;
pub use results::Results;
pub use resume::Resumed;
pub use save::{Save, Stage};
pub use summary::Summary;
pub use task::{Job, Workers};
