//! The built-in worlds as a campaign: who plays it, what a win earns, and which world comes next.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use common::words::counted;
use garden::{BuiltInWorld, Status, World};
use garden_players::StarLimits;
use serde::{Deserialize, Serialize};

use super::{LiveGarden, tell_time};
use crate::PlayerName;

const WORLD_COUNT: usize = BuiltInWorld::ALL.len();

/// The place in [`BuiltInWorld::ALL`] of the world that `world` is in every cell and setting.
pub(super) fn place_of(world: &World) -> Option<usize> {
    static WORLDS: LazyLock<[World; WORLD_COUNT]> =
        LazyLock::new(|| BuiltInWorld::ALL.map(BuiltInWorld::world));
    WORLDS.iter().position(|built_in| built_in == world)
}

/// The solver's count of steps, which is worked out once.
fn par(place: usize) -> usize {
    static PARS: [OnceLock<usize>; WORLD_COUNT] = [const { OnceLock::new() }; _];
    let solve = || garden_players::solve(&BuiltInWorld::ALL[place].world());
    *PARS[place].get_or_init(|| solve().expect("a test solves every built-in world").steps)
}

/// A player's win of a built-in world.
#[derive(Clone, Debug)]
pub struct Victory {
    pub player: PlayerName,
    pub world: BuiltInWorld,
    pub next_world: Option<BuiltInWorld>,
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
    /// The built-in world that this is, unchanged.
    pub fn built_in(&self) -> Option<BuiltInWorld> {
        self.place.map(|place| BuiltInWorld::ALL[place])
    }

    /// `None` unless the game is won and earns stars.
    pub fn victory(&self) -> Option<Victory> {
        let place = self.place.filter(|_| self.game.status() == Status::Won && !self.is_demo)?;
        let player = self.player.clone()?;
        let (steps, par) = (self.moves.iter().filter(|step| !step.only_turned).count(), par(place));
        Some(Victory {
            player,
            world: BuiltInWorld::ALL[place],
            next_world: BuiltInWorld::ALL.get(place + 1).copied(),
            score: Score { stars: garden_players::stars(steps, par), ms: self.game.clock() },
            steps,
            par,
        })
    }
}

impl Victory {
    /// Lines on how the stars came about and on the time. `progress` includes this win.
    pub fn tell(&self, progress: &Progress) -> Vec<String> {
        let StarLimits { two, three } = StarLimits::for_par(self.par);
        let steps = counted(self.steps, "step");
        let stars = match self.score.stars {
            1 => format!("You took {steps}. Take {two} or fewer for two stars."),
            2 => format!("You took {steps}. Take {three} or fewer for three stars."),
            _ if self.steps == self.par => format!("You took {steps}, and no way is shorter."),
            _ => format!("You took {steps}, and the shortest way has {}.", self.par),
        };
        let time = progress.best(self.world).map(|best| match best.ms < self.score.ms {
            true => format!("Your best time is {}.", tell_time(best.ms)),
            false => format!("That is your best time, {}!", self.player),
        });
        let farewell = || format!("That was the last world. You have {}.", progress.tell_stars());
        [stars].into_iter().chain(time).chain(self.next_world.is_none().then(farewell)).collect()
    }
}

/// What one player has won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub player: PlayerName,
    /// By the world's name: the most stars and the least time, which may be of different games.
    pub bests: BTreeMap<String, Score>,
}

impl Progress {
    pub fn best(&self, world: BuiltInWorld) -> Option<Score> {
        self.bests.get(world.name).copied()
    }

    pub fn stars(&self, world: BuiltInWorld) -> u8 {
        self.best(world).map_or(0, |best| best.stars)
    }

    /// The world after the furthest one won, and after the last the first with the fewest stars.
    pub fn next_world(&self) -> BuiltInWorld {
        let worlds = BuiltInWorld::ALL;
        let furthest = worlds.iter().rposition(|&world| self.best(world).is_some());
        let onward = worlds.get(furthest.map_or(0, |place| place + 1)).copied();
        onward.or(worlds.into_iter().min_by_key(|&world| self.stars(world))).unwrap_or(worlds[0])
    }

    /// `7 of 33 stars`
    pub fn tell_stars(&self) -> String {
        let stars: u8 = BuiltInWorld::ALL.map(|world| self.stars(world)).iter().sum();
        format!("{stars} of {} stars", usize::from(Score::MOST_STARS) * WORLD_COUNT)
    }
}
