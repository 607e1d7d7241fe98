//! The terminal front end: a full screen for each game, and the race's line-based console.
//!
//! An [`App`] is a stack of screens that takes events and draws itself, so it runs without a
//! terminal too. [`run`] connects it to the real one.
//!
//! ```
//! use ratatui::{buffer::Buffer, layout::Rect};
//! use terminal::{App, Look};
//!
//! let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
//! App::new(terminal::menu(), Look { colour: false, ascii: true }).draw(&mut buffer);
//! let text: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
//! assert!(text.contains("Hedgehogs in a Hurry"));
//! ```

mod app;
mod chase;
mod console;
mod garden;
mod look;
mod menu;
mod palette;
mod picker;
mod race;
mod screen;
mod session;
mod widgets;

pub use app::App;
pub use chase::ChaseScreen;
pub use console::Console;
pub use garden::GardenScreen;
pub use look::Look;
pub use menu::{board_picker, menu, player_picker};
pub use race::RaceScreen;
pub use screen::{Flow, Input, Screen};
pub use session::run;
