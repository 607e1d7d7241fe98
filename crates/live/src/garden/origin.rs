//! Where a garden's world came from, which decides what a win earns and what follows it.

use std::sync::{LazyLock, OnceLock};

use garden::{BuiltInWorld, Status, World};
use garden_generator::Garden;

use super::{Day, LiveGarden};
use crate::PlayerName;

const WORLD_COUNT: usize = BuiltInWorld::ALL.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    /// A place in [`BuiltInWorld::ALL`].
    BuiltIn(usize),
    Day {
        day: Day,
        par: usize,
    },
    /// The garden with this number, from 1, of the endless run that has the game's seed.
    Run(u32),
    Other,
}

impl Origin {
    /// A world is built in if it is the same in every cell and setting.
    pub(super) fn of(world: &World) -> Self {
        static WORLDS: LazyLock<[World; WORLD_COUNT]> =
            LazyLock::new(|| BuiltInWorld::ALL.map(BuiltInWorld::world));
        WORLDS.iter().position(|built_in| built_in == world).map_or(Self::Other, Self::BuiltIn)
    }
}

fn par_of(world: &World) -> usize {
    garden_players::solve(world).expect("tests solve the built-in and generated worlds").steps
}

impl LiveGarden {
    pub fn of_campaign(world: BuiltInWorld, player: PlayerName, seed: u64) -> Self {
        Self::new(world.title, world.world(), seed).played_by(player)
    }

    pub fn of_day(day: Day) -> Self {
        let garden = day.garden();
        let title = format!("{} ({})", garden.title(), day.in_short());
        let play = Self::new(&title, garden.world(), day.seed());
        Self { origin: Origin::Day { day, par: par_of(&play.world) }, ..play }
    }

    /// The garden with this `number`, from 1, of an endless run.
    pub fn of_run(seed: u64, number: u32) -> Self {
        let garden = Garden::of_run(seed, number);
        let title = format!("{} (run, garden {number})", garden.title());
        Self { origin: Origin::Run(number), ..Self::new(&title, garden.world(), seed) }
    }

    /// The built-in world that this is, unchanged.
    pub fn built_in(&self) -> Option<BuiltInWorld> {
        if let Origin::BuiltIn(place) = self.origin { Some(BuiltInWorld::ALL[place]) } else { None }
    }

    /// The day whose garden this is.
    pub fn day(&self) -> Option<Day> {
        if let Origin::Day { day, .. } = self.origin { Some(day) } else { None }
    }

    /// Which garden of an endless run this is, from 1.
    pub fn number_in_run(&self) -> Option<u32> {
        if let Origin::Run(number) = self.origin { Some(number) } else { None }
    }

    /// The title without the run, for a copy of the world that is no part of it.
    pub fn title_of_world(&self) -> String {
        let plain = |number| Garden::of_run(self.seed, number).title().to_owned();
        self.number_in_run().map_or_else(|| self.title.clone(), plain)
    }

    /// A few words that say which generated garden it is.
    pub fn heading(&self) -> Option<String> {
        let of_run = self.number_in_run().map(|number| format!("Run: garden {number}"));
        of_run.or(self.day().map(Day::in_short))
    }

    /// How many gardens its endless run has won so far.
    pub fn run_length(&self) -> Option<u32> {
        Some(self.number_in_run()? - u32::from(self.game.status() != Status::Won))
    }

    /// The solver's count of steps, for a world that earns stars.
    pub fn par(&self) -> Option<usize> {
        static PARS: [OnceLock<usize>; WORLD_COUNT] = [const { OnceLock::new() }; _];
        match self.origin {
            Origin::BuiltIn(place) => Some(*PARS[place].get_or_init(|| par_of(&self.world))),
            Origin::Day { par, .. } => Some(par),
            Origin::Run(_) | Origin::Other => None,
        }
    }

    /// One sentence for the player before the first step.
    pub fn idea(&self) -> Option<String> {
        match self.origin {
            Origin::BuiltIn(place) => Some(BuiltInWorld::ALL[place].idea.to_owned()),
            Origin::Day { day, par } => Some(format!(
                "This one is {}. Par is {par} steps, by the short way past the nests.",
                day.difficulty().name()
            )),
            Origin::Run(1) => {
                Some("Each garden is harder than the last. Steps and time do not count.".to_owned())
            }
            Origin::Run(number) => {
                Some(format!("Garden {number} of your run. The long way round is the safe one."))
            }
            Origin::Other => None,
        }
    }

    /// What its player starts anew: the same world, or a new run. A day's insects are the same for all.
    #[must_use]
    pub fn again(&self, seed: u64) -> Self {
        match self.origin {
            Origin::Run(_) => Self { player: self.player.clone(), ..Self::of_run(seed, 1) },
            Origin::Day { day, .. } => self.restart(day.seed()),
            Origin::BuiltIn(_) | Origin::Other => self.restart(seed),
        }
    }

    /// The world that its player's win leads on to in the campaign.
    pub fn next_world(&self) -> Option<BuiltInWorld> {
        let Origin::BuiltIn(place) = self.origin else { return None };
        BuiltInWorld::ALL.get(place + 1).copied().filter(|_| self.winner().is_some())
    }

    /// After a win: the campaign's next world with this `seed`, or the run's next garden.
    pub fn next(&self, seed: u64) -> Option<Self> {
        let player = self.winner()?.clone();
        match self.origin {
            Origin::Run(number) => {
                Some(Self::of_run(self.seed, number.checked_add(1)?).played_by(player))
            }
            _ => Some(Self::of_campaign(self.next_world()?, player, seed)),
        }
    }

    /// Who has won it, if anyone is to be credited.
    pub(super) fn winner(&self) -> Option<&PlayerName> {
        self.player().filter(|_| self.game.status() == Status::Won)
    }
}
