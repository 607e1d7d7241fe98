//! What the page asks for in a new race.

use std::error::Error;

use live::{Dice, LiveRace, Seat};
use race::{PlayerCount, Position};
use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RaceSetup {
    seats: Vec<SeatRequest>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SeatRequest {
    name: String,
    kind: String,
}

impl RaceSetup {
    pub(crate) fn race(self) -> Result<LiveRace, Box<dyn Error>> {
        let opening = Position::opening(PlayerCount::new(self.seats.len())?);
        let seat = |seat: SeatRequest| Ok(seat.kind.parse::<Seat>()?.named(&seat.name));
        let seats = self.seats.into_iter().map(seat).collect::<Result<Vec<Seat>, String>>()?;
        Ok(LiveRace::new(opening, Dice::fresh()).with_seats(seats))
    }
}
