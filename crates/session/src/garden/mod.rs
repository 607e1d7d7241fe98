//! Save the Hedgehog!

mod campaign;
mod controller;
mod postcard;
mod victory;
mod view;

pub(crate) use campaign::{CampaignRequest, CampaignView};
pub use controller::{Caption, Clock, GardenController, GardenRequest};
pub(crate) use victory::VictoryView;
pub(crate) use view::{GardenView, picture};
