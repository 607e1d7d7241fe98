//! What the page asks for in a new race.

use std::error::Error;

use live::{LiveRace, Seat};
use race::PlayerCount;
use serde::Deserialize;

use super::RulesChoice;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RaceSetup {
    seats: Vec<SeatRequest>,
    #[serde(default)]
    rules: RulesChoice,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct SeatRequest {
    name: String,
    kind: String,
}

impl RaceSetup {
    pub(crate) fn race(self) -> Result<LiveRace, Box<dyn Error>> {
        let race = self.rules.race(PlayerCount::new(self.seats.len())?)?;
        let seat = |seat: SeatRequest| Ok(seat.kind.parse::<Seat>()?.named(&seat.name));
        let seats = self.seats.into_iter().map(seat).collect::<Result<Vec<Seat>, String>>()?;
        let race = race.with_seats(seats);
        match race.shared_name() {
            Some(name) => {
                Err(format!("two players are called {name}; give each their own name").into())
            }
            None => Ok(race),
        }
    }
}
