//! Any game's controller, for the code that opens, times and closes them all alike.

use live::{Footprint, Kind, LiveGame, Record, UnknownSeat, UnknownStrategy, Vacancy};

use crate::chase::{ChaseController, PuzzleController};
use crate::garden::GardenController;
use crate::race::RaceController;
use crate::slot::Slot;

/// A controller saves its game as it changes.
pub enum Controller {
    Race(RaceController),
    Chase(ChaseController),
    Puzzle(PuzzleController),
    Garden(GardenController),
}

#[derive(Debug, thiserror::Error)]
pub enum UnknownOffer {
    #[error(transparent)]
    Seat(#[from] UnknownSeat),
    #[error(transparent)]
    Strategy(#[from] UnknownStrategy),
}

impl Controller {
    pub fn new(game: LiveGame, slot: Slot) -> Self {
        match game {
            LiveGame::Race(race) => Self::Race(RaceController::new(race, slot)),
            LiveGame::Chase(chase) if chase.puzzle_info().is_some() => {
                Self::Puzzle(PuzzleController::new(chase, slot))
            }
            LiveGame::Chase(chase) => Self::Chase(ChaseController::new(chase, slot)),
            LiveGame::Garden(play) => Self::Garden(GardenController::new(play, slot)),
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Race(_) => Kind::Race,
            Self::Chase(_) | Self::Puzzle(_) => Kind::Chase,
            Self::Garden(_) => Kind::Garden,
        }
    }

    /// The question to answer before the game goes on.
    pub fn vacancy(&self) -> Option<Vacancy> {
        match self {
            Self::Race(race) => race.game().vacancy(),
            Self::Chase(chase) => chase.game().vacancy(),
            Self::Puzzle(_) | Self::Garden(_) => None,
        }
    }

    pub fn fill(&mut self, offer: &str) -> Result<(), UnknownOffer> {
        match self {
            Self::Race(race) => race.fill(offer)?,
            Self::Chase(chase) => chase.fill(offer)?,
            Self::Puzzle(_) | Self::Garden(_) => {}
        }
        Ok(())
    }

    /// In how many milliseconds it changes by itself, if it does.
    pub(crate) fn next_tick(&self) -> Option<u64> {
        match self {
            Self::Race(race) => race.next_tick(),
            Self::Chase(chase) => chase.next_tick(),
            Self::Puzzle(_) => None,
            Self::Garden(garden) => garden.next_tick(),
        }
    }

    /// Lets `ms` pass, and tells whether there may be something new to show.
    pub(crate) fn tick(&mut self, ms: u64) -> bool {
        match self {
            Self::Race(race) => race.tick(ms),
            Self::Chase(chase) => chase.tick(ms),
            Self::Puzzle(_) => false,
            Self::Garden(garden) => garden.tick(ms),
        }
    }

    pub(crate) fn save(&mut self) {
        match self {
            Self::Race(race) => race.save(),
            Self::Chase(chase) => chase.save(),
            Self::Puzzle(puzzle) => puzzle.save(),
            Self::Garden(garden) => garden.save(),
        }
    }

    pub(crate) fn slot(&self) -> &Slot {
        match self {
            Self::Race(race) => race.slot(),
            Self::Chase(chase) => chase.slot(),
            Self::Puzzle(puzzle) => puzzle.slot(),
            Self::Garden(garden) => garden.slot(),
        }
    }

    pub(crate) fn slot_mut(&mut self) -> &mut Slot {
        match self {
            Self::Race(race) => race.slot_mut(),
            Self::Chase(chase) => chase.slot_mut(),
            Self::Puzzle(puzzle) => puzzle.slot_mut(),
            Self::Garden(garden) => garden.slot_mut(),
        }
    }

    pub(crate) fn record(&self) -> Record {
        match self {
            Self::Race(race) => race.game().record(),
            Self::Chase(chase) => chase.game().record(),
            Self::Puzzle(puzzle) => puzzle.game().record(),
            Self::Garden(garden) => garden.play().record(),
        }
    }
}

impl Footprint for Controller {
    fn footprint(&self) -> usize {
        match self {
            Self::Race(race) => race.game().footprint(),
            Self::Chase(chase) => chase.game().chase().footprint(),
            Self::Puzzle(puzzle) => puzzle.game().chase().footprint(),
            Self::Garden(garden) => garden.play().game().footprint(),
        }
    }
}
