//! Outside bots: programs in any language that play by reading and writing lines.
//!
//! A bot may hang, crash, flood or talk nonsense. Each such [`Fault`] is counted and explained,
//! and the game goes on.
//!
//! ```
//! use bots::{Bot, Game, Launch};
//!
//! let launch = Launch::new("no-such-program --fast".parse()?);
//! let refusal = Bot::start(launch, Game::Chase).unwrap_err();
//! assert!(refusal.to_string().contains("cannot be started"));
//! # Ok::<(), bots::CommandError>(())
//! ```

mod bot;
mod command;
mod fault;
mod gardener;
mod input_writer;
mod launch;
mod link;
mod process;
mod process_tree;
mod protocol;
mod requests;
mod sandbox;
mod seats;
mod transcript;
mod windows_words;

pub use bot::Bot;
pub use command::{CommandError, CommandLine};
pub use fault::{Fault, Problem, quote_stderr};
pub use launch::Launch;
pub use process_tree::{ProcessTree, end_all};
pub use protocol::Game;
pub use sandbox::{Protection, Sandbox};
pub use transcript::Transcript;
