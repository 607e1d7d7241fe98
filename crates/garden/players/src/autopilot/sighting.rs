//! The only way in which insects and bombs on the ground reach the autopilot: with a delay.

use std::collections::VecDeque;

use common::Cell;
use garden::{Bonus, Game, STEP_PAUSE, Species};

/// Milliseconds from something happening to the autopilot acting on it.
const REACTION_TIME: u64 = 250;

/// How many rows and columns it watches on each side of the gardener.
const RANGE: usize = 12;

/// What was near the gardener at one moment.
#[derive(Clone, Debug)]
pub(super) struct Sighting {
    level_number: usize,
    /// On the level's clock.
    pub(super) time: u64,
    pub(super) insects: Vec<(Cell, Species)>,
    pub(super) bombs: Vec<Cell>,
}

/// Sightings that are younger than the reaction time, oldest first.
#[derive(Clone, Debug, Default)]
pub(super) struct DelayedSight(VecDeque<Sighting>);

impl DelayedSight {
    /// Takes in the present, and gives what was seen a reaction time ago if that was in this level.
    pub(super) fn look(&mut self, game: &Game) -> Option<Sighting> {
        self.0.push_back(Sighting::of(game));
        let has_sunk_in = self.0.len() as u64 > REACTION_TIME / STEP_PAUSE;
        // It needs no time to know that a bomb under its own feet is gone.
        for sighting in &mut self.0 {
            sighting.bombs.retain(|&bomb| bomb != game.gardener().cell());
        }
        self.0.pop_front_if(|_| has_sunk_in).filter(|seen| seen.level_number == game.level_number())
    }
}

impl Sighting {
    fn of(game: &Game) -> Self {
        let (level, at) = (game.level(), game.gardener().cell());
        let tiles = level.terrain().tiles();
        let span =
            |middle: usize, size: usize| middle.saturating_sub(RANGE)..size.min(middle + RANGE + 1);
        let (rows, columns) = (span(at.row, tiles.height()), span(at.column, tiles.width()));
        let insects = level.insects().iter().map(|insect| (insect.cell, insect.species));
        let cells =
            rows.clone().flat_map(|row| columns.clone().map(move |column| Cell { row, column }));
        Self {
            level_number: game.level_number(),
            time: level.clock(),
            insects: insects
                .filter(|(cell, _)| rows.contains(&cell.row) && columns.contains(&cell.column))
                .collect(),
            bombs: cells.filter(|&cell| tiles[cell].bonus == Some(Bonus::Bomb)).collect(),
        }
    }
}
