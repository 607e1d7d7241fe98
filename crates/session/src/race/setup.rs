//! What the page asks for in a new race.

use live::{Dice, LiveRace, Seat, UnknownSeat};
use race::{PlayerCount, Position, Rules, Scoring, Square, SquareSet, Variant};
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RaceSetup {
    seats: Vec<SeatRequest>,
    #[serde(default)]
    rules: RulesChoice,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct SeatRequest {
    name: String,
    kind: String,
}

/// A room stores it, so its JSON is part of the store's format.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RulesChoice {
    pub(super) variants: Vec<String>,
    /// Black fields of the players' own.
    pub(super) black: Option<Vec<String>>,
    pub(super) series: Option<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error("two players are called {0}; give each their own name")]
    SharedName(String),
    #[error("a series needs a whole number of games from 1 to {}", Scoring::LONGEST)]
    Series,
    #[error(transparent)]
    Players(#[from] race::PlayerCountError),
    #[error(transparent)]
    Rules(#[from] race::RulesError),
    #[error(transparent)]
    Seat(#[from] UnknownSeat),
    #[error(transparent)]
    Square(#[from] race::SquareError),
    #[error(transparent)]
    Variant(#[from] race::VariantError),
}

impl RaceSetup {
    pub(crate) fn race(self, seed: u64) -> Result<LiveRace, SetupError> {
        let race = self.rules.race(PlayerCount::new(self.seats.len())?, seed)?;
        let seat = |seat: SeatRequest| seat.kind.parse().map(|kind: Seat| kind.named(&seat.name));
        let race =
            race.with_seats(self.seats.into_iter().map(seat).collect::<Result<Vec<_>, _>>()?);
        race.shared_name().map_or(Ok(race), |name| Err(SetupError::SharedName(name)))
    }
}

impl RulesChoice {
    /// A new race under these rules, with a person in every seat.
    pub fn race(&self, players: PlayerCount, seed: u64) -> Result<LiveRace, SetupError> {
        let variants: Vec<Variant> =
            self.variants.iter().map(|name| name.parse()).collect::<Result<_, _>>()?;
        let squares = |names: &Vec<String>| -> Result<SquareSet, _> {
            names.iter().map(|name| name.parse::<Square>()).collect()
        };
        let rules = Rules::new(&variants, self.black.as_ref().map(squares).transpose()?)?;
        let scoring =
            self.series.as_deref().map(str::parse).transpose().or(Err(SetupError::Series))?;
        let race = LiveRace::new(Position::opening_under(rules, players), Dice::seeded(seed));
        Ok(race.opening_a_series(scoring))
    }
}
