//! The way to the nearest goal in the gardener's level, ignoring insects and energy.

use common::{Cell, Grid};
use garden::{Bonus, Door, Game, Ground, Tile};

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

/// The marks of each level, which hold until the next carrots are picked there.
#[derive(Clone, Default)]
pub(super) struct Ways {
    levels: Vec<LevelMarks>,
    /// Only room to work in.
    queue: Vec<u32>,
}

#[derive(Clone, Default)]
struct LevelMarks {
    marks: Vec<Mark>,
    carrots_left: Option<usize>,
}

/// With no goal in reach, no step is shortest and there are 0 steps.
#[derive(Default)]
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
                blank[place(cell, tiles)] = UNREACHED;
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
    pub(super) fn begin(&mut self, game: &Game, plans: &[Plan]) {
        self.levels.resize_with(plans.len(), LevelMarks::default);
        self.levels.iter_mut().for_each(|level| level.carrots_left = None);
        self.follow(game, plans);
    }

    /// Call it after each turn.
    pub(super) fn follow(&mut self, game: &Game, plans: &[Plan]) {
        let (here, carrots_left) = (game.level_number() - 1, game.level().terrain().carrots_left());
        let level = &mut self.levels[here];
        if level.carrots_left.replace(carrots_left) != Some(carrots_left) {
            mark_level(game, &plans[here], &mut level.marks, &mut self.queue);
        }
    }

    pub(super) fn at_the_gardener(&self, game: &Game) -> Way {
        let tiles = game.level().terrain().tiles();
        let marks = &self.levels[game.level_number() - 1].marks;
        let around = neighbours(place(game.gardener().cell(), tiles), tiles).map(|at| marks[at]);
        match around.into_iter().fold(UNREACHED, Mark::min) {
            UNREACHED => Way::default(),
            best => Way {
                is_shortest: around.map(|mark| mark == best),
                steps: best % (1 << STEP_BITS) + 1,
            },
        }
    }
}

/// A breadth-first search from each kind of goal in turn, over the cells that are still unreached.
fn mark_level(game: &Game, plan: &Plan, marks: &mut Vec<Mark>, queue: &mut Vec<u32>) {
    let tiles = game.level().terrain().tiles();
    let is_open = |&&(goal, cell): &&(Goal, Cell)| match tiles[cell].ground {
        Ground::Door(door) => game.beyond(door).is_ok(),
        _ => goal != Goal::Carrots || tiles[cell].bonus == Some(Bonus::Carrots),
    };
    marks.clone_from(&plan.blank);
    for kind in plan.goals.chunk_by(|one, other| one.0 == other.0) {
        queue.clear();
        for &(goal, cell) in kind.iter().filter(is_open) {
            let at = place(cell, tiles);
            if marks[at] >= UNREACHED {
                marks[at] = (goal as Mark) << STEP_BITS;
                queue.push(at as u32);
            }
        }
        let mut next = 0;
        while let Some(&from) = queue.get(next) {
            next += 1;
            let further = marks[from as usize] + 1;
            for at in neighbours(from as usize, tiles) {
                if marks[at] == UNREACHED {
                    marks[at] = further;
                    queue.push(at as u32);
                }
            }
        }
    }
}

/// Where a cell's mark is.
fn place(cell: Cell, tiles: &Grid<Tile>) -> usize {
    (cell.row + 1) * (tiles.width() + 2) + cell.column + 1
}

/// The places above, below, to the left and to the right.
fn neighbours(place: usize, tiles: &Grid<Tile>) -> [usize; 4] {
    let row = tiles.width() + 2;
    [place - row, place + row, place - 1, place + 1]
}
