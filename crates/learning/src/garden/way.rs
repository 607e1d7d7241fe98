//! The way to the nearest goal in the gardener's level, ignoring insects and energy.

use std::hint::select_unpredictable;

use common::{Cell, Grid};
use garden::{Bonus, Door, Game, Ground, Tile};

use crate::prefetch::prefetch;

/// What is worth walking to. The gardener is led to the first kind that can be reached.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    Hedgehog,
    /// Only in a level with a locked door.
    Carrots,
    DoorForward,
    /// Coming back through a door can lead to its far side.
    DoorBack,
}

/// A cell's mark holds its kind of goal above its steps to it, so that the least mark is the best.
type Mark = u32;
const STEP_BITS: u32 = 24;
const UNREACHED: Mark = Mark::MAX - 1;
const BLOCKED: Mark = Mark::MAX;

/// What never changes in a level.
pub(super) struct Plan {
    /// The cells in reading order, within a blocked border, so that a search needs no checks.
    blank: Vec<Mark>,
    /// In the order of their kinds.
    goals: Vec<(Goal, Cell)>,
}

/// The marks of one level, which hold until the next carrots are picked there.
#[derive(Clone, Default)]
pub(super) struct Ways {
    marks: Vec<Mark>,
    width: usize,
}

/// With no goal in reach, no step is shortest and there are 0 steps.
#[derive(Clone, Copy, Default)]
pub(super) struct Way {
    /// For a step up, down, left and right.
    pub(super) is_shortest: [bool; 4],
    pub(super) steps: u32,
}

impl Plan {
    pub(super) fn of(tiles: &Grid<Tile>) -> Self {
        let has_lock = tiles.iter().any(|(_, tile)| tile.ground == Ground::Door(Door::Locked));
        let mut blank = vec![BLOCKED; (tiles.height() + 2) * (tiles.width() + 2)];
        let mut goals = Vec::new();
        for (cell, tile) in tiles.iter() {
            if tile.ground.cost().is_ok() && !matches!(tile.ground, Ground::Door(_)) {
                blank[place(cell, tiles.width() + 2)] = UNREACHED;
            }
            let goal = match (tile.ground, tile.bonus) {
                (Ground::Hedgehog, _) => Goal::Hedgehog,
                (_, Some(Bonus::Carrots)) if has_lock => Goal::Carrots,
                (Ground::Door(Door::Back), _) => Goal::DoorBack,
                (Ground::Door(_), _) => Goal::DoorForward,
                _ => continue,
            };
            goals.push((goal, cell));
        }
        goals.sort_by_key(|&(goal, _)| goal as u8);
        Self { blank, goals }
    }
}

impl Ways {
    /// A breadth-first search from each kind of goal in turn, over the cells still unreached.
    pub(super) fn mark(&mut self, game: &Game, plan: &Plan, queue: &mut Vec<u32>) {
        let tiles = game.level().terrain().tiles();
        let is_open = |&&(goal, cell): &&(Goal, Cell)| match tiles[cell].ground {
            Ground::Door(door) => game.beyond(door).is_ok(),
            _ => goal != Goal::Carrots || tiles[cell].bonus == Some(Bonus::Carrots),
        };
        self.marks.clone_from(&plan.blank);
        self.width = tiles.width() + 2;
        queue.resize(queue.len().max(self.marks.len()), 0);
        for kind in plan.goals.chunk_by(|one, other| one.0 == other.0) {
            let mut queued = 0;
            for &(goal, cell) in kind.iter().filter(is_open) {
                let at = place(cell, self.width);
                if self.marks[at] >= UNREACHED {
                    (self.marks[at], queue[queued]) = ((goal as Mark) << STEP_BITS, at as u32);
                    queued += 1;
                }
            }
            spread(&mut self.marks, self.width, queue, queued);
        }
    }

    pub(super) fn prefetch_around(&self, cell: Cell) {
        let at = place(cell, self.width);
        [at - self.width, at, at + self.width].into_iter().for_each(|at| prefetch(&self.marks[at]));
    }

    pub(super) fn from(&self, cell: Cell) -> Way {
        let around = neighbours(place(cell, self.width), self.width).map(|at| self.marks[at]);
        match around.into_iter().fold(UNREACHED, Mark::min) {
            UNREACHED => Way::default(),
            best => Way {
                is_shortest: around.map(|mark| mark == best),
                steps: best % (1 << STEP_BITS) + 1,
            },
        }
    }
}

/// Marks all that can be reached from the first `queued` places of `queue`.
fn spread(marks: &mut [Mark], width: usize, queue: &mut [u32], mut queued: usize) {
    let mut next = 0;
    while next < queued {
        let from = queue[next] as usize;
        let further = marks[from] + 1;
        for at in neighbours(from, width) {
            // It counts rather than branches, since no processor can guess where the trees are.
            let is_new = marks[at] == UNREACHED;
            marks[at] = select_unpredictable(is_new, further, marks[at]);
            queue[queued] = at as u32;
            queued += usize::from(is_new);
        }
        next += 1;
    }
}

/// Where a cell's mark is, in rows of this `width`.
fn place(cell: Cell, width: usize) -> usize {
    (cell.row + 1) * width + cell.column + 1
}

/// The places above, below, to the left and to the right.
fn neighbours(place: usize, width: usize) -> [usize; 4] {
    [place - width, place + width, place - 1, place + 1]
}
