//! Save the Hedgehog!

mod campaign;
mod controller;
mod ending;
mod postcard;
mod unfinished_run;
mod view;

pub(crate) use campaign::{CampaignRequest, CampaignView};
pub use controller::{Caption, Clock, GardenController, GardenRequest};
pub use ending::GardenEnding;
pub use unfinished_run::UnfinishedRun;
pub(crate) use view::{GardenView, picture};
