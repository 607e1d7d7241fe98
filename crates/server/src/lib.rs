//! Serves the page, gives each of its sockets a session, and holds the rooms and the guests' limits.
//!
//! The page knows no rules. It sends intentions over a WebSocket and draws the views that come
//! back. Those messages are internal.
//!
//! ```
//! let server = server::Server::bind(0)?;
//! assert!(server.location().address().starts_with("http://127.0.0.1:"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod access;
mod admission;
mod assets;
mod client;
#[cfg(feature = "fuzzing")]
mod fuzzing;
mod guard;
mod incoming;
mod message;
mod public_url;
mod quota;
mod rate_limiter;
mod room;
mod server;
mod sharing;
mod socket;
#[cfg(test)]
mod typescript;

#[cfg(feature = "fuzzing")]
pub use fuzzing::run_script;
pub use public_url::{PublicUrl, UrlError};
pub use room::RestoreError;
pub use server::{Event, Server};
pub use sharing::{Location, Sharing};
