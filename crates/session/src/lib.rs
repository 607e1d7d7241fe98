//! What every front end shares: requests and elapsed time go in, and views come out.
//!
//! Each game has a [`Controller`], which decides what an input means, sets the pace, and saves.
//! The terminal holds controllers and draws them. A page talks to a [`Session`], which holds one
//! controller at a time and describes it as JSON. Storage, seeds, the date and background work come from the
//! [`Host`], so this crate has no thread, clock, file or socket.

mod activity;
pub mod backup;
mod chase;
mod controller;
mod editor;
mod error;
mod finding;
mod garden;
mod home;
mod host;
mod link;
mod message;
mod notation;
mod playback;
mod players;
mod profile;
mod quota;
mod race;
mod replay;
mod session;
mod slot;
mod spot;
mod storage;
mod workshop;

pub use chase::{ChaseController, PuzzleController, PuzzleRequest};
pub use controller::Controller;
pub use error::RequestError;
pub use garden::{Caption, Clock, GardenController, GardenEnding, GardenRequest, UnfinishedRun};
pub use home::RoomListing;
pub use host::Host;
pub use link::{Links, fragment_of_day};
pub use live::{Job, Workers};
pub use message::{Frame, Reply, Request, Upload, View};
pub use playback::{Playback, PlaybackRequest};
pub use profile::Profile;
pub use quota::{OverQuota, Quota, Unlimited};
pub use race::{
    Arrow, Cursor, GuideCard, Quiz, QuizRequest, QuizStage, RaceCommand, RaceController,
    RaceRefusal, RaceRequest, RaceView, RulesChoice, SetupError, beat,
};
pub use replay::ReplayController;
pub use session::{OwnBots, Session};
pub use slot::{Handled, Notice, Slot};
pub use storage::{
    DAYS_UNBEGUN, Description, Listing, Moved, Revision, Storage, StorageError, Trouble,
};
