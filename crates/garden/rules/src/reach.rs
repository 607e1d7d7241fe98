//! Whether a world can be won, leaving insects and energy aside.

use std::fmt;

use common::{Cell, Grid};

use crate::world::entrance;
use crate::{Bonus, Door, Ground, Heading, Tile, World};

/// Why no hedgehog can be reached. Levels count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NoHedgehog,
    HedgehogCutOff { level: usize, cell: Cell },
    CarrotCutOff { level: usize, cell: Cell },
    NoWayOn { level: usize },
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at = |cell: &Cell| format!("x={}, y={}", cell.column, cell.row);
        match self {
            Self::NoHedgehog => write!(f, "there is no hedgehog (H)"),
            Self::HedgehogCutOff { level, cell } => {
                write!(f, "no path leads to the hedgehog in level {level} at {}", at(cell))
            }
            Self::CarrotCutOff { level, cell } => write!(
                f,
                "the door of level {level} stays closed, as no path leads to the carrots at {}",
                at(cell)
            ),
            Self::NoWayOn { level } => {
                write!(
                    f,
                    "the hedgehog is beyond level {level}, where no path leads to a door forward"
                )
            }
        }
    }
}

impl World {
    /// What keeps the gardener from every hedgehog, or `None` when the world can be won.
    pub fn obstacle(&self) -> Option<Obstacle> {
        let Some(last) = self.levels.iter().rposition(|level| hedgehogs(level).next().is_some())
        else {
            return Some(Obstacle::NoHedgehog);
        };
        let can_return = self.levels_that_can_be_left_backwards();
        for (nth, tiles) in self.levels.iter().enumerate().take(last + 1) {
            let from =
                if nth == 0 { self.start } else { entrance(tiles).expect("a door leads here") };
            let survey = Survey::of(tiles, from, can_return[nth + 1]);
            if hedgehogs(tiles).any(|cell| survey.touched[cell]) {
                return None;
            }
            if nth == last || !survey.touches(|ground| survey.is_open_exit(ground)) {
                return Some(survey.obstacle(nth + 1, nth == last));
            }
        }
        None
    }

    /// For each level, and one more, whether a gardener who has just arrived can get back.
    ///
    /// That takes a step off the door and a step onto it, or onto another door back. A forward
    /// door serves as the cell beside it when the gardener can return through that in turn.
    fn levels_that_can_be_left_backwards(&self) -> Vec<bool> {
        let mut can_return = vec![false; self.levels.len() + 1];
        for (nth, tiles) in self.levels.iter().enumerate().rev() {
            let Some(from) = entrance(tiles) else { continue };
            let survey = Survey::of(tiles, from, can_return[nth + 1]);
            can_return[nth] = neighbours(from, tiles).any(|cell| {
                let ground = tiles[cell].ground;
                ground == Ground::Door(Door::Back) || survey.can_stand_on(ground)
            });
        }
        can_return
    }
}

/// The cells of one level that a gardener can step onto or bump into.
struct Survey<'a> {
    tiles: &'a Grid<Tile>,
    touched: Grid<bool>,
    is_unlocked: bool,
    /// Whether a gardener who leaves by a forward door can come back, and so stand on it.
    can_return: bool,
}

impl<'a> Survey<'a> {
    fn of(tiles: &'a Grid<Tile>, from: Cell, can_return: bool) -> Self {
        let mut survey =
            Self { tiles, touched: tiles.map(|_| false), is_unlocked: false, can_return };
        survey.flood(from);
        if survey.carrot_cut_off().is_none() {
            survey.is_unlocked = true;
            survey.flood(from);
        }
        survey
    }

    fn flood(&mut self, from: Cell) {
        self.touched = self.tiles.map(|_| false);
        let mut frontier = vec![from];
        while let Some(cell) = frontier.pop() {
            for next in neighbours(cell, self.tiles) {
                let is_new = !std::mem::replace(&mut self.touched[next], true);
                if is_new && self.can_stand_on(self.tiles[next].ground) {
                    frontier.push(next);
                }
            }
        }
    }

    fn can_stand_on(&self, ground: Ground) -> bool {
        match ground {
            Ground::Door(_) => self.can_return && self.is_open_exit(ground),
            _ => ground.cost().is_ok(),
        }
    }

    fn is_open_exit(&self, ground: Ground) -> bool {
        ground.is_forward_door() && (self.is_unlocked || ground != Ground::Door(Door::Locked))
    }

    fn touches(&self, test: impl Fn(Ground) -> bool) -> bool {
        self.tiles.cells_where(|tile| test(tile.ground)).any(|cell| self.touched[cell])
    }

    fn carrot_cut_off(&self) -> Option<Cell> {
        let mut carrots = self.tiles.cells_where(|tile| tile.bonus == Some(Bonus::Carrots));
        carrots.find(|&cell| !self.touched[cell])
    }

    fn obstacle(&self, level: usize, is_last_chance: bool) -> Obstacle {
        let hedgehog = hedgehogs(self.tiles).next().filter(|_| is_last_chance);
        let carrot = self.carrot_cut_off().filter(|_| self.touches(Ground::is_forward_door));
        match (hedgehog, carrot) {
            (Some(cell), _) => Obstacle::HedgehogCutOff { level, cell },
            (None, Some(cell)) => Obstacle::CarrotCutOff { level, cell },
            (None, None) => Obstacle::NoWayOn { level },
        }
    }
}

fn hedgehogs(tiles: &Grid<Tile>) -> impl Iterator<Item = Cell> {
    tiles.cells_where(|tile| tile.ground == Ground::Hedgehog)
}

fn neighbours(cell: Cell, tiles: &Grid<Tile>) -> impl Iterator<Item = Cell> {
    Heading::around(cell, tiles).map(|(_, neighbour)| neighbour)
}
