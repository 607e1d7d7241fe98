//! The browser front end: an embedded page and its server.
//!
//! The page knows no rules. It sends intentions over a WebSocket and draws the views that come
//! back. Those messages are private to this crate and its page.
//!
//! ```
//! let server = server::Server::bind(0)?;
//! assert!(server.location().address().starts_with("http://127.0.0.1:"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod access;
mod allowance;
mod assets;
mod chase;
mod editor;
mod garden;
mod gate;
mod guard;
mod home;
mod message;
mod players;
mod race;
mod ration;
#[cfg(feature = "fuzzing")]
mod rehearsal;
mod room;
mod server;
mod session;
mod sharing;
mod socket;
mod table;
#[cfg(test)]
mod typescript;
mod visitor;

#[cfg(feature = "fuzzing")]
pub use rehearsal::rehearse;
pub use server::Server;
pub use sharing::{Location, PublicUrl, Sharing};
