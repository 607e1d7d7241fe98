//! Hedgehogs in a Hurry.

mod controller;
mod cursor;
mod guide;
mod quiz;
mod request;
mod review;
mod rulebook;
mod setup;
mod view;

pub use controller::{RaceController, beat};
pub use cursor::{Arrow, Cursor};
pub use guide::GuideCard;
pub(crate) use quiz::QuizView;
pub use quiz::{Quiz, QuizRequest, QuizStage};
pub use request::{RaceCommand, RaceRefusal, RaceRequest};
pub(crate) use review::ReviewView;
pub(crate) use rulebook::{Rulebook, RulesCheck};
pub(crate) use setup::RaceSetup;
pub use setup::{RulesChoice, SetupError};
pub use view::RaceView;
