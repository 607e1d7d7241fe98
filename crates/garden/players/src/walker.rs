//! Walks a route in the real game, less its insects, and writes it down with the rests it needs.

use std::ops::ControlFlow::{self, Break, Continue};

use common::Cell;
use garden::{Game, Heading, Input, Script, Status, Tile};

use crate::Solution;

/// Keeps a script within a few hundred megabytes.
const MOST_STEPS: usize = 16_000_000;

pub(crate) enum Ending {
    Won,
    TooLong,
}

pub(crate) struct Walker {
    game: Game,
    script: Script,
    steps: usize,
    rested: u64,
}

impl Walker {
    pub(crate) fn new(game: &Game) -> Self {
        Self { game: game.without_insects(), script: Script::default(), steps: 0, rested: 0 }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// The index of the gardener's level.
    pub(crate) fn here(&self) -> usize {
        self.game.level_number() - 1
    }

    pub(crate) fn cell(&self) -> Cell {
        self.game.gardener().cell()
    }

    /// What a step would be onto.
    pub(crate) fn ahead(&self, heading: Heading) -> (Cell, Tile) {
        let tiles = self.game.level().terrain().tiles();
        let cell = heading.neighbour(self.cell(), tiles).expect("a route stays on the map");
        (cell, tiles[cell])
    }

    /// Rests no longer than it must, then steps.
    pub(crate) fn step(&mut self, heading: Heading) -> ControlFlow<Ending> {
        let (_, tile) = self.ahead(heading);
        let rest = self.game.rest_before(tile.ground).expect("a route is affordable");
        self.steps += 1;
        self.rested += rest;
        if self.steps > MOST_STEPS || self.rested > Script::LONGEST {
            return Break(Ending::TooLong);
        }
        for input in [Input::Wait(rest), Input::Step(heading)] {
            self.game.play(input);
            self.script.push(input);
        }
        if self.game.status() == Status::Won { Break(Ending::Won) } else { Continue(()) }
    }

    pub(crate) fn into_solution(self, optimal: bool) -> Solution {
        Solution { steps: self.steps, script: self.script, optimal }
    }
}
