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
//! let folder = tempfile::tempdir().unwrap();
//! let menu = terminal::menu(store::Store::in_folder(folder.path()));
//! App::new(menu, Look { colour: false, ascii: true }).draw(&mut buffer);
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
mod players;
mod race;
mod replay;
mod screen;
mod session;
mod transport;
mod widgets;

pub use app::App;
pub use chase::puzzle_picker;
pub use console::Console;
pub use garden::GardenScreen;
pub use look::Look;
pub use menu::{board_picker, game_screen, menu};
pub use race::{RaceScreen, RaceSetup};
pub use replay::ReplayScreen;
pub use screen::{Exit, Flow, Input, Screen};
pub use session::run;
