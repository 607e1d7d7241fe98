//! A world being played: steps, doors, and the passing of time.

use common::{Cell, Random, Stream};
use strum::IntoStaticStr;

use crate::level::Surroundings;
use crate::{
    Bonus, Door, Event, Gardener, Ground, Heading, Input, Level, Refusal, Settings, World,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Playing,
    Won,
    Lost,
}

impl Status {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) settings: Settings,
    pub(crate) levels: Vec<Level>,
    /// The index of the level that the gardener is in.
    pub(crate) here: usize,
    pub(crate) gardener: Gardener,
    pub(crate) clock: u64,
    pub(crate) random: Random,
    /// On the clock. Only a paced step heeds it.
    pub(crate) may_step_from: u64,
}

impl Game {
    /// `seed` decides where insects fly and bombs land.
    pub fn new(world: &World, seed: u64) -> Self {
        Self {
            settings: world.settings,
            levels: world.levels.iter().map(Level::new).collect(),
            here: 0,
            gardener: Gardener::new(world.start, &world.settings),
            clock: 0,
            random: Random::new(seed, Stream::Insects),
            may_step_from: 0,
        }
    }

    /// The same position, with what is still to come of insects and bombs decided by `seed`.
    #[must_use]
    pub fn with_seed(&self, seed: u64) -> Self {
        Self { random: Random::new(seed, Stream::Insects), ..self.clone() }
    }

    /// The same position with no insects, and nests that make none.
    #[must_use]
    pub fn without_insects(&self) -> Self {
        let mut calm = self.clone();
        calm.levels.iter_mut().for_each(Level::remove_insects);
        calm
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn gardener(&self) -> &Gardener {
        &self.gardener
    }

    /// The level that the gardener is in.
    pub fn level(&self) -> &Level {
        &self.levels[self.here]
    }

    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// Counted from 1.
    pub fn level_number(&self) -> usize {
        self.here + 1
    }

    pub fn level_count(&self) -> usize {
        self.levels.len()
    }

    /// Milliseconds played.
    pub fn clock(&self) -> u64 {
        self.clock
    }

    #[inline]
    pub fn status(&self) -> Status {
        if self.ground_at(self.gardener.cell) == Ground::Hedgehog {
            Status::Won
        } else if self.gardener.is_overcome() {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The fewest milliseconds of rest after which the gardener can pay for a step onto `ground`,
    /// stings aside. `None` if no rest is enough.
    pub fn rest_before(&self, ground: Ground) -> Option<u64> {
        self.gardener.rest_before(ground.cost().ok()?, self.clock, &self.settings)
    }

    /// Milliseconds until a nest or an insect next does something.
    pub fn until_next_event(&self) -> Option<u64> {
        self.level().until_next_event()
    }

    pub fn play(&mut self, input: Input) -> Vec<Event> {
        match input {
            Input::Step(heading) => self.step(heading),
            Input::Wait(ms) => self.wait(ms),
        }
    }

    /// Turns the gardener, and steps that way if the rules allow it. It takes no time, as in a
    /// script. Players take a [`Game::paced_step`].
    pub fn step(&mut self, heading: Heading) -> Vec<Event> {
        collected(|events| self.step_into(heading, events))
    }

    /// Lets `ms` milliseconds pass, jumping from one event to the next.
    pub fn wait(&mut self, ms: u64) -> Vec<Event> {
        collected(|events| self.wait_into(ms, events))
    }

    pub(crate) fn step_into(&mut self, heading: Heading, events: &mut Vec<Event>) {
        self.while_playing(events, |game, events| {
            game.gardener.facing = heading;
            if let Err(refusal) = game.walk(heading, events) {
                events.push(Event::Refused(refusal));
            }
        })
    }

    pub(crate) fn wait_into(&mut self, mut ms: u64, events: &mut Vec<Event>) {
        self.while_playing(events, |game, events| {
            // Nobody wins by waiting.
            while ms > 0 && !game.gardener.is_overcome() {
                let span = game.level().until_next_event().map_or(ms, |until| until.min(ms));
                ms -= span;
                game.clock += span;
                let was_ill = game.gardener.disease_level() > 1;
                game.gardener.rest(span, game.clock, &game.settings);
                if was_ill && game.gardener.disease_level() == 1 {
                    events.push(Event::Recovered);
                }
                let (level, mut around) = game.split(events);
                level.pass(span, &mut around);
            }
        })
    }

    fn while_playing(
        &mut self,
        events: &mut Vec<Event>,
        act: impl FnOnce(&mut Self, &mut Vec<Event>),
    ) {
        if self.status() == Status::Playing {
            act(self, events);
            match self.status() {
                Status::Playing => {}
                Status::Won => events.push(Event::Won),
                Status::Lost => events.push(Event::Lost),
            }
        }
    }

    fn walk(&mut self, heading: Heading, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let to = heading
            .neighbour(self.gardener.cell, self.level().terrain.tiles())
            .ok_or(Refusal::Edge)?;
        let ground = self.ground_at(to);
        let beyond = match ground {
            Ground::Door(door) => Some(self.beyond(door)?),
            _ => None,
        };
        self.gardener.pay(ground.cost()?)?;
        let from = std::mem::replace(&mut self.gardener.cell, to);
        let may_concern_insects =
            beyond.is_some() || [from, to].iter().any(|&at| self.level().may_have_insect_on(at));
        self.pick_up(events);

        if let Some((level, arrival)) = beyond {
            if ground.is_forward_door() {
                self.levels[self.here].last_exit = Some(to);
            }
            (self.here, self.gardener.cell) = (level, arrival);
            events.push(Event::Entered(self.level_number()));
        }
        if may_concern_insects && self.status() == Status::Playing {
            let (level, mut around) = self.split(events);
            level.update_insects(&mut around);
        }
        Ok(())
    }

    /// The level and cell that a door of this level leads to.
    pub fn beyond(&self, door: Door) -> Result<(usize, Cell), Refusal> {
        door.destination(
            self.here,
            self.level().terrain.carrots_left(),
            |nth| self.levels[nth].last_exit,
            |nth| self.levels.get(nth)?.entrance,
        )
    }

    fn pick_up(&mut self, events: &mut Vec<Event>) {
        let terrain = &mut self.levels[self.here].terrain;
        let Some(bonus) = terrain.take_bonus(self.gardener.cell) else { return };
        self.gardener.pick_up(bonus, self.clock, &self.settings);
        events.push(Event::PickedUp(bonus));
        let mut locked_doors =
            terrain.tiles().cells_where(|tile| tile.ground == Ground::Door(Door::Locked));
        if bonus == Bonus::Carrots && terrain.is_unlocked() && locked_doors.next().is_some() {
            events.push(Event::DoorsOpened);
        }
    }

    fn ground_at(&self, cell: Cell) -> Ground {
        self.level().terrain.tiles()[cell].ground
    }

    fn split<'a>(&'a mut self, events: &'a mut Vec<Event>) -> (&'a mut Level, Surroundings<'a>) {
        let Self { levels, here, gardener, random, settings, .. } = self;
        (&mut levels[*here], Surroundings { gardener, random, settings, events })
    }
}

/// The events that `play` adds to an empty list.
pub(crate) fn collected(play: impl FnOnce(&mut Vec<Event>)) -> Vec<Event> {
    let mut events = Vec::new();
    play(&mut events);
    events
}
