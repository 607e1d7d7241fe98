//! A session's host in a browser, for the static site.
//!
//! A [`Tab`] is the session with its clock, and its [`Mirror`] of the browser's database. Both run
//! anywhere, so they are tested like any other code. `bindings` offers them to the Worker's script,
//! `page/site/session-worker.js`, which does all the waiting.

#[cfg(target_arch = "wasm32")]
pub mod bindings;
mod entry;
mod failure;
mod games;
mod mirror;
mod players;
mod tab;
mod workers;

pub use entry::Entry;
pub use failure::Failure;
pub use mirror::Mirror;
pub use tab::{Browser, Message, Tab};
