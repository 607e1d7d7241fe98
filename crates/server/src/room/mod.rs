//! Rooms, in which friends race each other from their own devices.
//!
//! A [`state::RoomState`] says who may do what. A [`open_room::Room`] stores each change to it and
//! then shows it to every [`Visit`]. [`Rooms`] holds them all, and runs their clocks.

mod invitation;
mod open_room;
mod refusal;
mod request;
mod rooms;
mod state;
mod view;
mod visit;

pub(crate) use refusal::Refusal;
pub(crate) use request::RoomRequest;
pub use rooms::RestoreError;
pub(crate) use rooms::Rooms;
pub(crate) use view::RoomView;
pub(crate) use visit::Visit;
