//! A session's storage, in one SQLite file.
//!
//! Saving never stops a game. When the file cannot be used, the store says why and keeps nothing.
//!
//! ```
//! use live::{Dice, LiveRace};
//! use session::Storage;
//!
//! let folder = tempfile::tempdir()?;
//! let store = store::Store::in_folder(folder.path());
//! let race = LiveRace::new(race::Position::opening("2".parse()?), Dice::seeded(1));
//! let written = store.write(None, &race.save(), &race.summary())?;
//! assert_eq!(store.read(written.id)?, (race.save(), written));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod file;
mod games;
mod guests;
mod players;
mod schema;
mod sharing;
mod storage;
mod store;
mod user;

pub use sharing::StoredRoom;
pub use store::Store;
pub use user::{Token, TokenError, UserId};
