//! One level on its own. Standing on a door costs the extra steps of going through it and straight back.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use common::{Cell, Grid};
use garden::{Bonus, Door, Game, Ground, Heading, Level, Setting, Settings, Tile};

/// The distance to what can't be reached.
pub(crate) const UNREACHABLE: u32 = u32::MAX;

/// The ways to be done with a level.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    Hedgehog,
    Onward,
    Back,
}

/// The state of a level's locked doors.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lock {
    Shut,
    Open,
}

pub(crate) struct LevelGraph<'a> {
    pub(crate) tiles: &'a Grid<Tile>,
    pub(crate) entrance: Option<Cell>,
    /// Empty if there is no locked door, since carrots then change nothing.
    pub(crate) carrots: Vec<Cell>,
    settings: &'a Settings,
    leads_on: bool,
    /// The fewest steps to come back from the next level, if one can.
    toll_ahead: Option<u32>,
    /// No return from the level before takes fewer steps. The true number depends on the door.
    toll_behind: Option<u32>,
}

impl<'a> LevelGraph<'a> {
    pub(crate) fn all(game: &'a Game) -> Vec<Self> {
        let mut graphs: Vec<_> =
            game.levels().iter().map(|level| Self::new(level, game.settings())).collect();
        for next in (1..graphs.len()).rev() {
            graphs[next - 1].leads_on = graphs[next].entrance.is_some();
            graphs[next - 1].toll_ahead = graphs[next].steps_to_turn_back();
            graphs[next].toll_behind = Some(if graphs[next - 1].has_double_door() { 1 } else { 2 });
        }
        graphs
    }

    fn new(level: &'a Level, settings: &'a Settings) -> Self {
        let tiles = level.terrain().tiles();
        let has_lock = tiles.iter().any(|(_, tile)| tile.ground == Ground::Door(Door::Locked));
        Self {
            tiles,
            entrance: level.entrance(),
            carrots: tiles
                .cells_where(|tile| has_lock && tile.bonus == Some(Bonus::Carrots))
                .collect(),
            settings,
            leads_on: false,
            toll_ahead: None,
            toll_behind: None,
        }
    }

    /// As it is before any more carrots are picked.
    pub(crate) fn lock(&self) -> Lock {
        if self.carrots.is_empty() { Lock::Open } else { Lock::Shut }
    }

    pub(crate) fn is_walkable(&self, cell: Cell) -> bool {
        is_walkable(self.tiles[cell].ground, self.settings)
    }

    /// Whether a step onto `cell` achieves `goal`.
    pub(crate) fn is_goal(&self, cell: Cell, goal: Goal, lock: Lock) -> bool {
        match self.tiles[cell].ground {
            Ground::Hedgehog => goal == Goal::Hedgehog,
            Ground::Door(Door::Back) => goal == Goal::Back && self.toll_behind.is_some(),
            Ground::Door(Door::Locked) if lock == Lock::Shut => false,
            Ground::Door(_) => goal == Goal::Onward && self.leads_on,
            _ => false,
        }
    }

    /// The steps that it takes to stand on `cell` after the one onto it, if that can be done.
    pub(crate) fn extra_steps(&self, cell: Cell, lock: Lock) -> Option<u32> {
        match self.tiles[cell].ground {
            Ground::Door(Door::Back) => self.toll_behind.filter(|_| self.entrance == Some(cell)),
            Ground::Door(_) => self.toll_ahead.filter(|_| self.is_goal(cell, Goal::Onward, lock)),
            _ => self.is_walkable(cell).then_some(0),
        }
    }

    /// From each cell, the fewest steps up to and including one onto a target.
    ///
    /// This is Dijkstra's algorithm run backwards, on a grid because a level may have a million cells.
    pub(crate) fn distances(&self, targets: impl Iterator<Item = Cell>, lock: Lock) -> Grid<u32> {
        let mut distances = self.tiles.map(|_| UNREACHABLE);
        // Each entry is a cell to step onto, with the steps to go from beside it.
        let mut frontier: BinaryHeap<_> = targets.map(|cell| (Reverse(1), cell)).collect();
        while let Some((Reverse(steps), onto)) = frontier.pop() {
            for from in self.neighbours(onto) {
                let Some(extra_steps) =
                    self.extra_steps(from, lock).filter(|_| steps < distances[from])
                else {
                    continue;
                };
                distances[from] = steps;
                let further = Reverse(steps.saturating_add(1 + extra_steps));
                if self.entrance == Some(from) {
                    // By whichever door the gardener goes back, the return is to the entrance.
                    frontier.extend(self.goals(Goal::Back, lock).map(|door| (further, door)));
                } else {
                    frontier.push((further, from));
                }
            }
        }
        distances
    }

    pub(crate) fn goals(&self, goal: Goal, lock: Lock) -> impl Iterator<Item = Cell> {
        self.tiles.iter().map(|(cell, _)| cell).filter(move |&cell| self.is_goal(cell, goal, lock))
    }

    pub(crate) fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<'a> {
        Heading::around(cell, self.tiles).map(|(_, neighbour)| neighbour)
    }

    /// From the entrance: onto another door back, or off the entrance and onto it again.
    fn steps_to_turn_back(&self) -> Option<u32> {
        let steps_by = |cell: Cell| match self.tiles[cell].ground {
            Ground::Door(Door::Back) => Some(1),
            _ => self.extra_steps(cell, self.lock()).map(|extra_steps| 2 + extra_steps),
        };
        self.neighbours(self.entrance?).filter_map(steps_by).min()
    }

    fn has_double_door(&self) -> bool {
        let mut doors = self.tiles.cells_where(|tile| tile.ground.is_forward_door());
        doors
            .any(|door| self.neighbours(door).any(|cell| self.tiles[cell].ground.is_forward_door()))
    }
}

/// Whether a healthy gardener with full energy can pay for a step onto `ground`.
pub(crate) fn is_walkable(ground: Ground, settings: &Settings) -> bool {
    ground.cost().is_ok_and(|cost| cost <= settings[Setting::GardenerEnergy])
}
