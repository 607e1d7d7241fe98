//! One garden during play: its own clock, its nests and its insects.

use common::{Cell, Grid, Random};

use crate::world::entrance;
use crate::{Bonus, Event, Gardener, Ground, Heading, Insect, Settings, Species, Terrain, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(crate) terrain: Terrain,
    /// Where the gardener arrives: from the level before, and from the level after.
    pub(crate) entrance: Option<Cell>,
    pub(crate) last_exit: Option<Cell>,
    /// In reading order.
    nests: Vec<(Cell, Species)>,
    /// Oldest first.
    pub(crate) insects: Vec<Insect>,
    pub(crate) insects_so_far: u64,
    pub(crate) clock: u64,
    next_spawn: Option<u64>,
    next_insect_event: Option<u64>,
}

/// The rest of the game, as far as a level's insects touch it.
pub(crate) struct Surroundings<'a> {
    pub(crate) gardener: &'a mut Gardener,
    pub(crate) random: &'a mut Random,
    pub(crate) settings: &'a Settings,
    pub(crate) events: &'a mut Vec<Event>,
}

impl Level {
    pub(crate) fn new(tiles: &Grid<Tile>) -> Self {
        let nests = tiles.iter().filter_map(|(cell, tile)| match tile.ground {
            Ground::Nest(species) => Some((cell, species)),
            _ => None,
        });
        let mut level = Self {
            terrain: Terrain::new(tiles.clone()),
            entrance: entrance(tiles),
            last_exit: None,
            nests: nests.collect(),
            insects: Vec::new(),
            insects_so_far: 0,
            clock: 0,
            next_spawn: None,
            next_insect_event: None,
        };
        level.schedule_spawn();
        level
    }

    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    pub fn insects(&self) -> &[Insect] {
        &self.insects
    }

    /// Where the gardener arrives from the level before.
    pub fn entrance(&self) -> Option<Cell> {
        self.entrance
    }

    /// The forward door by which the gardener last left.
    pub fn last_exit(&self) -> Option<Cell> {
        self.last_exit
    }

    /// In reading order.
    pub fn nests(&self) -> &[(Cell, Species)] {
        &self.nests
    }

    /// Milliseconds that the gardener has spent here.
    pub fn clock(&self) -> u64 {
        self.clock
    }

    pub(crate) fn remove_insects(&mut self) {
        self.insects.drain(..).for_each(|insect| self.terrain.leave(insect.cell));
        self.nests.clear();
        (self.next_spawn, self.next_insect_event) = (None, None);
    }

    /// Milliseconds until a nest or an insect next does something.
    pub(crate) fn until_next_event(&self) -> Option<u64> {
        let next = self.next_spawn.into_iter().chain(self.next_insect_event).min();
        next.map(|time| time - self.clock)
    }

    /// Runs the clock on, no further than the next event, and plays the millisecond it stops at.
    pub(crate) fn pass(&mut self, span: u64, around: &mut Surroundings) {
        debug_assert!(span > 0 && self.until_next_event().is_none_or(|until| span <= until));
        self.clock += span;
        let is_spawn = self.next_spawn == Some(self.clock);
        if is_spawn {
            self.spawn(around);
        }
        if is_spawn || self.next_insect_event == Some(self.clock) {
            self.update_insects(around);
        }
    }

    /// Each insect moves if it is due, and meets the gardener whether or not it moved.
    ///
    /// Nests spawn on whole seconds, so all insects of a species are due together. That makes a
    /// pass over the list as cheap as a queue of events.
    pub(crate) fn update_insects(&mut self, around: &mut Surroundings) {
        let Self { terrain, insects, clock, .. } = self;
        insects.retain_mut(|insect| {
            if insect.is_alive() && !around.gardener.is_overcome() {
                if insect.is_due(*clock) {
                    fly(insect, terrain, around);
                }
                meet(insect, terrain, *clock, around);
            }
            insect.is_alive()
        });
        self.schedule_insects(around.gardener.cell());
    }

    pub(crate) fn schedule_insects(&mut self, gardener: Cell) {
        self.next_insect_event =
            self.insects.iter().filter_map(|insect| insect.next_event(gardener)).min();
    }

    fn spawn(&mut self, around: &mut Surroundings) {
        // The gardener counts as being on the terrain only here, where bombs look for room.
        self.terrain.enter(around.gardener.cell());
        for &(cell, species) in &self.nests {
            let traits = species.traits();
            if !self.clock.is_multiple_of(traits.nest_period) || around.gardener.is_overcome() {
                continue;
            }
            self.insects_so_far += 1;
            let mut insect =
                Insect::new(self.insects_so_far, species, cell, self.clock, around.settings);
            self.terrain.enter(cell);
            around.events.push(Event::Appeared(species));
            for _ in 0..traits.bombs_dropped {
                self.terrain.drop_bomb(around.random);
            }
            meet(&mut insect, &mut self.terrain, self.clock, around);
            self.insects.push(insect);
        }
        self.terrain.leave(around.gardener.cell());
        self.schedule_spawn();
    }

    pub(crate) fn schedule_spawn(&mut self) {
        let periods = self.nests.iter().map(|(_, species)| species.traits().nest_period);
        self.next_spawn = periods.map(|period| (self.clock + 1).next_multiple_of(period)).min();
    }
}

/// Moves `insect` to a random neighbour that it can pass, if it has one.
fn fly(insect: &mut Insect, terrain: &mut Terrain, around: &mut Surroundings) {
    insect.schedule_move(around.settings);
    let tiles = terrain.tiles();
    let (mut ways, mut count) = ([(insect.facing, insect.cell); Heading::ALL.len()], 0);
    for heading in Heading::ALL {
        if let Some(to) = heading.neighbour(insect.cell, tiles)
            && tiles[to].ground.lets_insects_pass()
        {
            ways[count] = (heading, to);
            count += 1;
        }
    }
    if count == 0 {
        return;
    }
    let (heading, to) = ways[around.random.below(count)];

    terrain.leave(insect.cell);
    terrain.enter(to);
    (insect.facing, insect.cell) = (heading, to);
    if terrain.tiles()[to].bonus == Some(Bonus::Bomb) {
        terrain.take_bonus(to);
        around.events.push(insect.wound());
    }
}

/// Ends an insect's millisecond: its meeting, and leaving the terrain if it has died.
fn meet(insect: &mut Insect, terrain: &mut Terrain, now: u64, around: &mut Surroundings) {
    insect.meet(around.gardener, now, around.events);
    if !insect.is_alive() {
        terrain.leave(insect.cell);
    }
}
