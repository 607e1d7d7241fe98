//! The stars that a win earns, in the campaign or in a day's garden.

use common::words::counted;
use garden_players::StarLimits;
use serde::{Deserialize, Serialize};

use super::{LiveGarden, Progress, tell_time};
use crate::PlayerName;

#[derive(Clone, Debug)]
pub struct Victory {
    pub player: PlayerName,
    /// What its score is kept under: a built-in world's name, or a date.
    pub world: String,
    pub score: Score,
    steps: usize,
    par: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub stars: u8,
    pub ms: u64,
}

impl Score {
    pub const MOST_STARS: u8 = 3;
}

impl LiveGarden {
    /// `None` unless the game is won and earns stars.
    pub fn victory(&self) -> Option<Victory> {
        let (player, par) = (self.winner()?.clone(), self.par()?);
        let name = self.built_in().map(|world| world.name.to_owned());
        let world = name.or(self.day().map(|day| day.to_string()))?;
        let steps = self.steps();
        let score = Score { stars: garden_players::stars(steps, par), ms: self.game.clock() };
        Some(Victory { player, world, score, steps, par })
    }
}

impl Victory {
    /// Lines on how the stars came about and on the time. `progress` includes this win, if it is kept.
    pub fn tell(&self, progress: &Progress) -> Vec<String> {
        let StarLimits { two, three } = StarLimits::for_par(self.par);
        let steps = counted(self.steps, "step");
        let stars = match self.score.stars {
            1 => format!("You took {steps}. Take {two} or fewer for two stars."),
            2 => format!("You took {steps}. Take {three} or fewer for three stars."),
            _ if self.steps == self.par => format!("You took {steps}, and no way is shorter."),
            _ => format!("You took {steps}, and the shortest way has {}.", self.par),
        };
        let best = progress.bests.get(&self.world).filter(|best| best.ms <= self.score.ms);
        let time = best.map(|best| match best.ms < self.score.ms {
            true => format!("Your best time is {}.", tell_time(best.ms)),
            false => format!("That is your best time, {}!", self.player),
        });
        [stars].into_iter().chain(time).collect()
    }
}
