//! The rules and world files of Save the Hedgehog!
//!
//! A [`Game`] has two inputs, a step and a wait. It reads no clock, so the same inputs and seed
//! always give the same game.
//!
//! ```
//! use garden::{Game, Heading, Status, World};
//!
//! let world = World::read(b"level1 = PLH").unwrap().value;
//! let mut game = Game::new(&world, 1);
//! game.step(Heading::Right);
//! assert_eq!(game.gardener().energy(), 98);
//! game.wait(1000);
//! assert_eq!(game.gardener().energy(), 99);
//! game.step(Heading::Right);
//! assert_eq!(game.status(), Status::Won);
//! ```

mod built_in;
mod cell_filter;
mod event;
mod file;
mod flight_map;
mod game;
mod gardener;
mod heading;
mod insect;
mod level;
mod pace;
mod reach;
mod refusal;
mod script;
mod settings;
mod snapshot;
mod terrain;
mod tile;
mod vacancies;
mod world;

pub use built_in::BuiltInWorld;
pub use event::Event;
pub use file::{Compression, Draft};
pub use game::{Game, Status};
pub use gardener::Gardener;
pub use heading::Heading;
pub use insect::{Insect, Species};
pub use level::Level;
pub use pace::STEP_PAUSE;
pub use reach::Obstacle;
pub use refusal::Refusal;
pub use script::{Input, Script, ScriptError};
pub use settings::{Setting, Settings};
pub use snapshot::Snapshot;
pub use terrain::Terrain;
pub use tile::{Bonus, Door, Ground, Tile};
pub use world::World;
