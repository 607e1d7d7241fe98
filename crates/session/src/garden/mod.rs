//! Save the Hedgehog!

mod campaign;
mod controller;
mod ending;
mod postcard;
mod view;

pub use campaign::UnfinishedRun;
pub(crate) use campaign::{CampaignRequest, CampaignView};
pub use controller::{Caption, Clock, GardenController, GardenRequest};
pub use ending::GardenEnding;
pub(crate) use view::{GardenView, picture};
