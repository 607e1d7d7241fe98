//! What a route has changed in the world, and the least that it must still take.

use common::Cell;
use garden::{Door, Game};

use super::distance_table::{Carrots, DistanceTable};
use crate::level_graph::{Goal, LevelGraph, UNREACHABLE};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Progress {
    /// The index of the gardener's level.
    pub(super) here: usize,
    /// For each level.
    carrots: Vec<Carrots>,
    /// For each level before the gardener's.
    exits: Vec<Cell>,
}

/// The fewest steps that are left after a door of the gardener's level.
#[derive(Clone, Copy)]
pub(super) struct Beyond {
    onward: u32,
    back: u32,
}

impl Progress {
    pub(super) fn of(game: &Game, graphs: &[LevelGraph]) -> Self {
        let here = game.level_number() - 1;
        Self {
            here,
            carrots: graphs.iter().map(Carrots::all).collect(),
            exits: game.levels()[..here].iter().map_while(|level| level.last_exit()).collect(),
        }
    }

    /// `None` if that carrot has been picked already.
    pub(super) fn picking(&self, nth: usize) -> Option<Self> {
        let left = self.carrots[self.here].without(nth);
        (left != self.carrots[self.here]).then(|| {
            let mut next = self.clone();
            next.carrots[self.here] = left;
            next
        })
    }

    /// The progress and the gardener's cell after a step onto `door`, unless it is closed.
    pub(super) fn passing(
        &self,
        door: Door,
        at: Cell,
        graphs: &[LevelGraph],
    ) -> Option<(Self, Cell)> {
        let destination = door.destination(
            self.here,
            self.carrots[self.here].count(),
            |nth| self.exits.get(nth).copied(),
            |nth| graphs.get(nth)?.entrance,
        );
        let (here, arrival) = destination.ok()?;
        let exits = self.exits.iter().copied().chain([at]).take(here).collect();
        Some((Self { here, carrots: self.carrots.clone(), exits }, arrival))
    }

    pub(super) fn beyond(&self, graphs: &[LevelGraph], tables: &[DistanceTable]) -> Beyond {
        let steps_from = |nth: usize, cell, beyond| self.steps_in(nth, cell, beyond, tables);
        let onward = (self.here + 1..graphs.len()).rev().fold(UNREACHABLE, |onward, nth| {
            let beyond = Beyond { onward, back: UNREACHABLE };
            graphs[nth].entrance.map_or(UNREACHABLE, |entrance| steps_from(nth, entrance, beyond))
        });
        let back = self.exits.iter().enumerate().fold(UNREACHABLE, |back, (nth, &exit)| {
            steps_from(nth, exit, Beyond { onward: UNREACHABLE, back })
        });
        Beyond { onward, back }
    }

    /// Never more than the true number of steps from `cell` to a win, and nearly always equal to it.
    pub(super) fn estimate(&self, cell: Cell, beyond: Beyond, tables: &[DistanceTable]) -> u32 {
        self.steps_in(self.here, cell, beyond, tables)
    }

    fn steps_in(&self, nth: usize, from: Cell, beyond: Beyond, tables: &[DistanceTable]) -> u32 {
        let steps = |goal| tables[nth].steps(from, self.carrots[nth], goal);
        steps(Goal::Hedgehog)
            .min(steps(Goal::Onward).saturating_add(beyond.onward))
            .min(steps(Goal::Back).saturating_add(beyond.back))
    }
}
