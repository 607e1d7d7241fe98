//! The screens of Save the Hedgehog!

mod campaign;
mod ending;
mod level;
mod screen;
mod sprites;

pub(crate) use campaign::CampaignScreen;
pub(crate) use level::draw;
pub(crate) use screen::GardenScreen;
