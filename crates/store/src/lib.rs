//! Keeps every game in one SQLite file.
//!
//! Saving never stops a game. When the file cannot be used, the store says why and keeps nothing.
//!
//! ```
//! use live::{Dice, LiveGame, LiveRace};
//! use store::Store;
//!
//! let folder = tempfile::tempdir()?;
//! let store = Store::in_folder(folder.path());
//! let race = LiveRace::new(race::Position::opening("2".parse()?), Dice::fresh());
//! let mut slot = store.new_slot();
//! slot.save(race.save());
//! let (game, _) = store.resume(slot.id().unwrap())?;
//! assert!(matches!(game, LiveGame::Race(again) if again.race() == race.race()));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod database;
mod error;
mod keeper;
mod sharing;
mod slot;
mod store;

pub use database::Listing;
pub use error::Error;
pub use keeper::{Keeper, Token};
pub use sharing::StoredRoom;
pub use slot::Slot;
pub use store::Store;
