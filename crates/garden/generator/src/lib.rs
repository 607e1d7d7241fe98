//! Lays out gardens from a seed.
//!
//! A level is drawn in a style, and gets its doors and carrots. Mud and nests then go where the
//! shortest route can be bypassed, so the short way is dangerous and a longer one is safe.
//!
//! A seed must give the same garden in every release, since people share seeds and dates. So this
//! crate uses no floats, no hash maps and no other crate's search, and a test pins its output.
//!
//! ```
//! use garden_generator::{Difficulty, Garden};
//!
//! let garden = Garden::generate("3".parse()?, 7);
//! assert_eq!(garden.world().obstacle(), None);
//! assert_ne!(garden, Garden::generate(Difficulty::HARDEST, 7));
//! # Ok::<(), garden_generator::BadDifficulty>(())
//! ```

mod area;
mod chance;
mod danger;
mod difficulty;
mod distances;
mod garden;
mod level;
mod plan;
mod recipe;
mod style;
mod tour;

pub use difficulty::{BadDifficulty, Difficulty};
pub use garden::Garden;
