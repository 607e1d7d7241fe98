//! One garden during play: its own clock, its nests and its insects.

use common::{Cell, Grid, Random};

use crate::cell_filter::CellFilter;
use crate::insect::earlier;
use crate::world::entrance;
use crate::{Event, Gardener, Ground, Insect, Settings, Species, Terrain, Tile};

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
    /// The cells of the insects.
    occupied: CellFilter,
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
            occupied: CellFilter::default(),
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
        self.insects.clear();
        self.occupied = CellFilter::default();
        self.nests.clear();
        (self.next_spawn, self.next_insect_event) = (None, None);
    }

    /// Milliseconds until a nest or an insect next does something.
    #[inline]
    pub(crate) fn until_next_event(&self) -> Option<u64> {
        earlier(self.next_spawn, self.next_insect_event).map(|time| time - self.clock)
    }

    /// Runs the clock on, no further than the next event, and plays the millisecond it stops at.
    #[inline]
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
                insect.meet(around.gardener, *clock, around.events);
            }
            insect.is_alive()
        });
        self.schedule_insects(around.gardener.cell());
    }

    pub(crate) fn schedule_insects(&mut self, gardener: Cell) {
        self.next_insect_event =
            self.insects.iter().filter_map(|insect| insect.next_event(gardener)).min();
        let tiles = self.terrain.tiles();
        self.occupied = self.insects.iter().map(|insect| tiles.ordinal(insect.cell)).collect();
    }

    /// If not, a step onto or off `cell` changes nothing for the insects.
    pub(crate) fn may_have_insect_on(&self, cell: Cell) -> bool {
        self.occupied.may_contain(self.terrain.tiles().ordinal(cell))
    }

    fn spawn(&mut self, around: &mut Surroundings) {
        // Only bombs ask which cells are taken, and spawns are much rarer than moves.
        self.for_each_character(around.gardener, Terrain::reserve);
        for &(cell, species) in &self.nests {
            let traits = species.traits();
            if !self.clock.is_multiple_of(traits.nest_period) || around.gardener.is_overcome() {
                continue;
            }
            self.insects_so_far += 1;
            let mut insect =
                Insect::new(self.insects_so_far, species, cell, self.clock, around.settings);
            let mut bombs = [None; _];
            bombs[..traits.bombs_dropped].fill_with(|| self.terrain.drop_bomb(around.random));
            around.events.push(Event::Appeared { species, bombs });
            insect.meet(around.gardener, self.clock, around.events);
            self.insects.push(insect);
        }
        self.for_each_character(around.gardener, Terrain::release);
        self.schedule_spawn();
    }

    fn for_each_character(&mut self, gardener: &Gardener, mark: fn(&mut Terrain, Cell)) {
        let cells = self.insects.iter().map(|insect| insect.cell).chain([gardener.cell()]);
        cells.for_each(|cell| mark(&mut self.terrain, cell));
    }

    pub(crate) fn schedule_spawn(&mut self) {
        let periods = self.nests.iter().map(|(_, species)| species.traits().nest_period);
        self.next_spawn = periods.map(|period| (self.clock + 1).next_multiple_of(period)).min();
    }
}

/// Moves `insect` to a random neighbour that it can pass, if it has one.
#[inline]
fn fly(insect: &mut Insect, terrain: &mut Terrain, around: &mut Surroundings) {
    insect.schedule_move(around.settings);
    let Some((heading, to)) = terrain.flight_map.choose_exit(insect.cell, around.random) else {
        return;
    };
    (insect.facing, insect.cell) = (heading, to);
    if terrain.flight_map.has_bomb(to) {
        terrain.take_bonus(to);
        around.events.push(insect.wound());
    }
}
