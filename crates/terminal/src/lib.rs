//! The terminal front end: a full screen for each game, and the race's line-based console.
//!
//! An [`App`] is a stack of screens that takes events and draws itself, so it runs without a
//! terminal too. [`run`] connects it to the real one. A game's screen only draws its controller
//! from [`session`], and names the request that each key stands for.
//!
//! ```
//! use ratatui::{buffer::Buffer, layout::Rect};
//! use terminal::{App, Look};
//!
//! let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
//! let folder = tempfile::tempdir().unwrap();
//! let menu = terminal::menu(native::host(store::Store::in_folder(folder.path())));
//! App::new(menu, Look { colour: false, ascii: true }).draw(&mut buffer);
//! let text: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
//! assert!(text.contains("Hedgehogs in a Hurry"));
//! ```

mod app;
mod chase;
mod console;
mod game;
mod garden;
mod look;
mod menu;
mod palette;
mod picker;
mod playback;
mod players;
mod race;
mod replay;
mod run;
mod screen;
mod widgets;

pub use app::App;
pub use chase::puzzle_picker;
pub use console::Console;
pub use game::game_screen;
pub use look::Look;
pub use menu::{board_picker, menu};
pub use race::RaceSetup;
pub use replay::ReplayScreen;
pub use run::run;
pub use screen::{Exit, Flow, Input, Screen};
