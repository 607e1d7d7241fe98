//! Any of the three games, for the code that stores and opens them all alike.

use crate::{Footprint, Kind, LiveChase, LiveGarden, LiveRace, Record, Save, Summary};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LiveGame {
    Race(LiveRace),
    Chase(LiveChase),
    Garden(LiveGarden),
}

impl LiveGame {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Race(_) => Kind::Race,
            Self::Chase(_) => Kind::Chase,
            Self::Garden(_) => Kind::Garden,
        }
    }

    pub fn record(&self) -> Record {
        match self {
            Self::Race(race) => race.record(),
            Self::Chase(chase) => chase.record(),
            Self::Garden(garden) => garden.record(),
        }
    }

    pub fn summary(&self) -> Summary {
        match self {
            Self::Race(race) => race.summary(),
            Self::Chase(chase) => chase.summary(),
            Self::Garden(garden) => garden.summary(),
        }
    }

    pub fn save(&self) -> Save {
        match self {
            Self::Race(race) => race.save(),
            Self::Chase(chase) => chase.save(),
            Self::Garden(garden) => garden.save(),
        }
    }
}

impl Footprint for LiveGame {
    fn footprint(&self) -> usize {
        match self {
            Self::Race(race) => race.footprint(),
            Self::Chase(chase) => chase.chase().footprint(),
            Self::Garden(garden) => garden.game().footprint(),
        }
    }
}
