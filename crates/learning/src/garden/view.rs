//! What the agent sees of each level, kept up with the game by its events.

use common::Cell;
use garden::{Bonus, Event, Game, Level, Status};

use super::pool::Prepared;
use super::way::{Plan, Way, Ways};
use super::window::Scene;

/// A level before anybody has been there.
pub(super) struct FreshLevel {
    plan: Plan,
    scene: Scene,
    forward_doors: Vec<Cell>,
}

#[derive(Clone, Default)]
pub(super) struct View {
    /// That of the gardener's level, which is taken out of `levels` to be near at hand.
    present: LevelView,
    here: usize,
    levels: Vec<LevelView>,
    /// How many levels the gardener has been in.
    visited: usize,
    /// Only room to work in.
    queue: Vec<u32>,
}

#[derive(Clone, Default)]
struct LevelView {
    scene: Scene,
    ways: Ways,
    /// From where the gardener last stood in this level, unless the goals have changed since.
    way: Option<Way>,
}

impl FreshLevel {
    pub(super) fn of(level: &Level) -> Self {
        let tiles = level.terrain().tiles();
        let forward_doors = tiles.cells_where(|tile| tile.ground.is_forward_door()).collect();
        Self { plan: Plan::of(tiles), scene: Scene::of(level), forward_doors }
    }
}

impl View {
    pub(super) fn begin(&mut self, game: &Game, garden: &Prepared) {
        self.levels.resize_with(garden.levels.len().max(self.levels.len()), LevelView::default);
        self.visited = 0;
        self.enter(game, garden);
        self.find_way(game);
    }

    pub(super) fn levels_visited(&self) -> usize {
        self.visited
    }

    /// Call it after each turn, with that turn's `events`. It tells how many steps nearer the goal
    /// has come since the gardener's last turn in this level, so no round trip gains any.
    pub(super) fn follow(
        &mut self,
        game: &Game,
        garden: &Prepared,
        events: &[Event],
        insects_have_acted: bool,
    ) -> i64 {
        let (terrain, gardener) = (game.level().terrain(), game.gardener().cell());
        let mut is_redrawn = insects_have_acted;
        for &event in events {
            let mut redraw = |cell| self.present.scene.redraw(cell, terrain);
            match event {
                Event::Refused(_) | Event::Recovered => continue,
                Event::PickedUp(bonus) => {
                    redraw(gardener);
                    if bonus == Bonus::Carrots {
                        self.mark_ways(game, garden);
                    }
                }
                Event::DoorsOpened => {
                    garden.levels[self.here].forward_doors.iter().copied().for_each(redraw)
                }
                Event::Appeared { bombs, .. } => bombs.into_iter().flatten().for_each(redraw),
                Event::Wounded { cell, .. } => redraw(cell),
                Event::Entered(_) => self.enter(game, garden),
                Event::Stung { .. } | Event::Won | Event::Lost => {}
            }
            is_redrawn = true;
        }
        if is_redrawn {
            self.present.scene.redraw_insects(game.level().insects());
        }
        self.find_way(game)
    }

    pub(super) fn draw_window(&self, centre: Cell, planes: &mut [u8]) {
        self.present.scene.draw_window(centre, planes);
    }

    pub(super) fn way(&self) -> Way {
        self.present.way.unwrap_or_default()
    }

    pub(super) fn prefetch_around(&self, cell: Cell) {
        self.present.scene.prefetch_window(cell);
        self.present.ways.prefetch_around(cell);
    }

    pub(super) fn prefetch_insects(&self) {
        self.present.scene.prefetch_all();
    }

    fn mark_ways(&mut self, game: &Game, garden: &Prepared) {
        self.present.ways.mark(game, &garden.levels[self.here].plan, &mut self.queue);
        self.present.way = None;
    }

    fn find_way(&mut self, game: &Game) -> i64 {
        let is_won = game.status() == Status::Won;
        let way =
            if is_won { Way::default() } else { self.present.ways.from(game.gardener().cell()) };
        let before = self.present.way.replace(way);
        before.map_or(0, |before| i64::from(before.steps) - i64::from(way.steps))
    }

    fn enter(&mut self, game: &Game, garden: &Prepared) {
        std::mem::swap(&mut self.present, &mut self.levels[self.here]);
        self.here = game.level_number() - 1;
        std::mem::swap(&mut self.present, &mut self.levels[self.here]);
        if self.here == self.visited {
            self.visited += 1;
            self.present.scene.copy(&garden.levels[self.here].scene);
            self.mark_ways(game, garden);
        }
    }
}
