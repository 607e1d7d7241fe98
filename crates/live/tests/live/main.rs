//! Games in play, with their records and saves.

mod campaign;
mod days;
mod lesson;
mod play;
mod records;
mod reports;
mod variants;
