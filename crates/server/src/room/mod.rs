//! Rooms, in which friends race each other from their own devices.
//!
//! A [`party::Party`] says who may do what. A [`stage::Stage`] stores each change to it and then
//! shows it to every [`Visit`]. The [`Hall`] holds all the rooms, and runs their clocks.

mod hall;
mod invitation;
mod party;
mod refusal;
mod stage;
mod view;
mod visit;

pub(crate) use hall::Hall;
use party::Wish;
pub(crate) use refusal::Refusal;
use serde::Deserialize;
pub(crate) use view::{RoomListing, RoomView};
pub(crate) use visit::Visit;

use crate::race::RulesChoice;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum RoomRequest {
    /// Lets others on the network in.
    Share,
    Make {
        name: String,
        rules: RulesChoice,
    },
    Enter {
        code: String,
    },
    /// Of the room's race that was finished last.
    LastRecord,
    Party {
        wish: Wish,
    },
}
