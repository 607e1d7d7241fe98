//! The server, through real sockets on loopback.

mod guards;
#[cfg(unix)]
mod proxy;
mod rooms;
mod sharing;
mod support;
